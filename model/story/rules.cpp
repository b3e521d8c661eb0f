#include "model/story/rules.h"

#include "model/core/diagnostic.h"
#include "model/core/limits.h"
#include "model/core/name_table.h"
#include "model/core/tr.h"

namespace plotloom {
namespace {

using Kind = Expression::Kind;
using Type = Variable::Kind;

tl::unexpected<CodeError> mistake(const Expression& where, const char* code, const QString& message,
                                  const QString& remedy)
{
    return tl::unexpected(CodeError{where.span, code, message, remedy});
}

bool isArithmetic(Kind kind)
{
    return kind == Kind::Number || kind == Kind::Negate || kind == Kind::Add || kind == Kind::Subtract ||
           kind == Kind::Multiply;
}

int withinLimit(qint64 value)
{
    return int(std::clamp<qint64>(value, -limits::counter, limits::counter));
}

} // namespace

Scope::Scope(const Book& book) : m_book(book) {}

Parsed<Expression> Scope::condition(const QString& code)
{
    return parseCondition(code).and_then([&](Expression condition) {
        return expect(Type::Flag, condition).map([&] { return std::move(condition); });
    });
}

Parsed<std::vector<Effect>> Scope::effects(const QString& code)
{
    auto effects = parseEffects(code);
    for (size_t i = 0; effects && i < effects->size(); ++i) {
        Effect& effect = (*effects)[i];
        const auto checked =
            resolve(effect.variable).and_then([&](Type type) { return expect(type, effect.value); });
        if (!checked) {
            return tl::unexpected(checked.error());
        }
    }
    return effects;
}

Parsed<Type> Scope::resolve(Expression& expression)
{
    if (expression.kind == Kind::Variable || expression.kind == Kind::Visited) {
        return resolveName(expression);
    }
    std::vector<Expression>& operands = expression.operands;
    if (expression.kind == Kind::Equal || expression.kind == Kind::NotEqual) {
        return resolve(operands[0]).and_then([&](Type type) { return expect(type, operands[1]); }).map([] {
            return Type::Flag;
        });
    }
    const bool isLogic =
        expression.kind == Kind::Not || expression.kind == Kind::And || expression.kind == Kind::Or;
    for (Expression& operand : operands) {
        if (const auto checked = expect(isLogic ? Type::Flag : Type::Counter, operand); !checked) {
            return tl::unexpected(checked.error());
        }
    }
    return isArithmetic(expression.kind) ? Type::Counter : Type::Flag;
}

Parsed<Type> Scope::resolveName(Expression& expression)
{
    const QList<Variable>& variables = m_book.variables;
    if (expression.kind == Kind::Variable) {
        const auto found = std::ranges::find(variables, expression.name, &Variable::name);
        if (found == variables.end()) {
            return mistake(expression, "unknown-variable",
                           Tr::tr("There is no variable named “%1”.").arg(excerpt(expression.name)),
                           Tr::tr("Add it to the book’s variables, or correct the name."));
        }
        expression.value = int(found - variables.begin());
        return found->kind;
    }
    if (m_ids.isEmpty()) {
        m_ids = m_book.idsByName();
    }
    const int node = m_book.indexOf(m_ids.value(expression.name));
    if (node == noIndex) {
        return mistake(expression, "unknown-passage",
                       Tr::tr("There is no passage named “%1”.").arg(excerpt(expression.name)),
                       Tr::tr("Correct the name in visited()."));
    }
    if (!m_watched.contains(node)) {
        m_watched += node;
    }
    expression.value = int(variables.size() + m_watched.indexOf(node));
    return Type::Flag;
}

Parsed<void> Scope::expect(Type kind, Expression& expression)
{
    return resolve(expression).and_then([&](Type found) -> Parsed<void> {
        if (found == kind) {
            return {};
        }
        if (kind == Type::Flag) {
            return mistake(expression, "bad-code", Tr::tr("This is a number, where true or false is needed."),
                           Tr::tr("Write true or false, or compare the number, as in: gold > 0"));
        }
        return mistake(expression, "bad-code", Tr::tr("This is true or false, where a number is needed."),
                       Tr::tr("Use a counter or a number."));
    });
}

Rules::Rules(const Book& book) : m_nodes(book.passages.size())
{
    Scope scope(book);
    for (int node = 0; node < book.passages.size(); ++node) {
        const Passage& passage = book.passages[node];
        if (!passage.effects.isEmpty()) {
            auto effects = scope.effects(passage.effects);
            if (effects) {
                m_nodes[node].effects = std::move(*effects);
            } else {
                m_mistakes += Mistake{node, noIndex, effects.error()};
            }
        }
        for (int index = 0; index < passage.choices.size(); ++index) {
            const Choice& choice = passage.choices[index];
            Exit& exit = m_nodes[node].exits.emplace_back(Exit{book.indexOf(choice.to)});
            if (choice.condition.isEmpty()) {
                continue;
            }
            if (auto condition = scope.condition(choice.condition)) {
                exit.condition = std::move(*condition);
                m_hasConditions = true;
            } else {
                m_mistakes += Mistake{node, index, condition.error()};
            }
        }
    }
    for (const Variable& variable : book.variables) {
        m_initial.push_back(variable.initial);
    }
    m_watched = scope.watched();
    for (const int node : std::as_const(m_watched)) {
        m_nodes[node].visitedSlot = m_initial.size();
        m_initial.push_back(0);
    }
}

void Rules::enter(PlayState& state, int node) const
{
    if (const auto slot = m_nodes[node].visitedSlot) {
        state[*slot] = 1;
    }
    for (const Effect& effect : m_nodes[node].effects) {
        state[effect.variable.value] = evaluate(effect.value, state);
    }
}

bool Rules::isOpen(const PlayState& state, int node, int choice) const
{
    const auto& condition = m_nodes[node].exits[choice].condition;
    return !condition || evaluate(*condition, state) != 0;
}

std::vector<int> Rules::openSuccessors(const PlayState& state, int node) const
{
    std::vector<int> successors;
    for (int choice = 0; const Exit& exit : m_nodes[node].exits) {
        if (isOpen(state, node, choice++) && exit.to != noIndex &&
            std::ranges::count(successors, exit.to) == 0) {
            successors.push_back(exit.to);
        }
    }
    return successors;
}

int evaluate(const Expression& expression, const PlayState& state)
{
    const auto& operands = expression.operands;
    const qint64 left = operands.empty() ? 0 : evaluate(operands[0], state);
    const qint64 right = operands.size() < 2 ? 0 : evaluate(operands[1], state);
    switch (expression.kind) {
    case Kind::Number:
    case Kind::Truth:
        return expression.value;
    case Kind::Variable:
    case Kind::Visited:
        return state[expression.value];
    case Kind::Not:
        return left == 0;
    case Kind::Negate:
        return withinLimit(-left);
    case Kind::Or:
        return left != 0 || right != 0;
    case Kind::And:
        return left != 0 && right != 0;
    case Kind::Equal:
        return left == right;
    case Kind::NotEqual:
        return left != right;
    case Kind::Less:
        return left < right;
    case Kind::LessOrEqual:
        return left <= right;
    case Kind::Greater:
        return left > right;
    case Kind::GreaterOrEqual:
        return left >= right;
    case Kind::Add:
        return withinLimit(left + right);
    case Kind::Subtract:
        return withinLimit(left - right);
    case Kind::Multiply:
        return withinLimit(left * right);
    }
    Q_UNREACHABLE();
}

} // namespace plotloom
