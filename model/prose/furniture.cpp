#include "model/prose/furniture.h"

#include "model/prose/phrasebook.h"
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
    const QString letters = Phrasebook::wordsOf(words).join(' ');
    if (!letters.isEmpty()) {
        repeated[edge + words.simplified()] += index;
    }
    for (const QRegularExpressionMatch& match : number.globalMatch(words)) {
        QList<qsizetype>& group =
            numbered[edge + letters + ' ' + QString::number(match.capturedView().toInt() - line.page)];
        if (!group.endsWith(index)) {
            group += index;
        }
    }
}

} // namespace

Furniture findFurniture(QStringView text, const QList<Line>& lines)
{
    Groups numbered;
    Groups repeated;
    QMap<qsizetype, bool> isPageNumber;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QStringView words = textAt(text, lines[i].span);
        if (isRule(words)) {
            isPageNumber[i] = false;
        } else if (words.size() <= longestLine) {
            for (const QChar edge : edgesOf(lines, i)) {
                groupLine(words.toString(), lines[i], i, edge, numbered, repeated);
            }
        }
    }
    const qsizetype pages = lines.isEmpty() ? 0 : lines.last().page + 1;
    // Headers may differ between left and right pages.
    const qsizetype enough = std::max(fewestPages, pages / 3);
    for (const auto& [key, group] : repeated.asKeyValueRange()) {
        // "The End" closes many a page, and so does a sentence such as "Go on to the next page."
        const QStringView words = QStringView(key).sliced(1);
        const QString letters = Phrasebook::wordsOf(words).join(' ');
        const Phrasebook& phrasebook = Phrasebook::builtIn();
        const bool isStory = phrasebook.has(Phrasebook::List::Endings, letters) ||
                             phrasebook.has(Phrasebook::List::Verbs, letters.section(' ', 0, 0)) ||
                             (isClosed(words) && group.size() * 4 < pages * 3);
        for (const qsizetype line : group.size() >= enough && !isStory ? group : QList<qsizetype>()) {
            isPageNumber[line] = false;
        }
    }
    for (const QList<qsizetype>& group : std::as_const(numbered)) {
        for (const qsizetype line : group.size() >= enough ? group : QList<qsizetype>()) {
            isPageNumber[line] = true;
        }
    }
    Furniture furniture;
    for (const auto& [line, isNumber] : isPageNumber.asKeyValueRange()) {
        (isNumber ? furniture.pageNumbers : furniture.decoration) += lines[line].span;
    }
    return furniture;
}

} // namespace plotloom::prose
