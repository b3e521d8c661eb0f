#pragma once

#include "model/story/book.h"

namespace plotloom::gamebook {

/// A code such as "en" or "pt-BR": the one that the book was imported with, or else whichever of English,
/// German and French its commonest words point to.
QString languageOf(const Book& book);

bool isLanguageCode(const QString& text);

} // namespace plotloom::gamebook
