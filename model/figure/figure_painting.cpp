#include "model/figure/figure_painting.h"

#include "model/figure/lettering.h"
#include "model/figure/sketch.h"

#include <QSet>

#include <ranges>

namespace plotloom {
namespace {

using Mark = Series::Mark;

/// More markers than this become a picture, in vector files too.
constexpr qsizetype mostDrawnMarkers = 1500;

/// Keeps the top and the bottom of each run of points in one column of the page, which looks the same.
QList<QPointF> thinnedLine(const QList<QPointF>& points)
{
    if (points.size() <= mostDrawnMarkers) {
        return points;
    }
    QList<QPointF> kept;
    for (auto start = points.begin(); start != points.end();) {
        const auto end = std::find_if(start + 1, points.end(), [&](QPointF at) {
            return std::floor(at.x()) != std::floor(start->x()) ||
                   std::isnan(at.y()) != std::isnan(start->y());
        });
        const auto [top, bottom] = std::ranges::minmax_element(start, end, {}, &QPointF::y);
        kept += *std::min(top, bottom);
        if (top != bottom) {
            kept += *std::max(top, bottom);
        }
        start = end;
    }
    return kept;
}

class SeriesPainter {
public:
    SeriesPainter(const Sketch& sketch, const FigureLayout& layout) : m_sketch(sketch), m_layout(layout)
    {
        QSet<int> groups;
        for (int series = 0; series < layout.series.size(); ++series) {
            const int group = layout.series[series].group;
            groups += group;
            if (markOf(series) == Mark::Bars && !m_barGroups.contains(group)) {
                m_barGroups += group;
            }
            m_markerCount += markOf(series) == Mark::Points ? layout.series[series].points.size() : 0;
        }
        m_needsShapes = groups.size() > 1;
    }

    void paint(const QList<FigurePoint>& highlighted)
    {
        for (const auto& [series, key] : m_layout.keys) {
            paintKey(series, key);
        }
        m_fading = highlighted.isEmpty() ? 0 : 0.7;
        cairo_save(m_sketch.context());
        m_sketch.clipTo(m_layout.plot);
        for (const auto layer : {&SeriesPainter::paintArea, &SeriesPainter::paintLine}) {
            for (int series = 0; series < m_layout.series.size(); ++series) {
                (this->*layer)(series);
            }
        }
        cairo_restore(m_sketch.context());
        QList<QList<QPointF>> markers;
        for (int series = 0; series < m_layout.series.size(); ++series) {
            markers += markedPoints(series);
        }
        paintMarkers(markers, false);
        m_fading = 0;
        paintHighlight(highlighted);
    }

private:
    Mark markOf(int series) const { return m_layout.figure.series[series].mark; }
    bool isDashed(int series) const { return m_layout.figure.series[series].isDashed; }
    bool hasLine(int series) const { return markOf(series) != Mark::Points && markOf(series) != Mark::Bars; }

    Rgb colourOf(int series) const
    {
        const Rgb paper = m_layout.style.paper;
        const Rgb own =
            blend(groupColour(m_layout.series[series].group), 0xFFFFFF, isDarkColour(paper) ? 0.15 : 0);
        return blend(own, paper, m_fading);
    }

    Sketch::Marker markerOf(int series) const
    {
        return {m_layout.series[series].group, 4, colourOf(series), m_layout.style.paper, isDashed(series)};
    }

    void paintBars(int series, const QList<QRectF>& bars) const
    {
        m_sketch.bars(bars, colourOf(series), int(m_barGroups.indexOf(m_layout.series[series].group)),
                      m_layout.style.paper);
    }

    void paintKey(int series, const QRectF& key) const
    {
        const double y = key.center().y();
        const QRectF swatch(key.left(), y - 6, key.width(), 12);
        if (markOf(series) == Mark::Bars) {
            paintBars(series, {swatch});
            return;
        }
        if (markOf(series) == Mark::Band) {
            m_sketch.fill(swatch, blend(m_layout.style.paper, colourOf(series), 0.2));
        }
        if (hasLine(series)) {
            m_sketch.line({{key.left(), y}, {key.right(), y}}, colourOf(series), isDashed(series));
        }
        if (m_needsShapes || markOf(series) == Mark::Points || markOf(series) == Mark::LineAndPoints) {
            m_sketch.markers({key.center()}, markerOf(series));
        }
    }

    void paintArea(int series) const
    {
        const qsizetype count = m_layout.series[series].points.size();
        QList<QRectF> bars;
        for (qsizetype i = 0; markOf(series) == Mark::Bars && i < count; ++i) {
            if (const QRectF bar = m_layout.boundsOf({series, i}); m_layout.shows(bar.center())) {
                bars += bar;
            }
        }
        paintBars(series, bars);

        QList<QPointF> lows;
        QList<QPointF> highs;
        for (qsizetype i = 0; markOf(series) == Mark::Band && i <= count; ++i) {
            const QLineF interval = i < count ? m_layout.intervalOf({series, i}) : QLineF(NAN, 0, 0, 0);
            if (!std::isnan(interval.dx() + interval.dy())) {
                lows += interval.p1();
                highs += interval.p2();
            } else if (!lows.isEmpty()) {
                std::ranges::reverse(highs);
                m_sketch.wash(thinnedLine(std::exchange(lows, {})) + thinnedLine(std::exchange(highs, {})),
                              colourOf(series));
            }
        }
    }

    void paintLine(int series) const
    {
        const QList<QPointF>& points = m_layout.series[series].points;
        if (hasLine(series)) {
            m_sketch.line(thinnedLine(points), colourOf(series), isDashed(series));
        }
        // A band of one point has no area, so it gets an error bar like the rest.
        if ((markOf(series) == Mark::Band && points.size() > 1) || points.size() > mostDrawnMarkers) {
            return;
        }
        const QPointF cap = isSideways(m_layout.figure) ? QPointF(0, 3) : QPointF(3, 0);
        QList<QLineF> lines;
        for (qsizetype i = 0; i < points.size(); ++i) {
            const QLineF bar = m_layout.intervalOf({series, i});
            lines += {bar, {bar.p1() - cap, bar.p1() + cap}, {bar.p2() - cap, bar.p2() + cap}};
        }
        const FigureStyle& style = m_layout.style;
        m_sketch.rule(
            lines, markOf(series) == Mark::Bars ? blend(style.ink, style.paper, m_fading) : colourOf(series),
            1.2);
    }

    QList<QPointF> markedPoints(int series) const
    {
        const QList<QPointF>& points = m_layout.series[series].points;
        const Mark mark = markOf(series);
        const bool marksAll =
            mark == Mark::Points || points.size() == 1 ||
            (mark == Mark::LineAndPoints && double(points.size()) < m_layout.plot.width() / 6);
        if (mark == Mark::Bars || !(marksAll || m_needsShapes)) {
            return {};
        }
        // A few markers on a plain line tell it from the others without colour.
        const qsizetype stride = marksAll ? 1 : std::max<qsizetype>(points.size() / 6, 1);
        QList<QPointF> marked;
        marked.reserve(points.size() / stride);
        for (qsizetype i = stride * (1 + series % 3) / 4; i < points.size(); i += stride) {
            if (m_layout.shows(points[i])) {
                marked += points[i];
            }
        }
        return marked;
    }

    /// Smaller and more translucent in a crowd.
    Sketch::Marker crowdMarker(int series, qsizetype shown, bool isHighlight) const
    {
        Sketch::Marker marker = markerOf(series);
        if (markOf(series) == Mark::Points) {
            const double crowd =
                std::log10(double(std::max<qsizetype>(isHighlight ? shown : m_markerCount, 100))) - 2;
            marker.radius = std::max(4 - crowd, 1.3);
            marker.opacity = std::max(1 - 0.15 * crowd, 0.5);
            marker.isHollow = marker.isHollow && marker.radius >= 3;
        }
        if (isHighlight && shown < 100) {
            marker = {marker.group, 5, marker.colour, m_layout.style.ink};
        }
        return marker;
    }

    void paintMarkers(const QList<QList<QPointF>>& bySeries, bool isHighlight) const
    {
        qsizetype count = 0;
        for (const QList<QPointF>& points : bySeries) {
            count += points.size();
        }
        const QRectF room = m_layout.plot.adjusted(-8, -8, 8, 8);
        const cairo::Surface picture = count > mostDrawnMarkers ? m_sketch.newPicture(room) : nullptr;
        for (int series = 0; series < bySeries.size(); ++series) {
            const Sketch::Marker marker = crowdMarker(series, count, isHighlight);
            picture ? m_sketch.stamp(picture.get(), room, bySeries[series], marker)
                    : m_sketch.markers(bySeries[series], marker);
        }
        if (picture) {
            m_sketch.show(picture.get(), room);
        }
    }

    void paintHighlight(const QList<FigurePoint>& highlighted) const
    {
        QList<QList<QPointF>> markers(m_layout.series.size());
        for (const FigurePoint& point : highlighted) {
            if (point.series < 0 || !m_layout.has(point)) {
                continue;
            }
            const QRectF bounds = m_layout.boundsOf(point);
            if (!m_layout.shows(bounds.center())) {
                continue;
            }
            if (markOf(point.series) == Mark::Bars) {
                paintBars(point.series, {bounds});
                m_sketch.rule({m_layout.intervalOf(point)}, m_layout.style.ink);
            } else {
                markers[point.series] += bounds.center();
            }
        }
        paintMarkers(markers, true);
    }

    const Sketch& m_sketch;
    const FigureLayout& m_layout;
    QList<int> m_barGroups;
    qsizetype m_markerCount = 0;
    bool m_needsShapes = false;
    double m_fading = 0;
};

cairo::Surface surfaceOver(const Pixels& pixels)
{
    return cairo::Surface(cairo_image_surface_create_for_data(pixels.bytes, CAIRO_FORMAT_ARGB32,
                                                              pixels.size.width(), pixels.size.height(),
                                                              int(pixels.bytesPerLine)));
}

} // namespace

void paintShapes(const Sketch& sketch, const FigureLayout& layout, const QList<FigurePoint>& highlighted)
{
    cairo::setColour(sketch.context(), layout.style.paper);
    cairo_paint(sketch.context());
    sketch.rule(layout.gridLines, layout.style.grid);
    sketch.rule(layout.axisLines, blend(layout.style.faint, layout.style.paper, 0.3));
    if (heatRows(layout.figure) > 0) {
        paintHeat(sketch, layout, highlighted);
    }
    SeriesPainter(sketch, layout).paint(highlighted);
}

void paintLabels(const Sketch& sketch, const FigureLayout& layout)
{
    turnOffHinting(sketch.context());
    const Lettering lettering(layout.style);
    for (const FigureLabel& label : layout.labels) {
        lettering.draw(sketch.context(), label);
    }
}

void paintFigure(const FigureLayout& layout, const QList<FigurePoint>& highlighted, const Pixels& pixels,
                 double scale)
{
    const cairo::Surface surface = surfaceOver(pixels);
    const cairo::Context context(cairo_create(surface.get()));
    cairo_scale(context.get(), scale, scale);
    const Sketch sketch(context.get(), scale);
    paintShapes(sketch, layout, highlighted);
    paintLabels(sketch, layout);
    cairo_surface_flush(surface.get());
}

void paintMarker(int group, const Pixels& pixels)
{
    const cairo::Surface surface = surfaceOver(pixels);
    const cairo::Context context(cairo_create(surface.get()));
    const Rgb colour = groupColour(group);
    Sketch(context.get(), 1)
        .markers({QRectF({}, pixels.size).center()}, {group, pixels.size.height() / 3.1, colour, colour});
    cairo_surface_flush(surface.get());
}

} // namespace plotloom
