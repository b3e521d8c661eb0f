#include "model/prose/recogniser.h"

#include "model/prose/hyphenation.h"
#include "model/prose/linked_sections.h"
#include "model/prose/loose_start.h"
#include "model/prose/marks.h"
#include "model/prose/numbered_sections.h"
#include "model/prose/outer_matter.h"
#include "model/prose/phrasebook.h"
#include "model/prose/refusal.h"
#include "model/prose/section_tally.h"
#include "model/prose/spans.h"
#include "model/prose/wording.h"
#include "model/story/passage_limit.h"
#include "model/story/tags.h"

namespace plotloom {
namespace {

using namespace prose;

bool hasTooManySections(const Manuscript& manuscript)
{
    SectionTally tally;
    tally.addLines(manuscript.text);
    for (const Manuscript::Heading& heading : manuscript.headings) {
        tally.addHeading(heading.level);
    }
    return tally.isPastLimit();
}

/// How many references lead from one section to another.
qsizetype countLinks(const Draft& draft)
{
    const QList<Mark> headings = acceptedMarks(draft.marks, Mark::Kind::Heading);
    QSet<QString> names;
    for (const Mark& heading : headings) {
        names += heading.name;
    }
    return std::ranges::count_if(
        acceptedMarks(draft.marks, Mark::Kind::Reference), [&](const Mark& reference) {
            const qsizetype section = sectionAt(headings, reference.span.start);
            return section >= 0 && names.contains(reference.name) && headings[section].name != reference.name;
        });
}

/// An essay with numbered chapters may refer to one now and then, but a gamebook does so all the time.
bool branches(const Draft& draft)
{
    const QList<Mark> references = acceptedMarks(draft.marks, Mark::Kind::Reference);
    return countLinks(draft) * 5 >= acceptedMarks(draft.marks, Mark::Kind::Heading).size() &&
           countLinks(draft) > 0 &&
           std::ranges::any_of(references, [](const Mark& reference) { return reference.doubt.isEmpty(); });
}

/// Hyperlinks that all say "turn to 12" make a gamebook, however few they are.
bool linksByNumber(const Draft& draft, const Manuscript& manuscript)
{
    const QList<Mark> references = acceptedMarks(draft.marks, Mark::Kind::Reference);
    return !manuscript.hyperlinks.isEmpty() &&
           std::ranges::all_of(manuscript.hyperlinks, [&](const Manuscript::Hyperlink& link) {
               const Mark* reference = findOverlap(references, link.span, &Mark::span);
               return reference && reference->doubt.isEmpty() &&
                      textAt(draft.text, link.span) == reference->name &&
                      leadOf(draft.text, link.span.start, *draft.phrasebook).cue == Cue::Phrase;
           });
}

void markWraps(Draft& draft, const Manuscript& manuscript, const QList<Line>& lines)
{
    draft.wraps = manuscript.wraps;
    if (!manuscript.mayBeWrapped && !looksWrapped(manuscript.text, lines)) {
        return;
    }
    QString text = manuscript.text;
    for (const TextSpan& piece : draft.furniture) {
        overwrite(text, piece, ' ');
    }
    draft.wraps += findWraps(text, linesOf(text, manuscript.pageStarts));
    std::ranges::sort(draft.wraps);
    draft.furniture += findDividingHyphens(text, draft.wraps);
    std::ranges::sort(draft.furniture, {}, &TextSpan::start);
}

Diagnostics secretSections(const Book& book, const QString& path)
{
    QStringList names;
    for (const Passage& passage : book.passages) {
        if (passage.tags.contains(pinnedTag)) {
            names += passage.name;
        }
    }
    if (names.isEmpty()) {
        return {};
    }
    return {warning("secret-sections", path,
                    Tr::tr("These sections have no reference to them, so their numbers are pinned: %1.")
                        .arg(listSome(names)),
                    Tr::tr("If readers work these numbers out, add a choice that leads to each."))};
}

} // namespace

Result<ImportedBooks> recogniseProse(const Manuscript& manuscript, const Settings& settings,
                                     Progress& progress)
{
    const auto phrasebook = Phrasebook::fromSettings(settings);
    if (!phrasebook) {
        return failure(phrasebook);
    }
    if (hasTooManySections(manuscript)) {
        return tooManyPassages(manuscript.path);
    }
    const QList<Line> lines = linesOf(manuscript.text, manuscript.pageStarts);
    Draft linked{.path = manuscript.path,
                 .title = manuscript.title.simplified(),
                 .text = manuscript.text,
                 .pageStarts = manuscript.isPaged ? manuscript.pageStarts : QList<qsizetype>(),
                 .origins = manuscript.origins,
                 .italic = manuscript.keepsEmphasis ? manuscript.italic : QList<TextSpan>(),
                 .bold = manuscript.keepsEmphasis ? manuscript.bold : QList<TextSpan>(),
                 .phrasebook = *phrasebook};
    Draft numbered = linked;
    markLinkedSections(linked, manuscript);
    const qsizetype hyperlinks = countLinks(linked);
    if (!manuscript.hasLooseParts || hyperlinks == 0) {
        markNumberedSections(numbered, manuscript, lines, progress);
    }
    if (!progress.report(1, 1)) {
        return cancelled();
    }
    const qsizetype sections = acceptedMarks(numbered.marks, Mark::Kind::Heading).size();
    // A few stray hyperlinks do not outweigh a long run of numbers.
    const bool isNumbered = (branches(numbered) && countLinks(numbered) * 2 >= hyperlinks) ||
                            (hyperlinks > 0 && sections > 10 * hyperlinks) ||
                            linksByNumber(numbered, manuscript);
    if (!isNumbered && hyperlinks == 0) {
        return refusal(manuscript, lines, sections);
    }
    Draft& draft = isNumbered ? numbered : linked;
    markWraps(draft, manuscript, lines);
    if (manuscript.hasLooseParts && !isNumbered) {
        chooseLooseStart(draft);
    } else if (draft.title.isEmpty() && !manuscript.hasLooseParts) {
        draft.title =
            titleOf(manuscript, lines, acceptedMarks(draft.marks, Mark::Kind::Heading).first().span.start);
    }
    if (draft.phrasebook->has(Phrasebook::List::FrontMatter, Phrasebook::wordsOf(draft.title).join(' '))) {
        draft.title.clear();
    }
    const Book book = buildBook(draft);
    return ImportedBooks{{book}, isNumbered ? secretSections(book, draft.path) : Diagnostics(), draft};
}

} // namespace plotloom
