#pragma once

#include "model/core/result.h"
#include "model/story/book.h"

// Each of these leaves the book alone and returns the passages that change.

namespace plotloom {

/// Choices follow the text: links are read again, and a prose reference moves with the words around it,
/// leads elsewhere when its number is changed, and goes when it is deleted. A choice that the text does not
/// show (see unwrittenChoices) stays until a link to its target takes its place.
Passage withText(const Book& book, Passage passage, const QString& text);

/// The renamed passage, and every passage that leads to it with its links, macros and references rewritten.
/// Hyperlinked prose keeps its words.
Result<QList<Passage>> renamePassage(const Book& book, PassageId id, const QString& name);

/// A new empty passage, first in the list, and every passage whose broken link it mends.
Result<QList<Passage>> createPassage(const Book& book, const QString& name, QPointF position);

} // namespace plotloom
