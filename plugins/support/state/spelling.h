#pragma once

#include "model/story/expression.h"

#include <functional>

namespace plotloom::state {

/// How another language writes expressions.
struct Spelling {
    /// Those that it does not write as Plotloom does.
    QMap<Expression::Kind, QString> operators;
    /// For a Variable or a Visited.
    std::function<QString(const Expression&)> name;

    /// With brackets around every inner operation, since languages rank their operators differently.
    QString operator()(const Expression& expression) const;
};

/// The first value of a variable, as a Number or a Truth.
Expression initialValue(const Variable& variable);

/// The name's ASCII letters and digits, with single underscores between its words. May be empty.
QString asciiName(const QString& name);

} // namespace plotloom::state
