#include "plugins/support/state/spelling.h"

#include <QRegularExpression>

namespace plotloom::state {

QString Spelling::operator()(const Expression& expression) const
{
    using Kind = Expression::Kind;
    static const QMap<Kind, QString> usual{
        {Kind::Not, "not"},           {Kind::Or, "or"},  {Kind::And, "and"},        {Kind::Equal, "=="},
        {Kind::NotEqual, "!="},       {Kind::Less, "<"}, {Kind::LessOrEqual, "<="}, {Kind::Greater, ">"},
        {Kind::GreaterOrEqual, ">="}, {Kind::Add, "+"},  {Kind::Subtract, "-"},     {Kind::Multiply, "*"}};
    QStringList operands;
    for (const Expression& operand : expression.operands) {
        operands += operand.operands.empty() ? (*this)(operand) : '(' + (*this)(operand) + ')';
    }
    const QString symbol = operators.value(expression.kind, usual.value(expression.kind));
    switch (expression.kind) {
    case Kind::Number:
        return QString::number(expression.value);
    case Kind::Truth:
        return expression.value == 0 ? "false" : "true";
    case Kind::Variable:
    case Kind::Visited:
        return name(expression);
    case Kind::Not:
        return symbol + ' ' + operands.first();
    case Kind::Negate:
        // Not every language has a sign for more than a number.
        return (expression.operands.front().kind == Kind::Number ? "-" : "0 - ") + operands.first();
    default:
        return operands.join(' ' + symbol + ' ');
    }
}

Expression initialValue(const Variable& variable)
{
    const bool isFlag = variable.kind == Variable::Kind::Flag;
    return {.kind = isFlag ? Expression::Kind::Truth : Expression::Kind::Number, .value = variable.initial};
}

QString asciiName(const QString& name)
{
    static const QRegularExpression accents(R"(\p{M}|['’])");
    static const QRegularExpression others("[^a-zA-Z0-9]+");
    QString words = name.normalized(QString::NormalizationForm_KD).remove(accents);
    return words.replace(others, " ").trimmed().replace(' ', '_');
}

} // namespace plotloom::state
