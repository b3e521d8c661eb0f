#include "model/story/expression.h"

#include "model/core/diagnostic.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/story/code_tokens.h"

#include <ranges>

namespace plotloom {
namespace {

using Kind = Expression::Kind;
using Token = CodeToken::Kind;

struct Operator {
    Kind kind;
    int precedence;
};

constexpr int notPrecedence = 3;
constexpr int signPrecedence = 7;

std::optional<Operator> binaryOperator(const CodeToken& token)
{
    static const QHash<QString, Operator> operators{
        {"or", {Kind::Or, 1}},          {"and", {Kind::And, 2}},     {"==", {Kind::Equal, 4}},
        {"=", {Kind::Equal, 4}},        {"!=", {Kind::NotEqual, 4}}, {"<", {Kind::Less, 4}},
        {"<=", {Kind::LessOrEqual, 4}}, {">", {Kind::Greater, 4}},   {">=", {Kind::GreaterOrEqual, 4}},
        {"+", {Kind::Add, 5}},          {"-", {Kind::Subtract, 5}},  {"*", {Kind::Multiply, 6}}};
    const auto found = operators.find(token.text);
    return token.kind == Token::Symbol && found != operators.end() ? std::optional(*found) : std::nullopt;
}

/// Keeps the first error and from then on sees only the end of the code, so no step needs to check for one.
class Parser {
public:
    explicit Parser(const QString& code)
    {
        if (code.size() > limits::codeLength) {
            m_error = CodeError{{0, code.size()},
                                "bad-code",
                                Tr::tr("This is longer than %L1 characters.").arg(limits::codeLength),
                                Tr::tr("Spread it over several passages.")};
        }
        m_tokens = tokensOf(m_error ? QString() : code);
    }

    Parsed<Expression> condition()
    {
        m_tokens.removeIf([](const CodeToken& token) { return token.text == "\n"; });
        Expression condition = next().kind == Token::End ? Expression{.value = 1} : expression(0);
        if (next().kind != Token::End) {
            fail(Tr::tr("Join conditions with “and” or “or”, as in: has_key and gold >= 3"));
        }
        return finish(std::move(condition));
    }

    Parsed<std::vector<Effect>> effects()
    {
        std::vector<Effect> effects;
        while (next().kind != Token::End) {
            if (next().kind == Token::Break) {
                take();
                continue;
            }
            effects.push_back(effect());
            if (next().kind != Token::Break && next().kind != Token::End) {
                fail(Tr::tr("Put each effect on a line of its own."));
            }
        }
        return finish(std::move(effects));
    }

private:
    template <typename T>
    Parsed<T> finish(T value) const
    {
        return m_error ? Parsed<T>(tl::unexpect, *m_error) : Parsed<T>(std::move(value));
    }

    const CodeToken& next() const { return m_error ? m_tokens.last() : m_tokens[m_at]; }

    CodeToken take()
    {
        const CodeToken token = next();
        m_at += token.kind == Token::End ? 0 : 1;
        return token;
    }

    bool accept(const char* symbol)
    {
        const bool isThere = next().kind == Token::Symbol && next().text == symbol;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    void fail(const QString& remedy)
    {
        if (m_error) {
            return;
        }
        const CodeToken& token = next();
        if (m_at > 0 && (token.kind == Token::End || token.kind == Token::Break)) {
            const CodeToken& last = m_tokens.at(m_at - 1);
            m_error = {last.span, "bad-code",
                       Tr::tr("Something is missing after “%1”.").arg(excerpt(last.text)), remedy};
        } else {
            m_error = {token.span, "bad-code", Tr::tr("“%1” does not belong here.").arg(excerpt(token.text)),
                       remedy};
        }
    }

    TextSpan spanFrom(qsizetype start) const
    {
        return {start, m_tokens[std::max(m_at, qsizetype(1)) - 1].span.end() - start};
    }

    Expression joined(Kind kind, qsizetype start, Expression first,
                      std::optional<Expression> second = {}) const
    {
        Expression whole{kind, spanFrom(start)};
        whole.operands.push_back(std::move(first));
        if (second) {
            whole.operands.push_back(std::move(*second));
        }
        return whole;
    }

    Effect effect()
    {
        const Expression variable{Kind::Variable, next().span, 0, next().text};
        if (next().kind == Token::Name) {
            take();
            if (accept("=")) {
                return {variable, expression(0)};
            }
            if (const bool adds = accept("+="); adds || accept("-=")) {
                return {variable, joined(adds ? Kind::Add : Kind::Subtract, variable.span.start, variable,
                                         expression(0))};
            }
        }
        fail(Tr::tr("Write an effect such as: has_key = true, or: gold += 2"));
        return {};
    }

    /// Takes the operators that bind more tightly than `precedence`.
    Expression expression(int precedence)
    {
        const qsizetype start = next().span.start;
        Expression left = operand();
        for (auto found = binaryOperator(next()); found && found->precedence > precedence;
             found = binaryOperator(next())) {
            take();
            left = joined(found->kind, start, std::move(left), expression(found->precedence));
        }
        return left;
    }

    Expression operand()
    {
        const CodeToken token = next();
        if (accept("not")) {
            return joined(Kind::Not, token.span.start, expression(notPrecedence));
        }
        if (accept("-")) {
            return joined(Kind::Negate, token.span.start, expression(signPrecedence));
        }
        if (accept("(")) {
            return closed(expression(0));
        }
        if (accept("visited")) {
            return visited();
        }
        if (accept("true") || accept("false")) {
            return {Kind::Truth, token.span, token.text == "true" ? 1 : 0};
        }
        if (token.kind == Token::Name) {
            return {Kind::Variable, take().span, 0, token.text};
        }
        return number();
    }

    Expression number()
    {
        bool fits = false;
        const int value = next().text.toInt(&fits);
        if (next().kind != Token::Number) {
            fail(Tr::tr("Give a variable, a whole number, true, false or visited(passage)."));
        } else if (!fits || value > limits::counter) {
            fail(Tr::tr("Numbers go up to %L1.").arg(limits::counter));
        }
        return {Kind::Number, take().span, value};
    }

    Expression visited()
    {
        if (!accept("(") || next().kind != Token::Passage) {
            fail(Tr::tr("Name a passage in brackets, as in: visited(Cellar)"));
        }
        const CodeToken passage = take();
        return closed({Kind::Visited, passage.span, 0, passage.text});
    }

    Expression closed(Expression inner)
    {
        if (!accept(")")) {
            fail(Tr::tr("Close the bracket. A passage’s name that holds brackets needs quotation marks."));
        }
        return inner;
    }

    QList<CodeToken> m_tokens;
    qsizetype m_at = 0;
    std::optional<CodeError> m_error;
};

} // namespace

Parsed<Expression> parseCondition(const QString& code)
{
    return Parser(code).condition();
}

Parsed<std::vector<Effect>> parseEffects(const QString& code)
{
    return Parser(code).effects();
}

bool isVariableName(const QString& name)
{
    const CodeToken first = tokensOf(name).constFirst();
    return first.kind == Token::Name && first.text == name;
}

QString quotedPassageName(QString name)
{
    const bool isPlain =
        std::ranges::none_of(name, [](QChar c) { return QStringView(u"()\"“").contains(c); });
    return isPlain ? name : '"' + name.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

QString withNameReplaced(QString code, Expression::Kind kind, const QString& from, const QString& to)
{
    if (code.isEmpty()) {
        return code;
    }
    const bool isPassage = kind == Kind::Visited;
    const QList<CodeToken> tokens = tokensOf(code);
    for (const CodeToken& token : std::views::reverse(tokens)) {
        if (token.kind == (isPassage ? Token::Passage : Token::Name) && token.text == from) {
            code.replace(token.span.start, token.span.length, isPassage ? quotedPassageName(to) : to);
        }
    }
    return code;
}

Passage withNameReplaced(Passage passage, Expression::Kind kind, const QString& from, const QString& to)
{
    passage.effects = withNameReplaced(passage.effects, kind, from, to);
    for (Choice& choice : passage.choices) {
        choice.condition = withNameReplaced(choice.condition, kind, from, to);
    }
    return passage;
}

} // namespace plotloom
