#pragma once

#include "model/story/book.h"

namespace plotloom {

struct CodeToken {
    enum class Kind {
        Number,
        Name,
        Passage, ///< What stands between the brackets of visited().
        Symbol,  ///< A word or a sign of the language, or a stray character.
        Break,   ///< The end of a line, or a semicolon.
        End
    };

    Kind kind = Kind::End;
    TextSpan span;
    /// A passage's name without quotation marks, and a symbol in its usual spelling: "and" for && and AND.
    QString text;
};

/// The tokens of a condition or of effects. The last is always an End.
QList<CodeToken> tokensOf(const QString& code);

} // namespace plotloom
