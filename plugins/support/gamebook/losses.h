#pragma once

#include "model/core/diagnostic.h"
#include "model/story/book.h"

namespace plotloom::gamebook {

/// Whether a note is for readers, unlike a script, a stylesheet, a picture or a source's running headers.
bool isReadingMatter(const Note& note);

/// What a format loses that holds only text and working choices: code, broken links, notes, tags, chapters
/// and style labels.
Diagnostics lossesOfPlainStory(const Book& book);

} // namespace plotloom::gamebook
