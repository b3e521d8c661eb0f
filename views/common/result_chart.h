#pragma once

#include "model/mission/domain.h"

#include <QChartView>

class QLineSeries;
class QScatterSeries;
class QValueAxis;

namespace plotloom {

/// The target, the forecast and the result of each challenge of a mission. Qt Charts stays behind this class.
class ResultChart : public QChartView {
public:
    struct Point {
        std::optional<double> target;
        std::optional<double> forecast;
        std::optional<Scale> interval;
        std::optional<double> result;

        bool operator==(const Point&) const = default;
    };

    ResultChart();

    void setPoints(const QList<Point>& points, const Domain& domain);
    const QList<Point>& points() const { return m_points; }

protected:
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QList<Point> m_points;
    QValueAxis* m_numberAxis;
    QValueAxis* m_performanceAxis;
    QLineSeries* m_low;
    QLineSeries* m_high;
    QAbstractSeries* m_interval;
    QLineSeries* m_target;
    QLineSeries* m_forecast;
    QScatterSeries* m_results;
};

} // namespace plotloom
