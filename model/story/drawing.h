#pragma once

#include "model/story/book.h"

#include <QRectF>

// The geometry of a book's graph, in the units of the canvas at a zoom of 1.

namespace plotloom {

/// Cards are wider than Twine's squares, so positions are stretched by as much.
inline constexpr double cardStretch = 1.6;
inline constexpr QSizeF cardSize(100 * cardStretch, 88);

/// The card of a passage at this Passage::position.
inline QRectF cardAt(QPointF position)
{
    return {{position.x() * cardStretch, position.y()}, cardSize};
}

/// The Passage::position, in whole units, of a card with this top left corner.
inline QPointF positionOfCard(QPointF corner)
{
    return {std::round(corner.x() / cardStretch), std::round(corner.y())};
}

/// An arrow as a chain of cubic Bézier curves: 3n + 1 points, from the edge of one card to the tip at the
/// edge of the other, which may be the same card. It follows a Choice::route that still fits the cards.
QList<QPointF> linkCurve(const QRectF& from, const QRectF& to, const QList<QPointF>& route);

} // namespace plotloom
