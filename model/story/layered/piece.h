#pragma once

#include "model/story/layered/rows.h"

#include <QList>
#include <QPointF>
#include <QSizeF>

namespace plotloom::layered {

/// A connected graph, drawn in the units of Passage::position with its top left corner at the origin.
struct Piece {
    QList<QPointF> positions;
    QList<QList<QPointF>> bends; ///< For each edge, from the top down.
    QSizeF size;                 ///< With room to the next piece.
    qint64 crossings = 0;
};

/// Each edge's upper node must have the lower number. `share` is the part of the whole graph that this is,
/// and so of the time that it may take. That is divided among so many attempts.
Piece drawPiece(int nodes, const std::vector<Edge>& edges, double share, int attempts);

} // namespace plotloom::layered
