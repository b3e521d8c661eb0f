#pragma once

#include "model/figure/figure.h"
#include "model/figure/text_table.h"
#include "model/mission/curve_shapes.h"

#include <QChartView>

class QLineSeries;
class QToolButton;
class QValueAxis;

namespace plotloom {

class TextTableView;

/// A target over a mission, with players' forecasts and a band of reach behind it. Points are a position from
/// 0 to 1 and a performance. A button swaps the picture for its numbers. Qt Charts stays behind this class
/// and CurveChart.
class ForecastChart : public QChartView {
    Q_OBJECT

public:
    ForecastChart();

    /// The first is the chosen player's, and is drawn with its intervals. Labels are shown on hover.
    void setForecasts(const QList<Series>& forecasts);
    const QList<Series>& forecasts() const { return m_forecasts; }
    void setMeasure(const QString& title);
    /// A line down the chart, such as at the chosen event.
    void markPosition(std::optional<double> position);

    /// Where a point stands in the viewport.
    QPointF pixelOf(QPointF point) const;

Q_SIGNALS:
    void plotAreaMoved();

protected:
    static constexpr double grabRadius = 12;

    void setReach(const std::optional<ReachBand>& reach);
    /// The axis goes past the limits only to show something that does.
    void setTarget(const QList<QPointF>& outline, Scale limits);
    /// While it is held the axis stays put, or a dragged point would slide away from the pointer.
    void holdAxis(bool isHeld);
    /// Kept within the axes.
    QPointF pointAt(QPointF pixel) const;
    double tickInterval() const;
    /// Whether the table covers the picture.
    bool showsNumbers() const;
    /// Of the forecast under the pointer, if any.
    QString labelAt(QPointF pixel) const;

    /// Draws over the series, in the viewport's pixels.
    virtual void paintOver(QPainter& painter) const;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    TextTable numbers() const;
    void showNumbers();
    void fitAxis();
    void paintShortfall(QPainter& painter) const;
    void paintForecast(QPainter& painter, int index) const;

    QList<QPointF> m_outline;
    Scale m_limits{0, 1};
    std::optional<ReachBand> m_reach;
    QList<Series> m_forecasts;
    std::optional<double> m_mark;
    bool m_isAxisHeld = false;

    QValueAxis* m_positionAxis;
    QValueAxis* m_performanceAxis;
    QLineSeries* m_reachLow;
    QLineSeries* m_reachHigh;
    QAbstractSeries* m_band = nullptr;
    QLineSeries* m_target;
    QList<QLineSeries*> m_forecastLines;
    TextTableView* m_table;
    QToolButton* m_tableButton;
};

} // namespace plotloom
