#include "model/prose/outer_matter.h"

#include "model/prose/marks.h"
#include "model/prose/passage_text.h"
#include "model/prose/phrasebook.h"
#include "model/prose/spans.h"

namespace plotloom::prose {
namespace {

constexpr qsizetype longestTitle = 80;

bool opensBackMatter(QStringView line, const Phrasebook& phrasebook)
{
    const QStringList words = Phrasebook::wordsOf(line.left(longestTitle));
    return line.size() < longestTitle && !line.front().isLower() && !line.endsWith('.') &&
           (phrasebook.has(Phrasebook::List::BackMatter, words.join(' ')) ||
            phrasebook.has(Phrasebook::List::BackMatter, words.value(0)));
}

} // namespace

void findBackMatter(Draft& draft, const Manuscript& manuscript, const QList<Line>& lines)
{
    const TextSpan last = acceptedMarks(draft.marks, Mark::Kind::Heading).last().span;
    const auto* lastMarkedUp = findOverlap(manuscript.headings, last, &Manuscript::Heading::span);
    for (qsizetype i = 1; i < lines.size(); ++i) {
        const Line& line = lines[i];
        const TextSpan previous = lines[i - 1].span;
        if (previous.end() <= last.end() || findOverlap(draft.furniture, line.span)) {
            continue;
        }
        const QStringView words = textAt(draft.text, line.span);
        const QStringView before = textAt(draft.text, previous);
        const auto* markedUp = findOverlap(manuscript.headings, line.span, &Manuscript::Heading::span);
        const bool isPeer = markedUp && (!lastMarkedUp || markedUp->level <= lastMarkedUp->level);
        const bool followsTheEnd =
            draft.phrasebook->has(Phrasebook::List::Endings,
                                  Phrasebook::wordsOf(before.left(longestTitle)).join(' ')) &&
            !findOverlap(draft.marks, between(line.span.start, draft.text.size()), &Mark::span);
        if ((isPeer || followsTheEnd || opensBackMatter(words, *draft.phrasebook)) &&
            !readsAsEnding(words, *draft.phrasebook)) {
            draft.noteStarts += line.span.start;
            draft.marks.removeIf([&](const Mark& mark) { return mark.span.start >= line.span.start; });
            return;
        }
    }
}

QString titleOf(const Manuscript& manuscript, const QList<Line>& lines, qsizetype end)
{
    const auto first = std::ranges::find_if(lines, [&](const Line& line) {
        return hasLetter(textAt(manuscript.text, line.span)) ||
               findOverlap(manuscript.headings, line.span, &Manuscript::Heading::span);
    });
    if (first == lines.end() || first->span.end() > end) {
        return {};
    }
    if (const auto* heading = findOverlap(manuscript.headings, first->span, &Manuscript::Heading::span)) {
        return textAt(manuscript.text, heading->span).toString().simplified();
    }
    QString title = textAt(manuscript.text, first->span).toString().section("    ", 0, 0);
    const auto next = std::next(first);
    const QString lastWord = title.section(' ', -1);
    // "Legacy of the", and the rest below.
    if (next != lines.end() && next->blanksBefore == 0 && next->span.end() <= end && lastWord.size() <= 3 &&
        lastWord.isLower() && !isClosed(title)) {
        title += ' ' + textAt(manuscript.text, next->span).toString();
    }
    title = title.simplified();
    const bool runsOn =
        next != lines.end() && next->blanksBefore == 0 && title.size() * 4 > usualWidth(lines) * 3;
    const bool isSentence = runsOn || ((title.endsWith('.') || title.endsWith(',')) && title.count(' ') > 2);
    return title.size() > longestTitle || isSentence ? QString() : title;
}

} // namespace plotloom::prose
