#pragma once

#include "model/core/progress.h"
#include "model/story/book.h"

namespace plotloom {

struct TextQuery {
    QString text;
    bool matchesCase = false;
    bool isWholeWords = false;
    /// Otherwise the names of passages are left alone. Within links they always are: they follow a rename.
    bool includesNames = false;
};

struct TextMatch {
    enum class Field { Text, Name, Note };

    Field field = Field::Text;
    qsizetype index = 0; ///< A place in Book::passages, or in Book::notes.
    TextSpan span;

    /// The whole of the text, name or note that holds it.
    const QString& textIn(const Book& book) const;
};

/// In the order of the book.
QList<TextMatch> findText(const Book& book, const TextQuery& query);

/// Replaces some of the matches that findText gave for this book. Fails if a name would be bad or taken.
Result<Book> withMatchesReplaced(Book book, const QList<TextMatch>& matches, const QString& replacement,
                                 Progress& progress);

/// Of the words that a reader sees.
qsizetype countWords(const Passage& passage);

} // namespace plotloom
