#pragma once

#include "model/extension/book_format.h"
#include "model/prose/manuscript.h"

namespace plotloom {

/// Finds the sections and references of a prose book, and gives the book with its draft. Sections are the
/// numbered ones, or else the places that hyperlinks lead to. Fails for a text that has neither.
/// `settings` may hold `phrases` and `phrase-file`.
Result<ImportedBooks> recogniseProse(const Manuscript& manuscript, const Settings& settings,
                                     Progress& progress);

} // namespace plotloom
