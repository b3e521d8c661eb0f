#pragma once

#include "model/story/book.h"

// Macros cannot say how a condition was spelled or that a choice is secret, so a story also carries a record.

namespace plotloom::twine {

/// The story format to translate into: the book's own, else one that suits its text.
QString formatFor(const Book& book);

/// The text of the record, for a book whose choices are those of its links. Empty if there is nothing to say.
QString stateRecord(const Book& book);

/// The book that was exported, from the story as it was read. None unless exporting it would give the
/// story's macros again, since half of a translation would play wrongly.
std::optional<Book> withStateRestored(const Book& story, const QString& record);

} // namespace plotloom::twine
