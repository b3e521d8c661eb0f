#pragma once

#include "model/extension/book_format.h"

namespace plotloom::aon {

/// Whether the root element is <gamebook>.
bool isGamebook(const QString& xml);

/// Numbered sections become passages, and all others notes. The DTD is skipped unread, so no entity can
/// load a file or grow without bound.
Result<ImportedBooks> read(const BookSource& file, Progress& progress);

} // namespace plotloom::aon
