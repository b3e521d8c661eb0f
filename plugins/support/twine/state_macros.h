#pragma once

#include "model/story/book.h"

// A book's variables, conditions and effects as the macros of a story format, such as "Harlowe". The book's
// choices must be those of its links. For a format that is not known, texts stay as they are.

namespace plotloom::twine {

bool canTranslateInto(const QString& format);

struct TranslatedBook {
    /// With macros in its texts, and perhaps a last passage that sets the variables up.
    Book book;
    /// The passages where a condition is left out, because its link is part of the author's own macro.
    QStringList unguarded;
};

TranslatedBook withMacros(const Book& book, const QString& format);

/// Takes out what withMacros would put in for the book's state, wherever that is found.
Book withoutMacros(Book book, const QString& format);

} // namespace plotloom::twine
