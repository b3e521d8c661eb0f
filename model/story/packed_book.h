#pragma once

#include "model/story/book.h"

namespace plotloom {

/// All of a book, ids included, for snapshots and the clipboard.
QByteArray packBook(const Book& book);

/// Nothing if the bytes are damaged or come from a later version.
std::optional<Book> unpackBook(const QByteArray& bytes);

} // namespace plotloom
