#pragma once

#include <QList>
#include <QRectF>

namespace plotloom {

/// About the shortest shift, in whole units, after which none of the shapes overlaps an obstacle. Obstacles
/// are the size of a passage.
QPointF shiftToFreeRoom(const QList<QRectF>& shapes, const QList<QRectF>& obstacles);

} // namespace plotloom
