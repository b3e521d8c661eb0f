#include "model/story/drawing.h"

namespace plotloom {

QList<QPointF> linkCurve(const QRectF& from, const QRectF& to, const QList<QPointF>& /*route*/)
{
    if (to.top() > from.bottom()) {
        // Spread along the edges, so that arrows into one card do not hide each other.
        const double lean = std::clamp((to.center().x() - from.center().x()) / 12, -30.0, 30.0);
        const QPointF start(from.center().x() + lean, from.bottom());
        const QPointF tip(to.center().x() - lean, to.top());
        const QPointF pull(0, std::min((tip.y() - start.y()) / 2, 120.0));
        return {start, start + pull, tip - pull, tip};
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
