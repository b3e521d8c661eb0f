#include "model/prose/furniture.h"

#include "model/prose/numerals.h"
#include "model/prose/spans.h"

#include <QRegularExpression>

namespace plotloom::prose {
namespace {

constexpr qsizetype edgeLines = 2;
constexpr qsizetype longestLine = 120;
constexpr qsizetype fewestPages = 3;

using Groups = QMap<QString, QList<qsizetype>>;

/// "t" for a line at the top of its page, "b" at the bottom, and both on a short page.
QString edgesOf(const QList<Line>& lines, qsizetype i)
{
    const auto isOffPage = [&](qsizetype other) {
        return other < 0 || other >= lines.size() || lines[other].page != lines[i].page;
    };
    return QString(isOffPage(i - edgeLines) ? "t" : "") + (isOffPage(i + edgeLines) ? "b" : "");
}

bool isRule(QStringView line)
{
    return line.size() >= 10 &&
           std::ranges::all_of(line, [](QChar c) { return QStringView(u"-_=─━═").contains(c); });
}

/// Groups the lines at the pages' edges that have the same words and either no number, the same number or
/// one that keeps step with the page.
void groupLine(const QString& words, const Line& line, qsizetype index, QChar edge, Groups& numbered,
               Groups& repeated)
{
    static const QRegularExpression number(R"((?<!\d)\d{1,4}(?!\d))");
    // Gamebooks name the sections of a page, as in "Title · 4–6". A bare last number may be a heading's.
    static const QRegularExpression sections(R"((?:· \d{1,4}(?:–\d{1,4})?|\d{1,4}–\d{1,4})$)");
    const QString letters = Phrasebook::wordsOf(words).join(' ');
    if (!letters.isEmpty()) {
        repeated[edge + words.simplified().replace(sections, "#")] += index;
    }
    for (const QRegularExpressionMatch& match : number.globalMatch(words)) {
        QList<qsizetype>& group =
            numbered[edge + letters + ' ' + QString::number(match.capturedView().toInt() - line.page)];
        if (!group.endsWith(index)) {
            group += index;
        }
    }
}

/// "The End" closes many a page, and so do "Turn to 12" and "Go on to the next page".
bool isStory(const QString& line, const Phrasebook& phrasebook)
{
    const QStringList words = Phrasebook::wordsOf(line);
    return phrasebook.has(Phrasebook::List::Endings, words.join(' ')) ||
           phrasebook.has(Phrasebook::List::NextPage, words.mid(words.size() - 2).join(' ')) ||
           std::ranges::any_of(findNumerals(line, phrasebook), &Numeral::isPlainReference);
}

} // namespace

Furniture findFurniture(QStringView text, const QList<Line>& lines, const Phrasebook& phrasebook)
{
    Groups numbered;
    Groups repeated;
    QMap<qsizetype, bool> isPageNumber;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QStringView words = textAt(text, lines[i].span);
        const QString edges = edgesOf(lines, i);
        if (isRule(words)) {
            isPageNumber[i] = false;
        } else if (!edges.isEmpty() && words.size() <= longestLine &&
                   !isStory(words.toString(), phrasebook)) {
            for (const QChar edge : edges) {
                groupLine(words.toString(), lines[i], i, edge, numbered, repeated);
            }
        }
    }
    const qsizetype pages = lines.isEmpty() ? 0 : lines.last().page + 1;
    const auto take = [&](const QList<qsizetype>& group, qsizetype enough, bool areNumbers) {
        for (const qsizetype line :
             group.size() >= std::max(fewestPages, enough) ? group : QList<qsizetype>()) {
            isPageNumber[line] = areNumbers;
        }
    };
    // Headers may differ between left and right pages. A sentence must be on nearly all.
    for (const auto& [key, group] : repeated.asKeyValueRange()) {
        take(group, isClosed(key) ? pages * 3 / 4 + 1 : pages / 3, false);
    }
    for (const QList<qsizetype>& group : std::as_const(numbered)) {
        take(group, pages / 3, true);
    }
    Furniture furniture;
    for (const auto& [line, isNumber] : isPageNumber.asKeyValueRange()) {
        (isNumber ? furniture.pageNumbers : furniture.decoration) += lines[line].span;
    }
    return furniture;
}

} // namespace plotloom::prose
