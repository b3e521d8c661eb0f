#include "model/prose/kept_emphasis.h"

#include "model/prose/spans.h"

#include <map>
#include <ranges>

namespace plotloom::prose {
namespace {

QList<TextSpan> within(const QList<TextSpan>& spans, TextSpan whole)
{
    return {std::ranges::lower_bound(spans, whole.start, {}, &TextSpan::start),
            std::ranges::lower_bound(spans, whole.end(), {}, &TextSpan::start)};
}

/// Stars that stood within a word, or on different lines, would be shown as stars.
bool canBeMarked(const QString& text, TextSpan words)
{
    const auto isWordy = [&](qsizetype i) {
        return i >= 0 && i < text.size() &&
               (text[i].isLetterOrNumber() || QStringView(u"*_\\").contains(text[i]));
    };
    return words.length > 0 && !textAt(text, words).contains('\n') && !isWordy(words.start - 1) &&
           !isWordy(words.end());
}

} // namespace

PassageText withEmphasis(PassageText flowed, const Draft& draft, TextSpan span)
{
    std::map<qsizetype, qsizetype> stars;
    for (const auto& [all, count] : {std::pair(&draft.italic, 1), std::pair(&draft.bold, 2)}) {
        const QList<TextSpan> spans = within(*all, span);
        const PassageText found = spans.isEmpty() ? PassageText() : reflow(draft, span, spans);
        for (const TextSpan& words : found.mentions) {
            if (found.text == flowed.text && canBeMarked(flowed.text, words)) {
                stars[words.start] += count;
                stars[words.end()] += count;
            }
        }
    }
    for (const auto& [offset, count] : stars | std::views::reverse) {
        flowed.text.insert(offset, QString(count, '*'));
        for (TextSpan& mention : flowed.mentions) {
            mention.length += mention.start < offset && offset < mention.end() ? count : 0;
            mention.start += mention.start >= offset ? count : 0;
        }
    }
    return flowed;
}

} // namespace plotloom::prose
