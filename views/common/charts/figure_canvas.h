#pragma once

#include "model/figure/figure_layout.h"

#include <QImage>
#include <QWidget>

namespace plotloom {

/// The drawing of a FigureView, and its gestures. The figure is painted once into an image, over which the
/// pointer's ring and the lasso cost next to nothing.
class FigureCanvas : public QWidget {
    Q_OBJECT

public:
    FigureCanvas();

    void setFigure(const Figure& figure);
    const Figure& figure() const { return m_figure; }
    void setEmptyText(const QString& text);
    void setLassoEnabled(bool isEnabled) { m_isLassoEnabled = isEnabled; }
    void setHighlighted(const QList<FigurePoint>& points);
    const QList<FigurePoint>& highlighted() const { return m_highlighted; }

    const FigureLayout& arranged() const;
    const QImage& image() const;

    QSize sizeHint() const override { return {480, 280}; }
    QSize minimumSizeHint() const override { return {180, 110}; }

Q_SIGNALS:
    void picked(plotloom::FigurePoint point);
    void lassoed(const QList<plotloom::FigurePoint>& points);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setCurrent(std::optional<FigurePoint> point);
    void select(QList<FigurePoint> points, bool isAdded);
    void paintLasso(QPainter& painter) const;

    Figure m_figure;
    QString m_emptyText;
    bool m_isLassoEnabled = false;
    QList<FigurePoint> m_highlighted;
    std::optional<FigurePoint> m_current;
    QList<QPointF> m_trail; ///< Since the button went down.
    bool m_isDragging = false;
    mutable std::optional<FigureLayout> m_layout;
    mutable QImage m_image;
};

} // namespace plotloom
