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

} // namespace plotloom
