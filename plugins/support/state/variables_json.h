#pragma once

#include "model/core/result.h"
#include "model/story/book.h"

#include <QJsonArray>

namespace plotloom::state {

/// Each as {"name": "gold", "initial": 3}. That of a flag is true or false.
QJsonArray variablesToJson(const QList<Variable>& variables);

/// `place` is the file, for messages.
Result<QList<Variable>> variablesFromJson(const QJsonArray& json, const QString& place);

} // namespace plotloom::state
