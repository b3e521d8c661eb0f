#pragma once

#include "model/story/links.h"

// The syntax of Twine's story formats: SugarCube, Harlowe, Chapbook and Snowman. Nothing is ever run.

namespace plotloom {

/// Macros and HTML elements that name a passage outright, in no order. Use findLinks for all links.
QList<Link> findMacroLinks(const QString& text);

/// Whether a text is known to be written for a Twine story format. If not, its HTML and comments count as
/// code only where it also holds a macro, or a comment and a link, so that prose keeps its angle brackets.
enum class Markup { Unknown, Twine };

Markup markupOf(const Book& book);

struct Code {
    TextSpan span;
    QString shown; ///< The words that it puts on the page, such as a button's.
};

/// Macros, scripts, tags and comments, in order and never overlapping. They may hold links.
QList<Code> findCode(const QString& text, Markup markup);

} // namespace plotloom
