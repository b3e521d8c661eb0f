#include "model/prose/lines.h"

#include "model/prose/spans.h"

namespace plotloom::prose {
namespace {

constexpr qsizetype widestWrap = 200;
constexpr qsizetype narrowestWrap = 25;

bool isBlank(QChar c)
{
    return c.isSpace() || c.category() == QChar::Other_Control;
}

bool continuesOn(QStringView text, const Line& line, const Line& next, qsizetype width)
{
    const QStringView words = textAt(text, line.span);
    const QStringView nextWords = textAt(text, next.span);
    const bool isAdjacent = next.blanksBefore == 0;
    if (!isClosed(words) && nextWords.front().isLower()) {
        return isAdjacent || next.page != line.page || words.size() > width / 2;
    }
    const bool isRow = words.contains(u"    ") || words.contains('\t');
    if ((!isAdjacent && (next.page == line.page || isClosed(words))) || isRow ||
        QStringView(u"•*-–—").contains(nextWords.front())) {
        return false;
    }
    const qsizetype space = nextWords.indexOf(' ');
    const qsizetype filled = line.indent + words.size() + 1 + (space < 0 ? nextWords.size() : space);
    // Proportional type makes full lines differ in length.
    if (!isClosed(words) && !words.back().isDigit()) {
        return filled * 10 > width * 7;
    }
    return filled * 10 > width * 9 && next.indent <= line.indent + 1;
}

} // namespace

QList<Line> linesOf(QStringView text, const QList<qsizetype>& pageStarts)
{
    QList<Line> lines;
    int blanks = 1;
    int page = 0;
    for (qsizetype next = 0; next < text.size();) {
        qsizetype start = next;
        qsizetype end = text.indexOf('\n', start);
        end = end < 0 ? text.size() : end;
        next = end + 1;
        int indent = 0;
        for (; start < end && isBlank(text[start]); ++start) {
            indent += text[start] == '\t' ? 8 : int(text[start] != '\f');
        }
        while (end > start && isBlank(text[end - 1])) {
            --end;
        }
        while (page + 1 < pageStarts.size() && pageStarts[page + 1] <= start) {
            ++page;
        }
        if (start == end) {
            ++blanks;
        } else {
            lines += {between(start, end), indent, std::exchange(blanks, 0), page};
        }
    }
    return lines;
}

qsizetype usualWidth(const QList<Line>& lines)
{
    QList<qsizetype> widths;
    for (const Line& line : lines) {
        if (line.span.length >= narrowestWrap) {
            widths += line.indent + line.span.length;
        }
    }
    if (widths.isEmpty()) {
        return widestWrap;
    }
    const auto usual = widths.begin() + widths.size() * 4 / 5;
    std::nth_element(widths.begin(), usual, widths.end());
    return *usual;
}

bool isClosed(QStringView text)
{
    while (!text.isEmpty() &&
           (text.back().isSpace() || QStringView(u"\"'’‘”“»«›‹)]*_").contains(text.back()))) {
        text.chop(1);
    }
    return !text.isEmpty() && QStringView(u".!?…:").contains(text.back());
}

bool looksWrapped(QStringView text, const QList<Line>& lines)
{
    constexpr qsizetype fewestBreaks = 10;
    qsizetype breaks = 0;
    for (qsizetype i = 0; i + 1 < lines.size(); ++i) {
        const bool stopsShort =
            lines[i].span.length > 2 * narrowestWrap && !isClosed(textAt(text, lines[i].span));
        breaks +=
            stopsShort && lines[i + 1].blanksBefore > 0 && text[lines[i + 1].span.start].isLower() ? 1 : 0;
    }
    return breaks >= std::max(fewestBreaks, lines.size() / 5);
}

QList<qsizetype> findWraps(QStringView text, const QList<Line>& lines)
{
    const qsizetype width = usualWidth(lines);
    QList<qsizetype> wraps;
    QList<qsizetype> withinSentences;
    for (qsizetype i = 0; i + 1 < lines.size(); ++i) {
        if (continuesOn(text, lines[i], lines[i + 1], width)) {
            wraps += text.indexOf('\n', lines[i].span.end());
            const QStringView words = textAt(text, lines[i].span);
            if (!isClosed(words) && !words.back().isDigit()) {
                withinSentences += wraps.last();
            }
        }
    }
    const bool isWrapped = width < widestWrap && withinSentences.size() * 2 >= wraps.size();
    return isWrapped ? wraps : withinSentences;
}

} // namespace plotloom::prose
