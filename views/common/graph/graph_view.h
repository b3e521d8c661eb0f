#pragma once

#include "views/common/graph/graph_look.h"

#include <QWidget>

namespace plotloom {

/// A book drawn as a graph. It shows and reports; it changes nothing.
class GraphView : public QWidget {
    Q_OBJECT

public:
    enum class Mode { Watch, Select };

    GraphView(const QString& objectName, Mode mode);

    /// Keeps the zoom and the place, unless the book is another one.
    void setBook(const Book& book);
    const GraphScene& scene() const { return m_scene; }
    const Viewport& viewport() const { return m_view; }

    /// Makes a passage the current one and brings it into view. If it was not selected, it alone now is.
    void select(PassageId passage);
    void select(const QList<PassageId>& passages, PassageId current);
    PassageId current() const { return m_current; }
    /// In the book's order.
    QList<PassageId> selected() const;

    /// Lights the first `told` passages of a path, outlines the rest and fades all others.
    void showPath(const QList<PassageId>& path, qsizetype told);
    void showEmphasis(const QHash<PassageId, Emphasis>& passages, const QHash<LinkEnds, Emphasis>& links,
                      Emphasis others);
    void showHeat(const QHash<PassageId, double>& heat) { showLabelledHeat(heat, {}); }
    void showLabelledHeat(const QHash<PassageId, double>& heat, const QHash<PassageId, QString>& labels);
    void showProblems(const QHash<PassageId, Diagnostic>& problems);
    const GraphLook& look() const { return m_look; }
    Emphasis emphasisOf(PassageId passage) const { return m_look.passages.value(passage, m_look.others); }

    void setFolded(const QSet<QString>& chapters);
    void toggleFolded(const QString& chapter);

    /// Shows the whole book, and goes on doing so until the user zooms or pans.
    void fit();
    /// The point of the widget stays where it is.
    void zoomBy(double factor, QPointF around);
    void panBy(QPointF pixels);
    void centreOn(QPointF pointOfScene);
    /// Where the passage's card is in the widget.
    QRect cardRect(PassageId passage) const;

Q_SIGNALS:
    /// By the user. None when nothing is selected any more.
    void passageSelected(plotloom::PassageId passage);
    /// By anyone.
    void selectionChanged();
    void sceneChanged();
    void viewportChanged();

protected:
    /// Selects on the user's behalf, and leaves the view where it is.
    void pick(const QList<PassageId>& passages, PassageId current);
    /// Shows passages as selected, and tells nobody yet.
    void highlight(const QList<PassageId>& passages);
    void pickLink(const LinkEnds& link);
    void displaceSelected(QPointF offset);
    /// Ends the framing that follows the book and the widget's size.
    void holdView() { m_framing = Framing::Free; }
    PassageId passageAt(QPointF point) const;
    const GraphScene::Arrow* arrowAt(QPointF point) const;
    void startPanning(QPointF from);
    /// Of an arrow key.
    static std::optional<QPointF> directionOf(const QKeyEvent& event);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Framing { Opening, Whole, Free };

    void frame();
    void reveal(PassageId passage);
    void setSelection(const QList<PassageId>& passages, PassageId current);
    void selectTowards(QPointF direction, bool extends);
    void viewMoved();
    QString describe(QPointF point) const;

    Mode m_mode;
    GraphScene m_scene;
    GraphLook m_look;
    Viewport m_view;
    PassageId m_current;
    PassageId m_focus; ///< What the opening view is centred on.
    Framing m_framing = Framing::Opening;
    std::optional<QPointF> m_pannedFrom;
};

} // namespace plotloom
