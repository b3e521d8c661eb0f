#include "plugins/support/twine/state_macros.h"

#include "model/story/macros.h"
#include "model/story/rules.h"
#include "plugins/support/state/spelling.h"
#include "plugins/support/twine/conventions.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace plotloom::twine {
namespace {

using Kind = Expression::Kind;

struct Dialect {
    QString set;  ///< Of the variable and its value.
    QString open; ///< Of the condition.
    QString close;
    QString closeElse; ///< Of the words to show instead.
    QMap<Kind, QString> operators;
    /// What makes a passage run before the first: this name, or else this tag.
    QString setupName;
    QStringList setupTags;
};

const Dialect* dialectOf(const QString& format)
{
    static const Dialect sugarCube{.set = "<<set %1 to %2>>",
                                   .open = "<<if %1>>",
                                   .close = "<</if>>",
                                   .closeElse = "<<else>>%1<</if>>",
                                   .operators = {{Kind::Equal, "is"},
                                                 {Kind::NotEqual, "isnot"},
                                                 {Kind::Less, "lt"},
                                                 {Kind::LessOrEqual, "lte"},
                                                 {Kind::Greater, "gt"},
                                                 {Kind::GreaterOrEqual, "gte"}},
                                   .setupName = "StoryInit"};
    // Without the space, Twine's editor would take the hook's bracket for part of the link.
    static const Dialect harlowe{.set = "(set: %1 to %2)",
                                 .open = "(if: %1)[ ",
                                 .close = "]",
                                 .closeElse = "](else:)[%1]",
                                 .operators = {{Kind::Equal, "is"}, {Kind::NotEqual, "is not"}},
                                 .setupTags = {"startup"}};
    if (format.startsWith("SugarCube", Qt::CaseInsensitive)) {
        return &sugarCube;
    }
    return format.startsWith("Harlowe", Qt::CaseInsensitive) ? &harlowe : nullptr;
}

/// In both formats, a backslash hides the line end after it.
const QString hiddenLineEnd = "\\\n";

/// Whether there are letters on the link's line other than in links and macros.
bool isInSentence(const QString& text, TextSpan link)
{
    static const QRegularExpression links(R"(\[\[.*?\]\]|<<.*?>>)");
    const qsizetype start = text.lastIndexOf('\n', link.start) + 1;
    const QString line = text.sliced(start).section('\n', 0, 0).remove(links);
    return std::ranges::any_of(line, [](QChar c) { return c.isLetter(); });
}

bool isPartOfMacro(const Link& link, const QString& text)
{
    return !QStringView(text).sliced(link.whole.start).startsWith(u"[[") ||
           std::ranges::any_of(findCode(text, Markup::Twine), [&](const Code& code) {
               return code.span.start < link.whole.start && code.span.end() > link.whole.end();
           });
}

/// Writes the macros for one book. The formats' own histories differ by version, so visited() becomes a flag.
class Macros {
public:
    Macros(const Book& book, const Dialect& dialect) : m_dialect(dialect), m_scope(book)
    {
        static const QRegularExpression usable(R"(\A[a-zA-Z][a-zA-Z0-9_]*\z)");
        // A name that can stay does, since the author's own macros may use it.
        for (const Variable& variable : book.variables) {
            if (variable.name.contains(usable)) {
                m_variables[variable.name] = takeName(variable.name);
            }
        }
        for (const Variable& variable : book.variables) {
            if (!m_variables.contains(variable.name)) {
                m_variables[variable.name] = takeName("var_" + state::asciiName(variable.name));
            }
            m_setup += dialect.set.arg(m_variables[variable.name], spell(state::initialValue(variable)));
        }
        const Rules rules(book);
        QStringList watched;
        for (const int node : rules.watched()) {
            watched += book.passages[node].name;
        }
        watched.sort();
        for (const QString& name : std::as_const(watched)) {
            m_visits[name] = takeName("visited_" + state::asciiName(name));
            m_setup += dialect.set.arg(m_visits[name], "false");
        }
    }

    const QString& setup() const { return m_setup; }

    /// What goes before the passage's text.
    QString opening(const Passage& passage)
    {
        QString macros = passage.name == m_dialect.setupName ? m_setup : QString();
        if (m_visits.contains(passage.name)) {
            macros += m_dialect.set.arg(m_visits[passage.name], "true");
        }
        for (const Effect& effect : m_scope.effects(passage.effects).value_or(std::vector<Effect>())) {
            macros += m_dialect.set.arg(spell(effect.variable), spell(effect.value));
        }
        return macros;
    }

    /// What goes before a link. Empty if it is always open.
    QString guard(const Passage& passage, const Link& link)
    {
        const auto choice = std::ranges::find_if(passage.choices, [&](const Choice& other) {
            return other.target == link.target && other.label == link.label;
        });
        if (choice == passage.choices.end() || choice->condition.isEmpty()) {
            return {};
        }
        const auto condition = m_scope.condition(choice->condition);
        return condition ? m_dialect.open.arg(spell(*condition)) : QString();
    }

private:
    QString takeName(const QString& wanted)
    {
        QString name = wanted;
        for (int number = 2; m_taken.contains(name); ++number) {
            name = wanted + '_' + QString::number(number);
        }
        m_taken += name;
        return '$' + name;
    }

    QString spell(const Expression& expression) const
    {
        const auto nameOf = [this](const Expression& named) {
            return (named.kind == Kind::Visited ? m_visits : m_variables)[named.name];
        };
        return state::Spelling{m_dialect.operators, nameOf}(expression);
    }

    const Dialect& m_dialect;
    Scope m_scope;
    QSet<QString> m_taken;
    QHash<QString, QString> m_variables;
    QHash<QString, QString> m_visits;
    QString m_setup;
};

QString setupPassageName(const Book& book, const Dialect& dialect)
{
    UniqueNames names;
    for (const Passage& passage : book.passages) {
        names.take(passage.name);
    }
    return dialect.setupName.isEmpty() ? names.take("Plotloom variables") : dialect.setupName;
}

void removeAround(QString& text, TextSpan span, const QString& before, const QStringList& afters)
{
    for (const QString& after : afters) {
        if (QStringView(text).first(span.start).endsWith(before) &&
            QStringView(text).sliced(span.end()).startsWith(after)) {
            text.remove(span.end(), after.size()).remove(span.start - before.size(), before.size());
            return;
        }
    }
}

} // namespace

bool canTranslateInto(const QString& format)
{
    return dialectOf(format) != nullptr;
}

TranslatedBook withMacros(const Book& book, const QString& format)
{
    TranslatedBook translated{book};
    const Dialect* dialect = dialectOf(format);
    if (!dialect) {
        return translated;
    }
    Macros macros(book, *dialect);
    for (Passage& passage : translated.book.passages) {
        const QString text = passage.text;
        const QList<Link> links = findLinks(text);
        for (const Link& link : links | std::views::reverse) {
            const QString guard = macros.guard(passage, link);
            if (guard.isEmpty()) {
                continue;
            }
            if (isPartOfMacro(link, text)) {
                translated.unguarded += passage.name;
                continue;
            }
            // A sentence keeps the words of a link that is closed.
            passage.text.insert(link.whole.end(), isInSentence(text, link.whole)
                                                      ? dialect->closeElse.arg(link.label)
                                                      : dialect->close);
            passage.text.insert(link.whole.start, guard);
        }
        if (const QString opening = macros.opening(passage); !opening.isEmpty()) {
            passage.text.prepend(text.isEmpty() ? opening : opening + hiddenLineEnd);
        }
    }
    translated.unguarded.removeDuplicates();
    if (const QString name = setupPassageName(book, *dialect);
        !macros.setup().isEmpty() && !book.idsByName().contains(name)) {
        translated.book.add(
            {.name = name, .text = macros.setup(), .tags = dialect->setupTags + QStringList{setupTag}});
    }
    return translated;
}

Book withoutMacros(Book book, const QString& format)
{
    const Dialect* dialect = dialectOf(format);
    if (!dialect) {
        return book;
    }
    book.passages.removeIf([](const Passage& passage) { return passage.tags.contains(setupTag); });
    Macros macros(book, *dialect);
    for (Passage& passage : book.passages) {
        const QString opening = macros.opening(passage);
        if (!opening.isEmpty() &&
            (passage.text == opening || passage.text.startsWith(opening + hiddenLineEnd))) {
            passage.text.remove(0, opening.size() + hiddenLineEnd.size());
        }
        const QList<Link> links = findLinks(passage.text);
        for (const Link& link : links | std::views::reverse) {
            if (const QString guard = macros.guard(passage, link); !guard.isEmpty()) {
                removeAround(passage.text, link.whole, guard,
                             {dialect->closeElse.arg(link.label), dialect->close});
            }
        }
    }
    return book;
}

} // namespace plotloom::twine
