#pragma once

#include <QColor>
#include <QString>

class QAbstractSeries;
class QChart;
class QChartView;
class QLineSeries;
class QValueAxis;

// Gives the parts of Qt Charts the studio's look, for ForecastChart.

namespace plotloom {

QValueAxis* makeAxis(const QString& title);
/// 1, 2 or 5 times a power of ten, giving at most seven ticks over the span.
double tickStep(double span);

void setUpChart(QChartView& view, QValueAxis* across, QValueAxis* up);
/// On the chart's axes. Without a legend text it is not listed there.
void addSeries(QChart& chart, QAbstractSeries* series, const QString& legend);
/// A wash of colour between two lines.
QAbstractSeries* addBand(QChart& chart, QLineSeries* low, QLineSeries* high, QColor colour,
                         const QString& legend);

} // namespace plotloom
