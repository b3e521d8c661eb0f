#pragma once

#include "model/core/result.h"
#include "model/story/book.h"

namespace plotloom {

/// The passages as a book of their own, with the variables that they use.
Book clippingOf(const Book& book, const QList<PassageId>& ids);

struct Pasted {
    Book book;
    QList<PassageId> passages;
};

/// Adds a clipping with its top left corner at `position`, or as far to the right as it takes to cover no
/// other passage. Names that are taken get a number, and the clipping's own links follow. Passages that were
/// cut from this book come back as themselves, with their ratings.
Result<Pasted> withClipping(Book book, Book clipping, QPointF position);

/// A stretch of a passage's text, with the choices that stand in it.
Passage clippingOf(const Passage& passage, TextSpan span);

/// For a passage into whose text a clipping's has just been put, at `at`: brings the clipping's prose choices
/// and the conditions of its links.
Passage withChoicesOf(const Passage& clipping, const Book& book, Passage passage, qsizetype at);

} // namespace plotloom
