#include "plugins/support/state/variables_json.h"

#include "model/core/limits.h"
#include "model/story/expression.h"

#include <QSet>

namespace plotloom::state {

QJsonArray variablesToJson(const QList<Variable>& variables)
{
    QJsonArray json;
    for (const auto& [name, kind, initial] : variables) {
        json += QJsonObject{
            {"name", name},
            {"initial", kind == Variable::Kind::Flag ? QJsonValue(initial != 0) : QJsonValue(initial)}};
    }
    return json;
}

Result<QList<Variable>> variablesFromJson(const QJsonArray& json, const QString& place)
{
    QList<Variable> variables;
    QSet<QString> names;
    for (const QJsonValue entry : json) {
        const QString where = place + QString(": variables[%1]").arg(variables.size());
        const QString name = entry["name"].toString();
        if (!isVariableName(name) || names.contains(name)) {
            return failure("bad-variable", where,
                           Tr::tr("“%1” cannot be the name of this variable.").arg(excerpt(name)),
                           Tr::tr("Give each its own “name” of letters, digits and _, such as has_key."));
        }
        names += name;
        const QJsonValue initial = entry["initial"];
        const qint64 value =
            initial.isBool() ? qint64(initial.toBool()) : initial.toInteger(limits::counter + 1);
        if (value < -limits::counter || value > limits::counter) {
            return failure("bad-variable", where,
                           Tr::tr("“%1” has no first value that can be used.").arg(excerpt(name)),
                           Tr::tr("Set “initial” to true or false, or to a whole number up to %L1.")
                               .arg(limits::counter));
        }
        variables +=
            Variable{name, initial.isBool() ? Variable::Kind::Flag : Variable::Kind::Counter, int(value)};
    }
    return variables;
}

} // namespace plotloom::state
