#pragma once

#include "model/core/diagnostic.h"
#include "model/story/book.h"

namespace plotloom {

struct Problem {
    PassageId passage; ///< None for a problem of the whole book.
    Diagnostic diagnostic;
};

QList<Problem> checkBook(const Book& book);

/// The exact number of paths from a start to an ending, in decimal digits since it outgrows 64 bits.
/// Links that close a loop are not followed (see StoryGraph::withoutLoops).
QString countStories(const Book& book);

} // namespace plotloom
