#pragma once

#include "model/core/settings.h"
#include "model/story/book.h"

namespace plotloom::gamebook {

/// A different section number for each passage, by name. Pinned passages keep theirs, and the start takes
/// the lowest that is left. The rest are shuffled by "seed", unless "shuffle" is off: then they stay in
/// order, and a book that is numbered throughout keeps all its numbers.
QHash<QString, int> numberPassages(const Book& book, const Settings& settings);

/// Zero for a name that is not a section number.
int numberIn(const QString& name);

} // namespace plotloom::gamebook
