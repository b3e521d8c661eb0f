#include "views/common/charts/chart_parts.h"

#include "model/figure/ruler.h"
#include "views/common/theme.h"

#include <QAreaSeries>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QValueAxis>

namespace plotloom {

double tickStep(double span)
{
    return roundStep(span / 7);
}

QValueAxis* makeAxis(const QString& title)
{
    auto* axis = new QValueAxis;
    axis->setTitleText(title);
    axis->setTitleFont(theme::font(theme::Text::Small));
    axis->setLabelsFont(theme::font(theme::Text::Small));
    axis->setTitleBrush(theme::colours().faint);
    axis->setLabelsColor(theme::colours().faint);
    axis->setGridLinePen(QPen(theme::colours().border, 0.6));
    axis->setLineVisible(false);
    axis->setTruncateLabels(false);
    axis->setTickType(QValueAxis::TicksDynamic);
    // Qt Charts localises a format only if it states its precision.
    axis->setLabelFormat("%.6g");
    return axis;
}

void setUpChart(QChartView& view, QValueAxis* across, QValueAxis* up)
{
    view.setRenderHint(QPainter::Antialiasing);
    view.setAcceptDrops(false);
    view.viewport()->setAcceptDrops(false);
    QChart& chart = *view.chart();
    chart.setLocalizeNumbers(true);
    chart.setBackgroundBrush(theme::colours().surface);
    chart.setBackgroundPen(Qt::NoPen);
    chart.setBackgroundRoundness(0);
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    chart.legend()->setFont(theme::font(theme::Text::Small));
    chart.legend()->setLabelColor(theme::colours().text);
    chart.legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart.addAxis(across, Qt::AlignBottom);
    chart.addAxis(up, Qt::AlignLeft);
}

void addSeries(QChart& chart, QAbstractSeries* series, const QString& legend)
{
    series->setName(legend);
    chart.addSeries(series);
    for (QAbstractAxis* axis : chart.axes()) {
        series->attachAxis(axis);
    }
    chart.legend()->markers(series).constFirst()->setVisible(!legend.isEmpty());
}

QAbstractSeries* addBand(QChart& chart, QLineSeries* low, QLineSeries* high, QColor colour,
                         const QString& legend)
{
    auto* band = new QAreaSeries(high, low);
    colour.setAlphaF(0.1F);
    band->setBrush(colour);
    band->setPen(Qt::NoPen);
    addSeries(chart, band, legend);
    QLegendMarker* swatch = chart.legend()->markers(band).constFirst();
    colour.setAlphaF(0.25F);
    swatch->setShape(QLegend::MarkerShapeRectangle);
    swatch->setBrush(colour);
    swatch->setPen(Qt::NoPen);
    return band;
}

} // namespace plotloom
