#pragma once

#include "model/story/book.h"

#include <tl/expected.hpp>

#include <vector>

// The language of conditions and effects, which docs/writing.md describes. This is its syntax alone:
// rules.h gives names their meaning.

namespace plotloom {

struct Expression {
    enum class Kind {
        Number,
        Truth,
        Variable,
        Visited,
        Not,
        Negate,
        Or,
        And,
        Equal,
        NotEqual,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        Add,
        Subtract,
        Multiply
    };

    Kind kind = Kind::Truth;
    /// Where it stands in the code. For Visited, only the passage's name with any quotation marks.
    TextSpan span;
    int value = 0; ///< Of a Number or a Truth.
    QString name;  ///< Of a Variable, or of the passage of a Visited.
    std::vector<Expression> operands;
};

/// `gold += 2` is held as `gold = gold + 2`.
struct Effect {
    Expression variable;
    Expression value;
};

struct CodeError {
    TextSpan span;
    QString code; ///< As in Diagnostic.
    QString message;
    QString remedy;
};

template <typename T>
using Parsed = tl::expected<T, CodeError>;

/// Blank code is true.
Parsed<Expression> parseCondition(const QString& code);

/// Effects stand on lines of their own, or between semicolons.
Parsed<std::vector<Effect>> parseEffects(const QString& code);

/// A letter or _, then letters, digits and _, and no word of the language.
bool isVariableName(const QString& name);

/// What to write between the brackets of visited().
QString quotedPassageName(QString name);

/// Rewrites a condition or effects for a renamed Variable or Visited passage. Mistakes in the code do not get
/// in the way.
QString withNameReplaced(QString code, Expression::Kind kind, const QString& from, const QString& to);
/// For all of a passage's code.
Passage withNameReplaced(Passage passage, Expression::Kind kind, const QString& from, const QString& to);

} // namespace plotloom
