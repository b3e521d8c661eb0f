#pragma once

#include "model/core/result.h"
#include "model/story/book.h"

// Edits of which passages a book has and how they are linked. Each returns the changed book.

namespace plotloom {

/// A book of one empty passage, at which its stories start.
Book emptyBook(const QString& name);

/// Fails if so many more passages would pass the limit.
Result<void> checkRoom(const Book& book, qsizetype added);

/// Adds an empty passage, which is the last of the result. It takes the next number in a numbered book.
Result<Book> withNewPassage(const Book& book, QPointF position, const QString& chapter = {});

/// Links to the passages break, and keep their words.
Book withoutPassages(Book book, const QList<PassageId>& ids);

/// Writes a [[link]] at the end of the text. A secret link is a choice that the text does not show.
Result<Book> withLink(const Book& book, PassageId from, PassageId to, bool isSecret = false);

/// `choice` is a place in Passage::choices. A [[link]] goes from the text; prose keeps its words.
Result<Book> withoutChoice(const Book& book, PassageId from, qsizetype choice);

/// Leads all choices of a passage that name `target` elsewhere.
Result<Book> withLinkRedirected(const Book& book, PassageId from, const QString& target, PassageId to);

Book withStart(Book book, PassageId passage, bool isStart);

/// An empty name takes the passages out of their chapters.
Book withChapter(Book book, const QList<PassageId>& ids, const QString& chapter);

QList<PassageId> passagesOfChapter(const Book& book, const QString& chapter);

/// In the order of their first passages.
QStringList chaptersOf(const Book& book);

} // namespace plotloom
