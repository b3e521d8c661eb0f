#include "views/common/charts/forecast_chart.h"

#include "model/core/tr.h"
#include "model/figure/ruler.h"
#include "model/mission/performance_text.h"
#include "views/common/charts/chart_parts.h"
#include "views/common/text_table_view.h"
#include "views/common/widgets.h"

#include <QLineSeries>
#include <QPainter>
#include <QPainterPath>
#include <QToolButton>
#include <QValueAxis>

#include <array>
#include <cmath>

namespace plotloom {
namespace {

QPointF onAxes(QPointF point)
{
    return {100 * point.x(), point.y()};
}

QList<QPointF> lineOnAxes(QList<QPointF> points)
{
    std::ranges::transform(points, points.begin(), onAxes);
    return points;
}

/// Each player has a dash pattern as well as a colour.
QPen forecastPen(int index)
{
    const theme::Colours& colours = theme::colours();
    const std::array styles{Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    const std::array tints{colours.contrast, colours.good, colours.text, colours.error, colours.faint};
    return {tints.at(size_t(index) % tints.size()), 1.6, styles.at(size_t(index) % styles.size())};
}

} // namespace

ForecastChart::ForecastChart()
    : m_positionAxis(makeAxis(Tr::tr("Position in the mission (%)"))),
      m_performanceAxis(makeAxis(Tr::tr("Performance"))), m_reachLow(new QLineSeries(this)),
      m_reachHigh(new QLineSeries(this)), m_target(new QLineSeries), m_table(new TextTableView(this)),
      m_tableButton(makeToolButton("forecastTable", Tr::tr("Show the numbers"), "table"))
{
    setUpChart(*this, m_positionAxis, m_performanceAxis);
    setFrameShape(QFrame::NoFrame);
    setViewportUpdateMode(FullViewportUpdate);
    chart()->setMargins({theme::smallGap, 0, theme::gap, 0});
    // A little past both ends, or the markers there would be clipped.
    m_positionAxis->setRange(-2, 102);
    m_positionAxis->setTickInterval(10);
    m_target->setPen(QPen(theme::colours().accent, 2.5));
    m_band = addBand(*chart(), m_reachLow, m_reachHigh, theme::colours().accent, Tr::tr("Within reach"));
    addSeries(*chart(), m_target, Tr::tr("Your curve"));
    connect(chart(), &QChart::plotAreaChanged, this, &ForecastChart::plotAreaMoved);

    m_table->setObjectName("forecastNumbers");
    // Leaves the corner to the button.
    m_table->setContentsMargins(0, 0, m_tableButton->sizeHint().width() + theme::smallGap, 0);
    m_table->hide();
    m_tableButton->setParent(this);
    m_tableButton->setCheckable(true);
    connect(m_tableButton, &QToolButton::toggled, this, &ForecastChart::showNumbers);
}

void ForecastChart::resizeEvent(QResizeEvent* event)
{
    QChartView::resizeEvent(event);
    m_table->resize(size());
    m_tableButton->adjustSize();
    m_tableButton->move(width() - m_tableButton->width() - 4, 4);
}

bool ForecastChart::showsNumbers() const
{
    return m_tableButton->isChecked();
}

void ForecastChart::showNumbers()
{
    if (showsNumbers()) {
        m_table->setTable(numbers());
    }
    m_table->setVisible(showsNumbers());
}

/// A row for each challenge. As in the picture, the target and the interval are the first player's.
TextTable ForecastChart::numbers() const
{
    Curve target;
    for (const QPointF& point : m_outline) {
        target.keys += Curve::Key{point.x(), point.y()};
    }
    const auto scored = [this](double value) { return fixedNumber(value, decimalsOn(m_limits) + 1); };
    const auto begin = [&](double position) {
        return QStringList{fixedNumber(100 * position, 2), scored(target.at(position))};
    };
    TextTable table{.title = m_target->name(), .header = {Tr::tr("Position (%)"), Tr::tr("Target")}};
    if (m_forecasts.isEmpty()) {
        for (int tenth = 0; tenth <= 10 && !m_outline.isEmpty(); ++tenth) {
            table.rows += begin(tenth / 10.0);
        }
        table.setLocalFrom(0);
        return table;
    }
    const Series& own = m_forecasts.first();
    table.title = Tr::tr("The forecast for each challenge");
    table.header += {m_forecasts.size() == 1 ? Tr::tr("Forecast") : own.name, Tr::tr("90% interval")};
    for (const Datum& datum : own.data) {
        const QString interval =
            datum.interval ? scored(datum.interval->low) + " – " + scored(datum.interval->high) : QString();
        table.rows += begin(datum.x) + QStringList{scored(datum.y), interval};
    }
    for (const Series& other : m_forecasts.mid(1)) {
        table.header += other.name;
        for (qsizetype row = 0; row < table.rows.size(); ++row) {
            table.rows[row] += row < other.data.size() ? scored(other.data[row].y) : QString();
        }
    }
    table.setLocalFrom(0);
    return table;
}

void ForecastChart::setForecasts(const QList<Series>& forecasts)
{
    m_forecasts = forecasts;
    while (m_forecastLines.size() > forecasts.size()) {
        chart()->removeSeries(m_forecastLines.last());
        delete m_forecastLines.takeLast();
    }
    for (int index = 0; index < forecasts.size(); ++index) {
        if (index == m_forecastLines.size()) {
            m_forecastLines += new QLineSeries;
            m_forecastLines.last()->setPen(forecastPen(index));
            addSeries(*chart(), m_forecastLines.last(), " ");
        }
        QList<QPointF> points;
        for (const Datum& datum : forecasts[index].data) {
            points += onAxes({datum.x, datum.y});
        }
        m_forecastLines[index]->replace(points);
        // The legend reads its texts as markup.
        m_forecastLines[index]->setName(forecasts[index].name.toHtmlEscaped());
    }
    fitAxis();
}

void ForecastChart::setReach(const std::optional<ReachBand>& reach)
{
    m_reach = reach;
    if (reach) {
        m_reachLow->replace(lineOnAxes(outlineOf(reach->low)));
        m_reachHigh->replace(lineOnAxes(outlineOf(reach->high)));
    }
    m_band->setVisible(reach.has_value());
    fitAxis();
}

void ForecastChart::setMeasure(const QString& title)
{
    m_performanceAxis->setTitleText(title.toHtmlEscaped());
}

void ForecastChart::markPosition(std::optional<double> position)
{
    m_mark = position;
    viewport()->update();
}

void ForecastChart::setTarget(const QList<QPointF>& outline, Scale limits)
{
    m_outline = outline;
    m_limits = limits;
    m_target->replace(lineOnAxes(outline));
    fitAxis();
}

void ForecastChart::holdAxis(bool isHeld)
{
    m_isAxisHeld = isHeld;
    fitAxis();
}

void ForecastChart::fitAxis()
{
    viewport()->update();
    showNumbers();
    if (m_isAxisHeld) {
        return;
    }
    const ReachBand band = m_reach.value_or(ReachBand::level(m_limits));
    QList<double> shown;
    std::ranges::transform(m_outline + outlineOf(band.low) + outlineOf(band.high), std::back_inserter(shown),
                           &QPointF::y);
    for (const Series& forecast : std::as_const(m_forecasts)) {
        std::ranges::transform(forecast.data, std::back_inserter(shown), &Datum::y);
    }
    const Scale data = scaleOf(shown, std::identity());
    const double room = 0.05 * m_limits.span();
    const double step = tickStep(data.high - data.low + 2 * room);
    const double low =
        std::max(std::floor((data.low - room) / step) * step, std::min(m_limits.low, data.low));
    const double high =
        std::min(std::ceil((data.high + room) / step) * step, std::max(m_limits.high, data.high));
    m_performanceAxis->setTickInterval(step);
    m_performanceAxis->setRange(low - step / 4, high + step / 4);
}

QPointF ForecastChart::pixelOf(QPointF point) const
{
    return viewportTransform().map(chart()->mapToScene(chart()->mapToPosition(onAxes(point), m_target)));
}

QPointF ForecastChart::pointAt(QPointF pixel) const
{
    const QPointF value = chart()->mapToValue(chart()->mapFromScene(mapToScene(pixel.toPoint())), m_target);
    return {std::clamp(value.x() / 100, 0.0, 1.0),
            std::clamp(value.y(), m_performanceAxis->min(), m_performanceAxis->max())};
}

double ForecastChart::tickInterval() const
{
    return m_performanceAxis->tickInterval();
}

QString ForecastChart::labelAt(QPointF pixel) const
{
    QStringList labels;
    for (const Series& forecast : m_forecasts) {
        for (const Datum& datum : forecast.data) {
            if (QLineF(pixelOf({datum.x, datum.y}), pixel).length() <= grabRadius) {
                labels += datum.label;
            }
        }
    }
    return labels.join('\n');
}

void ForecastChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    painter->save();
    painter->setClipRect(chart()->plotArea());
    painter->setTransform(viewportTransform().inverted(), true);
    paintOver(*painter);
    painter->restore();
}

void ForecastChart::paintOver(QPainter& painter) const
{
    if (m_mark) {
        const double x = pixelOf({*m_mark, 0}).x();
        painter.setPen(QPen(theme::colours().faint, 1));
        painter.drawLine(QLineF(x, 0, x, height()));
    }
    paintShortfall(painter);
    for (int index = int(m_forecasts.size()) - 1; index >= 0; --index) {
        paintForecast(painter, index);
    }
}

/// Hatches what lies between the band and the parts of the target that are outside it.
void ForecastChart::paintShortfall(QPainter& painter) const
{
    if (!m_reach) {
        return;
    }
    const auto closed = [this](const QList<QPointF>& line, double edgeY) {
        QPolygonF shape{{pixelOf({1, 0}).x(), edgeY}, {pixelOf({0, 0}).x(), edgeY}};
        for (const QPointF point : line) {
            shape += pixelOf(point);
        }
        QPainterPath path;
        path.addPolygon(shape);
        return path;
    };
    const QBrush hatching(theme::colours().error, Qt::BDiagPattern);
    for (const auto& [edge, from] : {std::pair(&m_reach->high, height()), std::pair(&m_reach->low, 0)}) {
        painter.save();
        painter.setClipPath(closed(outlineOf(*edge), height() - from), Qt::IntersectClip);
        painter.fillPath(closed(m_outline, from), hatching);
        painter.restore();
    }
}

void ForecastChart::paintForecast(QPainter& painter, int index) const
{
    const QColor colour = forecastPen(index).color();
    const double half = index == 0 ? 4.5 : 3;
    for (const Datum& datum : m_forecasts[index].data) {
        painter.setPen(QPen(colour, 1.2));
        if (index == 0 && datum.interval) {
            const QPointF low = pixelOf({datum.x, datum.interval->low});
            const QPointF high = pixelOf({datum.x, datum.interval->high});
            const QPointF cap(3, 0);
            painter.drawLines(QList<QLineF>{{low, high}, {low - cap, low + cap}, {high - cap, high + cap}});
        }
        painter.setBrush(index == 0 ? colour : theme::colours().surface);
        painter.drawRect(
            QRectF(pixelOf({datum.x, datum.y}) - QPointF(half, half), QSizeF(2 * half, 2 * half)));
    }
}

} // namespace plotloom
