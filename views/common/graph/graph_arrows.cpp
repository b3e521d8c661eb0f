#include "views/common/graph/graph_look.h"
#include "views/common/theme.h"

#include <QPainter>

namespace plotloom {
namespace {

using Arrow = GraphScene::Arrow;

// Lengths of line in one frame, in pixels, past which lines are thin, then jagged, then only a sample.
constexpr double mostWide = 20'000;
constexpr double mostSmooth = 120'000;
constexpr double mostDrawn = 900'000;

/// Arrows that share a pen, as lines in the view.
class ArrowBatch {
public:
    ArrowBatch(const QColor& colour, double width, Qt::PenStyle style)
        : m_pen(colour, width, style, Qt::FlatCap)
    {
    }

    void add(const Arrow& arrow, bool hasCondition, const Viewport& view)
    {
        const QRectF shown = QRectF(QPointF(), view.size).adjusted(-10, -10, 10, 10);
        for (qsizetype first = 0; first + 3 < arrow.curve.size(); first += 3) {
            std::array<QPointF, 4> points;
            std::ranges::transform(&arrow.curve[first], &arrow.curve[first] + 4, points.begin(),
                                   [&](QPointF point) { return view.toView(point); });
            addPiece(points, shown);
        }
        if (view.zoom < zoomForNames) {
            return;
        }
        const QPointF* last = &arrow.curve[arrow.curve.size() - 4];
        if (const QPointF tip = view.toView(last[3]); shown.contains(tip)) {
            m_heads += QLineF(tip, view.toView(last[2]));
        }
        if (const QPointF middle = view.toView(pointOnCurve(arrow.curve.constData(), 0.5));
            hasCondition && shown.contains(middle)) {
            m_conditions += middle;
        }
    }

    void paint(QPainter& painter, double zoom) const
    {
        painter.setRenderHint(QPainter::Antialiasing, m_length < mostSmooth);
        if (m_length < mostWide && zoom >= zoomForNames / 2) {
            paintWide(painter);
        } else {
            painter.setPen(QPen(m_pen.color(), 0, m_length < mostSmooth ? m_pen.style() : Qt::SolidLine));
            const qsizetype stride = 1 + qsizetype(m_length / mostDrawn);
            QList<QLineF> sample;
            for (qsizetype i = 0; stride > 1 && i < m_lines.size(); i += stride) {
                sample += m_lines[i];
            }
            painter.drawLines(stride > 1 ? sample : m_lines);
        }
        paintMarks(painter, std::clamp(10 * zoom, 5.0, 12.0) + m_pen.widthF() - 1);
    }

private:
    void addPiece(const std::array<QPointF, 4>& points, const QRectF& shown)
    {
        const auto [left, right] = std::minmax({points[0].x(), points[1].x(), points[2].x(), points[3].x()});
        const auto [top, bottom] = std::minmax({points[0].y(), points[1].y(), points[2].y(), points[3].y()});
        if (right < shown.left() || left > shown.right() || bottom < shown.top() || top > shown.bottom()) {
            return;
        }
        const int steps = std::clamp(int(std::min(right - left, bottom - top) / 3), 1, 20);
        QPointF from = points[0];
        for (int step = 1; step <= steps; ++step) {
            const QPointF to = step == steps ? points[3] : pointOnCurve(points.data(), double(step) / steps);
            const QRectF covered = QRectF(from, to).normalized().adjusted(0, 0, 1, 1) & shown;
            if (!covered.isEmpty()) {
                m_lines += QLineF(from, to);
                m_length += std::max(covered.width(), covered.height());
            }
            from = to;
        }
    }

    void paintWide(QPainter& painter) const
    {
        painter.setPen(m_pen);
        QPolygonF run;
        for (const QLineF& line : m_lines) {
            if (run.isEmpty() || run.last() != line.p1()) {
                painter.drawPolyline(run);
                run = QList{line.p1()};
            }
            run += line.p2();
        }
        painter.drawPolyline(run);
    }

    void paintMarks(QPainter& painter, double size) const
    {
        constexpr qsizetype mostSmoothHeads = 300;
        painter.setRenderHint(QPainter::Antialiasing, m_heads.size() < mostSmoothHeads);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_pen.color());
        for (QLineF head : m_heads) {
            head.setLength(size);
            const QPointF across(head.dy() / 2.2, -head.dx() / 2.2);
            painter.drawConvexPolygon(QList{head.p1(), head.p2() + across, head.p2() - across});
        }
        painter.setPen(QPen(theme::colours().contrast, 1.5));
        painter.setBrush(theme::colours().contrastWash);
        for (const QPointF& at : m_conditions) {
            const double r = 0.7 * size;
            painter.drawConvexPolygon(
                QList{at + QPointF(r, 0), at + QPointF(0, r), at - QPointF(r, 0), at - QPointF(0, r)});
        }
    }

    QPen m_pen;
    QList<QLineF> m_lines;
    QList<QLineF> m_heads; ///< From the tip back along the arrow.
    QList<QPointF> m_conditions;
    double m_length = 0;
};

bool hasCondition(const GraphScene& scene, const Arrow& arrow)
{
    return std::ranges::any_of(scene.choicesOf(arrow),
                               [](const Choice& choice) { return !choice.condition.isEmpty(); });
}

/// In the order of painting.
enum Style { Faded, Plain, Secret, Near, NearSecret, Added, Removed, Planned, Told, Picked };

Style styleOf(const Arrow& arrow, const GraphScene& scene, const GraphLook& look)
{
    const LinkEnds ends = scene.endsOf(arrow);
    if (ends == look.selectedLink) {
        return Picked;
    }
    switch (look.links.value(ends, look.others)) {
    case Emphasis::Faded:
        return Faded;
    case Emphasis::Planned:
        return Planned;
    case Emphasis::Told:
        return Told;
    case Emphasis::Added:
        return Added;
    case Emphasis::Removed:
        return Removed;
    default:
        break;
    }
    const bool isSecret = scene.choiceOf(arrow).isSecret;
    if (look.selected.contains(ends.first) || look.selected.contains(ends.second)) {
        return isSecret ? NearSecret : Near;
    }
    return isSecret ? Secret : Plain;
}

} // namespace

void paintArrows(QPainter& painter, const GraphScene& scene, const GraphLook& look, const Viewport& view)
{
    const theme::Colours& c = theme::colours();
    const double width = std::clamp(1.4 * view.zoom, 1.0, 1.8);
    const QColor plain = theme::mix(c.canvas, c.faint, view.zoom < zoomForNames ? 0.4 : 0.65);
    std::array batches{ArrowBatch(theme::mix(c.canvas, c.faint, 0.28), width, Qt::SolidLine),
                       ArrowBatch(plain, width, Qt::SolidLine),
                       ArrowBatch(c.faint, width, Qt::DashLine),
                       ArrowBatch(c.accent, width + 0.6, Qt::SolidLine),
                       ArrowBatch(c.accent, width + 0.6, Qt::DashLine),
                       ArrowBatch(c.good, width + 1.2, Qt::SolidLine),
                       ArrowBatch(c.error, width + 0.8, Qt::DashLine),
                       ArrowBatch(c.accent, width + 0.8, Qt::DotLine),
                       ArrowBatch(c.accent, 2.6 * width, Qt::SolidLine),
                       ArrowBatch(c.contrast, 2.2 * width, Qt::SolidLine)};
    const QRectF visible = view.visible();
    for (const Arrow& arrow : scene.arrows()) {
        // From far away, most arrows are hidden by the blocks at their ends.
        if ((arrow.bounds.width() + arrow.bounds.height()) * view.zoom > 3 &&
            arrow.bounds.intersects(visible)) {
            batches.at(styleOf(arrow, scene, look))
                .add(arrow, view.zoom >= zoomForNames && hasCondition(scene, arrow), view);
        }
    }
    for (const ArrowBatch& batch : batches) {
        batch.paint(painter, view.zoom);
    }
}

} // namespace plotloom
