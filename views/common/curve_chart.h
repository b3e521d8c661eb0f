#pragma once

#include "model/core/scale.h"
#include "model/mission/curve.h"

#include <QChartView>

class QLineSeries;
class QScatterSeries;
class QValueAxis;

namespace plotloom {

/// A performance curve whose points can be dragged, over a forecast and the player's reach.
/// Qt Charts stays behind this class.
class CurveChart : public QChartView {
    Q_OBJECT

public:
    using Keys = QList<Curve::Key>;

    CurveChart();

    /// Points cannot be moved beyond the limits.
    void setKeys(const Keys& keys, Scale limits);
    void setForecast(const QList<QPointF>& predicted, std::optional<Scale> reach);

    /// Where a position and a performance stand in the viewport.
    QPointF pixelOf(Curve::Key key) const;
    QList<QPointF> forecast() const;

Q_SIGNALS:
    /// On every move of a drag.
    void dragged(const plotloom::CurveChart::Keys& keys);
    /// At the end of a drag, and for every other change. `isNudge` is for one step by an arrow key.
    void edited(const plotloom::CurveChart::Keys& keys, bool isNudge);
    void plotAreaMoved();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showKeys();
    void fitAxis();
    int keyAt(QPointF pixel) const;
    Curve::Key valueAt(QPointF pixel) const;
    void moveSelected(Curve::Key to);
    void showValueAt(QPointF pixel);

    Keys m_keys;
    Keys m_keysBeforeDrag;
    Scale m_limits;
    std::optional<Scale> m_reach;
    int m_selected = -1;
    bool m_isDragging = false;

    QValueAxis* m_positionAxis;
    QValueAxis* m_performanceAxis;
    QLineSeries* m_reachLow;
    QLineSeries* m_reachHigh;
    QLineSeries* m_target;
    QLineSeries* m_forecastLine;
    QScatterSeries* m_forecastPoints;
    QScatterSeries* m_handles;
    QScatterSeries* m_selectedHandle;
};

} // namespace plotloom
