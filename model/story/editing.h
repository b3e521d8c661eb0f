#pragma once

#include "model/core/result.h"
#include "model/story/book.h"

// Edits of text and names. Each leaves the book alone and returns the passages that change.

namespace plotloom {

/// Choices follow the text: links are read again, and a prose reference moves with the words around it,
/// leads elsewhere when its number is changed, and goes when it is deleted. A choice that the text does not
/// show (see unwrittenChoices) stays until a link to its target takes its place.
///
/// A choice keeps its condition while it is reworded. One that comes back takes it from `formerly`, so that a
/// link may be broken for a moment as it is typed or moved.
Passage withText(const Book& book, Passage passage, const QString& text, const QList<Choice>& formerly = {});

/// What a change of text put in, as one stretch of the new text.
TextSpan insertedSpan(QStringView before, QStringView after);

/// Puts a choice that has mentions among the passage's others, in the order of the text.
void addProseChoice(Passage& passage, const Choice& choice);

/// Rewrites the links, macros and references that name one target to name another. Choice::to stays.
Passage withTargetRenamed(Passage passage, const QString& from, const QString& to);

/// The renamed passage, and every passage that leads to it with its links, macros and references rewritten.
/// visited() follows too. Hyperlinked prose keeps its words.
Result<QList<Passage>> renamePassage(const Book& book, PassageId id, const QString& name);

/// A new empty passage, first in the list, and every passage whose broken link it mends.
Result<QList<Passage>> createPassage(const Book& book, const QString& name, QPointF position);

/// Fails, at `place`, for a name that no [[link]] can spell.
Result<void> checkLinkable(const QString& name, const QString& place);

/// The book with these passages in place of those with the same ids, or added.
Book withPassages(Book book, const QList<Passage>& passages);

} // namespace plotloom
