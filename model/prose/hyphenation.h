#pragma once

#include "model/story/book.h"

namespace plotloom::prose {

/// The hyphens before wraps that only divide a word. A word's spelling elsewhere in the text decides, and
/// for the rest, how the book treats most words.
QList<TextSpan> findDividingHyphens(const QString& text, const QList<qsizetype>& wraps);

} // namespace plotloom::prose
