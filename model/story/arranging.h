#pragma once

#include "model/story/book.h"

// Moving passages by hand. Offsets are in the units of Passage::position.

namespace plotloom {

Book withPassagesMoved(Book book, const QList<PassageId>& ids, QPointF offset);

/// Puts the passages in one row (Horizontal) or one column, through their middle. They keep their order
/// along it, and make room where they would overlap.
Book withPassagesAligned(Book book, QList<PassageId> ids, Qt::Orientation line);

/// Leaves equal gaps between the passages, along the longer side of what they cover.
Book withPassagesSpread(Book book, QList<PassageId> ids);

} // namespace plotloom
