#include "model/prose/recogniser.h"

#include "model/prose/heading_sequence.h"
#include "model/prose/references.h"
#include "model/prose/refusal.h"
#include "model/prose/spans.h"

namespace plotloom {

using namespace prose;

Result<ImportedBooks> recogniseProse(const Manuscript& manuscript, const Settings& settings,
                                     Progress& progress)
{
    const auto phrasebook = Phrasebook::fromSettings(settings);
    if (!phrasebook) {
        return failure(phrasebook);
    }
    const QList<Line> lines = linesOf(manuscript.text, manuscript.pageStarts);
    const Furniture furniture = findFurniture(manuscript.text, lines);
    Draft draft{.path = manuscript.path,
                .title = manuscript.title,
                .text = manuscript.text,
                .phrasebook = *phrasebook};
    draft.furniture = furniture.pageNumbers + furniture.decoration;
    QString text = manuscript.text;
    for (const TextSpan& piece : std::as_const(draft.furniture)) {
        overwrite(text, piece, ' ');
    }
    const QList<Numeral> numerals = findNumerals(text, **phrasebook);
    const Headings headings =
        chooseHeadings(findHeadingCandidates(manuscript, text, lines, furniture, numerals, **phrasebook),
                       numerals, progress);
    if (!progress.report(1, 2)) {
        return cancelled();
    }
    std::ranges::copy_if(headings.marks, std::back_inserter(draft.marks), &Mark::isAccepted);
    std::ranges::sort(draft.furniture, {}, &TextSpan::start);
    QList<Mark> references;
    if (draft.marks.size() > 1) {
        if (manuscript.mayBeWrapped) {
            draft.wraps = findWraps(text, linesOf(text, manuscript.pageStarts));
        }
        for (const Mark& heading : std::as_const(draft.marks)) {
            overwrite(text, heading.span, '.');
        }
        references = findReferences(manuscript, findNumerals(text, **phrasebook), draft.marks, {});
    }
    if (std::ranges::none_of(references, &Mark::isAccepted)) {
        return failure(
            "no-sections", manuscript.path,
            Tr::tr(
                "No numbered sections that lead to each other were found, so this is not a branching book."),
            Tr::tr("Put each section's number on a line of its own, and write references such as “turn to "
                   "12”."));
    }
    if (draft.title.isEmpty() && lines.first().span.end() < draft.marks.first().span.start) {
        draft.title = excerpt(textAt(text, lines.first().span).toString().simplified());
    }
    draft.marks += references;
    std::ranges::sort(draft.marks, {}, [](const Mark& mark) { return mark.span.start; });
    return ImportedBooks{.books = {buildBook(draft)}, .draft = draft};
}

} // namespace plotloom
