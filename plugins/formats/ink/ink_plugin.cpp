#include "model/extension/book_format.h"
#include "model/story/shown_text.h"
#include "plugins/support/gamebook/losses.h"

#include <QRegularExpression>
#include <QSet>

namespace plotloom {
namespace {

using Knots = QHash<PassageId, QString>;

/// One line of text that ink shows as it is.
QString escapeInk(const QString& line)
{
    // Comments are removed before escapes are read, so it is the second character of // and /* that needs
    // one.
    static const QRegularExpression special(R"(([\\{}\[\]|#]|(?<=/)[/*]|-(?=>)|<(?=[->])|)"
                                            R"(\A[-*+=~(]|\A(?=VAR|CONST|LIST|INCLUDE|EXTERNAL|TODO).))");
    return line.simplified().replace(special, R"(\\1)");
}

Knots nameKnots(const Book& book)
{
    static const QRegularExpression accents(R"(\p{M}|['’])");
    static const QRegularExpression others("[^a-z0-9]+");
    static const QSet<QString> keywords{"true", "false", "not", "return", "else",  "temp", "function",
                                        "and",  "or",    "mod", "has",    "hasnt", "ref"};
    Knots knots;
    QHash<QString, int> uses;
    for (const Passage& passage : book.passages) {
        QString name = passage.name.normalized(QString::NormalizationForm_KD).toLower().remove(accents);
        name = name.replace(others, " ").trimmed().replace(' ', '_');
        if (name.isEmpty() || name.front().isDigit() || keywords.contains(name)) {
            name.prepend(name.isEmpty() ? "passage" : "passage_");
        }
        // No name has two underscores in a row, so a numbered one is never taken.
        const int use = ++uses[name];
        knots[passage.id] = use == 1 ? name : name + "__" + QString::number(use);
    }
    return knots;
}

QString choiceLine(const QString& label, const QString& knot)
{
    // Sticky, since a story may loop back and offer it again.
    return "+ [" + escapeInk(label) + "] -> " + knot;
}

QStringList knotOf(const Book& book, const Passage& passage, const Knots& knots)
{
    QStringList lines{"", "=== " + knots[passage.id] + " ==="};
    const ShownText shown = shownText(passage, markupOf(book));
    for (const QString& line : shown.prose().split('\n', Qt::SkipEmptyParts)) {
        lines += escapeInk(line);
    }
    const qsizetype proseLines = lines.size();
    for (const Choice& choice : passage.choices) {
        if (book.find(choice.to)) {
            lines +=
                choiceLine(choice.label.trimmed().isEmpty() ? choice.target : choice.label, knots[choice.to]);
        }
    }
    if (lines.size() == proseLines) {
        lines += "-> END";
    }
    return lines;
}

QStringList openingOf(const Book& book, const Knots& knots)
{
    QStringList lines{"// " + book.name.simplified()};
    for (const Note& note : book.notes) {
        if (gamebook::isReadingMatter(note)) {
            lines += "//";
            for (const QString& line : (note.name + ":\n" + note.text).split('\n')) {
                lines += ("// " + line).simplified();
            }
        }
    }
    lines += "";
    if (book.starts.size() < 2) {
        lines += "-> " + knots.value(book.starts.value(0, book.passages.value(0).id), "END");
        return lines;
    }
    for (const PassageId start : book.starts) {
        lines += choiceLine(book.nameOf(start), knots.value(start, "END"));
    }
    return lines;
}

} // namespace

class InkPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Result<ExportedBook> write(const Book& book, const Settings& /*settings*/) const override
    {
        const Knots knots = nameKnots(book);
        QStringList lines = openingOf(book, knots);
        for (const Passage& passage : book.passages) {
            lines += knotOf(book, passage, knots);
        }
        return ExportedBook{(lines.join('\n') + '\n').toUtf8(), gamebook::lossesOfPlainStory(book)};
    }
};

} // namespace plotloom

#include "ink_plugin.moc"
