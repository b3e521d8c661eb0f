#pragma once

#include "model/extension/book_format.h"

namespace plotloom::twee {

bool hasPassageHeader(const QString& text);

/// Follows the Twee 3 specification: bad metadata and repeated names are doubts, not errors.
Result<ImportedBooks> read(const QString& text, const QString& path, Progress& progress);

} // namespace plotloom::twee
