#pragma once

#include "model/core/unique_names.h"
#include "model/story/book.h"

// What Twee and Twine's HTML have in common.

namespace plotloom::twine {

/// Twine has no notes, so they travel as passages with this tag.
inline const QString noteTag = "plotloom-note";
/// In such a passage's metadata: the note's name, where the passage had to be given another.
inline const QString noteNameKey = "note-name";
/// In a story's metadata: what Twine has no place for, namely further starts, style labels and chapters.
inline const QString extrasKey = "plotloom";
/// On the passage that records the book's state as its author wrote it. Unlike metadata, Twine keeps it.
inline const QString stateTag = "plotloom-state";
/// On the passage that was added to give the variables their first values.
inline const QString setupTag = "plotloom-setup";

/// Whether the tag by itself sets a passage apart from the story: a script, a stylesheet or a picture.
bool isResourceTag(const QString& tag);
bool isReservedName(const QString& name);

QStringList splitTags(const QString& tags);

/// "x,y"
std::optional<QPointF> parsePosition(const QString& text);
QString positionText(QPointF position);

/// The book's IFID. One that has none gets one made from its opening, so that exports are repeatable.
QString ifidOf(const Book& book);

} // namespace plotloom::twine
