#pragma once

#include "model/figure/figure.h"

#include <QWidget>

class QLabel;
class QMenu;
class QStackedLayout;
class QToolButton;

namespace plotloom {

class FigureCanvas;
class TextTableView;

/// Shows a Figure, with values on hover and buttons for its table and for exporting it. Arrow keys go from
/// point to point, and Enter picks one.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(QWidget* parent = nullptr);

    /// Cheap enough to call for each new point. A different figure clears the highlight.
    void setFigure(const Figure& figure);
    const Figure& figure() const;

    /// Stands in place of the title, such as tabs that choose among figures. For one call at most.
    void setHeading(QWidget* heading);
    /// Stands in place of a figure that has no data.
    void setEmptyText(const QString& text);
    /// Lets a drag, or Space on a point, select points. Over a heat map a drag selects a block of cells.
    void setLassoEnabled(bool isEnabled);

    /// These stand out and the others fade. None shows all alike. It emits nothing.
    void setHighlighted(const QList<FigurePoint>& points);
    const QList<FigurePoint>& highlighted() const;

    /// The widget that draws, and takes the mouse and the keys.
    QWidget* canvas() const;
    /// Where a point or the middle of a cell is on the canvas.
    QPointF positionOf(const FigurePoint& point) const;

    /// Writes in the background, in the format that the suffix names. A failure is shown to the user.
    void exportTo(const QString& path);

Q_SIGNALS:
    /// By a click or Enter.
    void picked(plotloom::FigurePoint point);
    /// In ascending order, and already highlighted. Shift adds to the highlight. Empty after Escape or a
    /// click on nothing.
    void lassoed(const QList<plotloom::FigurePoint>& points);
    void exported(const QString& path);

private:
    void showTable(bool isShown);

    QLabel* m_title;
    FigureCanvas* m_canvas;
    TextTableView* m_table;
    QStackedLayout* m_pages;
    QToolButton* m_tableButton;
    QMenu* m_exportMenu;
    QToolButton* m_exportButton;
};

} // namespace plotloom
