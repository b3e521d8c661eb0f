#include "plugins/support/gamebook/references.h"

#include "model/core/tr.h"
#include "model/story/emphasis.h"

#include <QRegularExpression>

namespace plotloom::gamebook {
namespace {

using Piece = ShownText::Piece;
using Kind = Piece::Kind;

/// The number that a broken link had might now be another section's.
Run referenceTo(int number)
{
    return {number > 0 ? QString::number(number) : QString('?'), number};
}

/// The phrase has a %1 for the number.
Paragraph phrased(const char* source, int number, const QString& language)
{
    const QString phrase = inLanguage(language, source);
    return {Run{phrase.section("%1", 0, 0)}, referenceTo(number), Run{phrase.section("%1", 1)}};
}

/// For words that already hold the target's number, as "turn to 12" does. Otherwise empty.
Paragraph renumbered(const Piece& piece, int number)
{
    static const QRegularExpression digits(R"(\b\d+\b)");
    if (namesTarget(piece.text, piece.target) && (piece.kind == Kind::Mention || piece.target.toUInt() > 0)) {
        return {referenceTo(number)};
    }
    Paragraph runs;
    for (const QRegularExpressionMatch& match : digits.globalMatch(piece.text)) {
        if (namesTarget(match.capturedView(), piece.target)) {
            runs = {Run{piece.text.first(match.capturedStart())}, referenceTo(number),
                    Run{piece.text.sliced(match.capturedEnd())}};
        }
    }
    return runs;
}

/// A link that has a line to itself becomes a sentence.
Paragraph asSentence(const Piece& link, int number, const QString& language)
{
    const Paragraph own = renumbered(link, number);
    if (link.text.isEmpty() || own.size() == 1) {
        return phrased(QT_TRANSLATE_NOOP("Plotloom", "Turn to %1."), number, language);
    }
    if (!own.isEmpty()) {
        return own;
    }
    if (QStringView(u".!?…:").contains(link.text.back())) {
        return Paragraph{Run{link.text + ' '}} +
               phrased(QT_TRANSLATE_NOOP("Plotloom", "Turn to %1."), number, language);
    }
    return Paragraph{Run{link.text}} +
           phrased(QT_TRANSLATE_NOOP("Plotloom", ": turn to %1."), number, language);
}

Paragraph inRunningText(const Piece& piece, int number, const QString& language)
{
    if (piece.kind == Kind::Words) {
        return {Run{piece.text}};
    }
    if (piece.kind == Kind::ExternalLink) {
        return {Run{piece.text == piece.target ? piece.text : piece.text + " (" + piece.target + ')'}};
    }
    const Paragraph own = renumbered(piece, number);
    return own.isEmpty() ? Paragraph{Run{piece.text}} +
                               phrased(QT_TRANSLATE_NOOP("Plotloom", " (turn to %1)"), number, language)
                         : own;
}

/// Joins runs of plain text, and leaves single spaces between words and none around lines.
Paragraph tidied(const Paragraph& runs)
{
    static const QRegularExpression spaces(R"([^\S\n]+)");
    static const QRegularExpression lineEnd(R"( ?\n[ \n]*)");
    Paragraph joined;
    for (const Run& run : runs) {
        if (run.section == 0 && !joined.isEmpty() && joined.constLast().section == 0) {
            joined.last().text += run.text;
        } else {
            joined += run;
        }
    }
    for (Run& run : joined) {
        run.text.replace(spaces, " ").replace(lineEnd, "\n");
    }
    for (QString& first = joined.first().text; !first.isEmpty() && first.front().isSpace();) {
        first.remove(0, 1);
    }
    for (QString& last = joined.last().text; !last.isEmpty() && last.back().isSpace();) {
        last.chop(1);
    }
    joined.removeIf([](const Run& run) { return run.text.isEmpty(); });
    return joined;
}

/// Emphasis may start in one run and end in another, as in "*turn to 12*".
Paragraph withEmphasis(const Paragraph& plain)
{
    QString text;
    Paragraph letters;
    for (const Run& run : plain) {
        text += run.text;
        letters.insert(letters.size(), run.text.size(), Run{.section = run.section});
    }
    for (const Emphasised& emphasis : findEmphasis(text)) {
        const auto& [whole, marks] = emphasis;
        for (qsizetype i = whole.start; i < whole.end(); ++i) {
            letters[i].isMark |= i < whole.start + marks || i >= whole.end() - marks;
            letters[i].isItalic |= emphasis.isItalic();
            letters[i].isBold |= emphasis.isBold();
        }
    }
    const auto lookOf = [](const Run& run) {
        return std::tie(run.section, run.isItalic, run.isBold, run.isMark);
    };
    Paragraph runs;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (runs.isEmpty() || lookOf(runs.constLast()) != lookOf(letters.at(i))) {
            runs += letters.at(i);
        }
        runs.last().text += text.at(i);
    }
    return runs;
}

bool isListOfChoices(const ShownText::Line& line)
{
    return isOnlyLinks(line) && std::ranges::none_of(line, [](const Piece& piece) {
               const bool hasNumber = std::ranges::any_of(piece.text, [](QChar c) { return c.isDigit(); });
               return piece.kind == Kind::ExternalLink || piece.kind == Kind::Mention ||
                      (piece.kind == Kind::Words && hasNumber);
           });
}

} // namespace

QList<Paragraph> paragraphsOf(const QList<ShownText::Line>& lines, const QHash<QString, int>& numbers,
                              const QString& language)
{
    QList<Paragraph> paragraphs(1);
    for (const ShownText::Line& line : lines) {
        const bool isChoices = isListOfChoices(line);
        for (const Piece& piece : line) {
            const int number = numbers.value(piece.target);
            if (!isChoices) {
                paragraphs.last() += inRunningText(piece, number, language);
            } else if (piece.kind != Kind::Words) {
                paragraphs.append(asSentence(piece, number, language));
            }
        }
        if (isChoices || line.isEmpty()) {
            paragraphs.emplaceBack();
        } else {
            paragraphs.last() += Run{"\n"};
        }
    }
    QList<Paragraph> kept;
    for (const Paragraph& paragraph : std::as_const(paragraphs)) {
        if (const Paragraph runs = paragraph.isEmpty() ? paragraph : tidied(paragraph); !runs.isEmpty()) {
            kept.append(withEmphasis(runs));
        }
    }
    return kept;
}

} // namespace plotloom::gamebook
