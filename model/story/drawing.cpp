#include "model/story/drawing.h"

namespace plotloom {
namespace {

/// From the bottom of one card to the top of another, or the other way, upright at each bend.
QList<QPointF> uprightCurve(const QRectF& from, const QRectF& to, QList<QPointF> points)
{
    const bool leadsUp = to.top() < from.top();
    // A link straight back up keeps to the right of the one that came down.
    const double aside = leadsUp && points.isEmpty() ? 84 : 0;
    // Ends spread along the edge in the order of where they head, so they neither hide nor cross each other.
    const auto endAt = [aside](const QRectF& card, bool isOnTop, QPointF towards) {
        const double across = towards.x() + aside - card.center().x();
        const double lean = 72 * across / (std::abs(across) + 180);
        return QPointF(card.center().x() + lean, isOnTop ? card.top() : card.bottom());
    };
    const QPointF start = endAt(from, leadsUp, points.isEmpty() ? to.center() : points.first());
    points += endAt(to, !leadsUp, points.isEmpty() ? from.center() : points.last());

    QList<QPointF> curve{start};
    for (const QPointF point : std::as_const(points)) {
        const QPointF last = curve.last();
        const QPointF pull(0, (point.y() - last.y()) / 2);
        curve << last + pull << point - pull << point;
    }
    return curve;
}

bool fits(const QList<QPointF>& route, const QRectF& from, const QRectF& to)
{
    return !route.isEmpty() &&
           (cardAt(route.last()).topLeft() + from.topLeft() - to.topLeft()).manhattanLength() < 1;
}

} // namespace

QList<QPointF> linkCurve(const QRectF& from, const QRectF& to, const QList<QPointF>& route)
{
    if (fits(route, from, to) && from != to) {
        QList<QPointF> bends = route.first(route.size() - 1);
        std::ranges::for_each(bends, [&](QPointF& bend) { bend = cardAt(bend).topLeft() + from.topLeft(); });
        return uprightCurve(from, to, bends);
    }
    if (to.top() > from.bottom()) {
        return uprightCurve(from, to, {});
    }
    // Links that go up or sideways use the cards' sides: the facing ones, else both on the right.
    const double side = to.right() < from.left() ? -1 : 1;
    const bool isFacing = to.right() < from.left() || to.left() > from.right();
    const QPointF leaving(side, 0);
    const QPointF arriving(isFacing ? side : -side, 0);
    const QPointF start = from.center() + leaving * from.width() / 2 + QPointF(0, side * 14);
    const QPointF tip = to.center() - arriving * to.width() / 2 + QPointF(0, isFacing ? side * 14 : -14);
    const double pull = isFacing ? std::min(std::abs(tip.x() - start.x()) / 2, 120.0)
                                 : 36 + std::abs(tip.y() - start.y()) / 12;
    return {start, start + leaving * pull, tip - arriving * pull, tip};
}

} // namespace plotloom
