#pragma once

#include "model/extension/book_format.h"

namespace plotloom::json {

/// Needs no more than a name for each passage. What Plotloom wrote comes back as the same book.
Result<ImportedBooks> read(const QString& text, const QString& path, Progress& progress);

/// The same book always gives the same bytes: keys are sorted, and neither ids nor dates are written.
QByteArray write(const Book& book);

} // namespace plotloom::json
