#pragma once

#include "model/story/book.h"

namespace plotloom {

/// In a numbered passage, makes a choice of each number in `typed` that follows words such as "turn to".
Passage withTypedReferences(const Book& book, Passage passage, TextSpan typed);

} // namespace plotloom
