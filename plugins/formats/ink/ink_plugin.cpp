#include "model/extension/book_format.h"
#include "model/story/rules.h"
#include "model/story/shown_text.h"
#include "plugins/support/gamebook/losses.h"
#include "plugins/support/state/losses.h"
#include "plugins/support/state/spelling.h"

#include <QRegularExpression>
#include <QSet>

namespace plotloom {
namespace {

/// One line of text that ink shows as it is.
QString escapeInk(const QString& line)
{
    // Comments are removed before escapes are read, so it is the second character of // and /* that needs
    // one.
    static const QRegularExpression special(R"(([\\{}\[\]|#]|(?<=/)[/*]|-(?=>)|<(?=[->])|)"
                                            R"(\A[-*+=~(]|\A(?=VAR|CONST|LIST|INCLUDE|EXTERNAL|TODO).))");
    return line.simplified().replace(special, R"(\\1)");
}

/// Knots and variables share one set of names.
class Namer {
public:
    QString take(const QString& wanted, const QString& kind)
    {
        static const QSet<QString> keywords{"true", "false", "not", "return", "else",  "temp", "function",
                                            "and",  "or",    "mod", "has",    "hasnt", "ref"};
        QString name = state::asciiName(wanted).toLower();
        if (name.isEmpty() || name.front().isDigit() || keywords.contains(name)) {
            name.prepend(name.isEmpty() ? kind : kind + '_');
        }
        // No name has two underscores in a row, so a numbered one is never taken.
        const int use = ++m_uses[name];
        return use == 1 ? name : name + "__" + QString::number(use);
    }

private:
    QHash<QString, int> m_uses;
};

QString choiceLine(const QString& label, const QString& knot, const QString& condition = {})
{
    // Sticky, since a story may loop back and offer it again.
    return (condition.isEmpty() ? "+ [" : "+ {" + condition + "} [") + escapeInk(label) + "] -> " + knot;
}

class Writer {
public:
    explicit Writer(const Book& book) : m_book(book), m_scope(book)
    {
        Namer namer;
        for (const Variable& variable : book.variables) {
            m_variables[variable.name] = namer.take(variable.name, "variable");
        }
        for (const Passage& passage : book.passages) {
            m_knots[passage.name] = namer.take(passage.name, "passage");
        }
    }

    QStringList opening() const
    {
        QStringList lines{"// " + m_book.name.simplified()};
        for (const Note& note : m_book.notes) {
            if (gamebook::isReadingMatter(note)) {
                lines += "//";
                for (const QString& line : (note.name + ":\n" + note.text).split('\n')) {
                    lines += ("// " + line).simplified();
                }
            }
        }
        lines += "";
        for (const Variable& variable : m_book.variables) {
            lines += "VAR " + m_variables[variable.name] + " = " + spell(state::initialValue(variable));
        }
        if (m_book.starts.size() < 2) {
            const PassageId start = m_book.starts.value(0, m_book.passages.value(0).id);
            return lines << "-> " + m_knots.value(m_book.nameOf(start), "END");
        }
        for (const PassageId start : m_book.starts) {
            lines += choiceLine(m_book.nameOf(start), m_knots.value(m_book.nameOf(start), "END"));
        }
        return lines;
    }

    QStringList knot(const Passage& passage)
    {
        QStringList lines{"", "=== " + m_knots[passage.name] + " ==="};
        for (const Effect& effect : m_scope.effects(passage.effects).value_or(std::vector<Effect>())) {
            lines += "~ " + spell(effect.variable) + " = " + spell(effect.value);
        }
        const ShownText shown = shownText(passage, markupOf(m_book));
        for (const QString& line : shown.prose().split('\n', Qt::SkipEmptyParts)) {
            lines += escapeInk(line);
        }
        return lines + exits(passage);
    }

private:
    QStringList exits(const Passage& passage)
    {
        QStringList lines;
        bool mayAllClose = true;
        for (const Choice& choice : passage.choices) {
            if (const Passage* target = m_book.find(choice.to)) {
                const auto parsed = m_scope.condition(choice.condition);
                const QString condition = parsed && !choice.condition.isEmpty() ? spell(*parsed) : QString();
                mayAllClose = mayAllClose && !condition.isEmpty();
                lines += choiceLine(choice.label.trimmed().isEmpty() ? choice.target : choice.label,
                                    m_knots[target->name], condition);
            }
        }
        if (mayAllClose) {
            // A choice without words is taken when no other is open. Running out of them is an error in ink.
            lines += lines.isEmpty() ? "-> END" : "+ -> END";
        }
        return lines;
    }

    QString spell(const Expression& expression) const
    {
        const auto nameOf = [this](const Expression& named) -> QString {
            // A knot's name stands for how often it has been entered.
            return named.kind == Expression::Kind::Visited ? '(' + m_knots[named.name] + " > 0)"
                                                           : m_variables[named.name];
        };
        return state::Spelling{.name = nameOf}(expression);
    }

    const Book& m_book;
    Scope m_scope;
    QHash<QString, QString> m_variables;
    QHash<QString, QString> m_knots;
};

} // namespace

class InkPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Result<ExportedBook> write(const Book& book, const Settings& /*settings*/) const override
    {
        Writer writer(book);
        QStringList lines = writer.opening();
        for (const Passage& passage : book.passages) {
            lines += writer.knot(passage);
        }
        return ExportedBook{(lines.join('\n') + '\n').toUtf8(), gamebook::lossesOfPlainStory(book) +
                                                                    state::mistakes(book) +
                                                                    state::secretsShown(book)};
    }
};

} // namespace plotloom

#include "ink_plugin.moc"
