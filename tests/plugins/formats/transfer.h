#pragma once

#include "model/project/books/book_transfer.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {

/// Imports from a file whose name gives no hint, so that the format is told by content.
Result<ImportedBooks> importBytes(const QByteArray& bytes);

/// The first book, of an import that the test relies on.
Book importedBook(const QByteArray& bytes);

ExportedBook exported(const Book& book, const QString& format, const Settings& settings = {});

QStringList codesOf(const Diagnostics& diagnostics);

/// Passages 1 to 4 as prose is imported: with mentions of 2 and 3 by number, of 4 by hyperlinked words, and
/// a choice of 4 that the text does not show.
Book mentioningBook();

/// A linked book whose names, text, tags and notes are full of what the formats must escape.
Book awkwardBook(Random& random);

/// Adds variables with awkward names, and random conditions, effects, secret choices and chapters.
Book withRandomState(Book book, Random& random);

} // namespace plotloom::test
