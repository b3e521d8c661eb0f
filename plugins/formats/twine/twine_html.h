#pragma once

#include "model/extension/book_format.h"

namespace plotloom::twine {

/// Holds, as JSON, the metadata that Twine has no attribute for. Twine ignores it.
inline const QString extrasAttribute = "data-plotloom";
/// Holds the book's notes, as JSON, where the story's one stylesheet and one script do not say it all.
inline const QString notesAttribute = "data-plotloom-notes";

/// The note that a story's "stylesheet" or "script" is imported as. None for a blank one.
QList<Note> codeNotes(const QString& tag, const QString& code);

/// What a story's or passage's attribute is in metadata.
QJsonValue attributeValue(const QString& name, const QString& text);

/// Whether the text is a published story or an archive, whole or truncated.
bool isTwineHtml(const QString& text);

/// One book for each story.
Result<ImportedBooks> readHtml(const QString& text, const QString& path, Progress& progress);

ExportedBook writeArchive(const Book& book);

} // namespace plotloom::twine
