#pragma once

#include "model/story/book.h"

namespace plotloom {

/// The distance between neighbouring passages, across and down, in the units of Passage::position.
inline constexpr QPointF layoutStep(120, 140);

/// The book with these passages, or with all if none is named, in rows from the start down: every link that
/// does not close a loop points down, with few crossings and no overlaps.
Book laidOut(Book book, const QList<PassageId>& only = {});

/// Lays out the passages that have no position, below any that have one.
void placeUnplaced(Book& book);

/// The nearest spot in the row below a passage that no passage covers.
QPointF freeSpotBelow(const Book& book, const Passage& passage);

} // namespace plotloom
