#pragma once

#include "model/core/diagnostic.h"
#include "model/core/random.h"
#include "model/story/book.h"

namespace plotloom {

struct Problem {
    PassageId passage; ///< None for a problem of the whole book.
    Diagnostic diagnostic;
};

/// docs/checks.md lists the problems. The seed matters only where conditions make too many situations to
/// search, so that random playthroughs stand in.
QList<Problem> checkBook(const Book& book, Seed seed = 1);

} // namespace plotloom
