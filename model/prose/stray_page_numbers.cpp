#include "model/prose/stray_page_numbers.h"

#include "model/prose/rising_sequence.h"

namespace plotloom::prose {

QList<qsizetype> strayPageNumbers(const QList<HeadingCandidate>& candidates, const QList<qsizetype>& headings)
{
    QList<qsizetype> strays;
    QList<Step> steps;
    for (qsizetype i = 0; i < candidates.size(); ++i) {
        const HeadingCandidate& candidate = candidates[i];
        const HeadingStyle& style = candidate.style;
        if (style.isPageNumber) {
            return {};
        }
        const bool closesSentence = style.shape.endsWith('.') || style.shape == "9)";
        if (!style.runsOn && !style.isMarkedUp && !closesSentence &&
            !std::ranges::binary_search(headings, i)) {
            strays += i;
            steps += {candidate.number.value, candidate.followsCue ? 0.3 : 1};
        }
    }
    QList<qsizetype> pages = bestRisingSequence(steps, 1.1);
    for (qsizetype& page : pages) {
        page = strays[page];
    }
    // A table's rows count up too, but stand close together.
    constexpr qsizetype shortestPage = 150;
    const bool isPaging =
        pages.size() >= 3 && candidates[pages.last()].span.start - candidates[pages.first()].span.start >
                                 shortestPage * pages.size();
    return isPaging ? pages : QList<qsizetype>();
}

} // namespace plotloom::prose
