#pragma once

#include "views/common/graph_items.h"

#include <QGraphicsView>

namespace plotloom {

/// A book drawn as a graph. It shows and reports; it changes nothing.
class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    enum class Mode { Watch, Select, Arrange };

    GraphView(const QString& objectName, Mode mode);

    /// Keeps the zoom and the place, unless the book is another one.
    void setBook(const Book& book);
    void select(PassageId passage);
    /// Lights the first `told` passages of a path, outlines the rest and fades all others.
    void showPath(const QList<PassageId>& path, qsizetype told);

    /// Shows the whole book, and goes on doing so until the user zooms or pans.
    void fit();
    void zoomBy(double factor);

    /// Null for a passage that is not shown.
    const PassageItem* itemOf(PassageId passage) const { return m_items.value(passage); }

Q_SIGNALS:
    /// By the user.
    void passageSelected(plotloom::PassageId passage);
    void passageMoved(plotloom::PassageId passage, QPointF position);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void rebuild();
    void frame();
    PassageItem* selectedItem() const;
    void selectTowards(QPointF direction);

    enum class Framing { Opening, Whole, Free };

    Mode m_mode;
    Book m_book;
    QHash<PassageId, PassageItem*> m_items;
    QList<LinkItem*> m_links;
    PassageId m_focus;
    Framing m_framing = Framing::Opening;
    QPoint m_pressedAt;
};

} // namespace plotloom
