#pragma once

#include "model/core/settings.h"
#include "model/story/book.h"

#include <QSet>

namespace plotloom::gamebook {

/// The passages whose numbers readers work out: those tagged `pinned`, and the targets of secret choices.
QSet<QString> pinnedNames(const Book& book);

/// A different section number for each passage, by name. Those of pinnedNames() keep theirs, and the start
/// takes the lowest that is left. The rest are shuffled by "seed", unless "shuffle" is off: then they stay in
/// order, and a book that is numbered throughout keeps all its numbers.
QHash<QString, int> numberPassages(const Book& book, const Settings& settings);

/// Zero for a name that is not a section number.
int numberIn(const QString& name);

} // namespace plotloom::gamebook
