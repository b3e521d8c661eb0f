#include "model/prose/numbered_sections.h"

#include "model/prose/heading_sequence.h"
#include "model/prose/lost_headings.h"
#include "model/prose/marks.h"
#include "model/prose/named_sections.h"
#include "model/prose/outer_matter.h"
#include "model/prose/references.h"
#include "model/prose/run_on_pages.h"
#include "model/prose/spans.h"
#include "model/prose/starts.h"

namespace plotloom::prose {
namespace {

/// Stands in for a heading, so that no phrase is read across one.
constexpr QChar barrier = '|';

QString blanked(QString text, const QList<TextSpan>& spans)
{
    for (const TextSpan& span : spans) {
        overwrite(text, span, ' ');
    }
    return text;
}

/// The section whose heading stands at each anchor.
QHash<QString, QString> sectionsByAnchor(const Manuscript& manuscript, const QString& text,
                                         const QList<Mark>& headings)
{
    QHash<QString, QString> sections;
    qsizetype offset = 0;
    for (const auto& anchor : manuscript.anchors) {
        offset = skipSpaces(text, std::max(offset, anchor.offset));
        const qsizetype section = sectionAt(headings, offset);
        // An anchor may also follow its heading.
        if (section >= 0 && (offset - headings[section].span.end() < 10) && !sections.contains(anchor.id)) {
            sections[anchor.id] = headings[section].name;
        }
    }
    return sections;
}

/// A printed number counts for more than the link beneath it, since it is what a reader on paper follows.
QList<Mark> hyperlinkReferences(const Manuscript& manuscript, const QString& text,
                                const QList<Numeral>& numerals, const QList<Mark>& headings)
{
    const QHash<QString, QString> sections = sectionsByAnchor(manuscript, text, headings);
    QSet<QString> names;
    for (const Mark& heading : headings) {
        names += heading.name;
    }
    QList<Mark> references;
    for (const auto& link : manuscript.hyperlinks) {
        const QString target = sections.value(link.target);
        const Numeral* numeral = findOverlap(numerals, link.span, &Numeral::span);
        const QString number = numeral ? numeral->number.name() : QString();
        const bool isBare = numeral && !hasLetter(textAt(text, link.span));
        const bool isWorded = numeral && (numeral->isPlainReference() ||
                                          (numeral->lead.cue == Cue::Likely && names.contains(number)));
        if (numeral && (number == target || isBare || isWorded)) {
            if (references.isEmpty() || references.last().span != numeral->span) {
                references +=
                    {Mark::Kind::Reference, numeral->span, number, true,
                     names.contains(number) ? QString() : Tr::tr("The book has no section %1.").arg(number)};
            }
        } else if (!target.isEmpty() && !findOverlap(references, link.span, &Mark::span) &&
                   !textAt(text, link.span).trimmed().isEmpty()) {
            references += {Mark::Kind::Reference, link.span, target};
        }
    }
    return references;
}

/// Adds the page numbers that were found by counting, and takes out those that are headings.
void settleFurniture(Draft& draft, const Furniture& furniture, const Headings& headings)
{
    draft.furniture = furniture.pageNumbers + furniture.decoration + headings.pageNumbers;
    draft.furniture.removeIf([&](TextSpan piece) { return findOverlap(headings.marks, piece, &Mark::span); });
    std::ranges::sort(draft.furniture, {}, &TextSpan::start);
}

} // namespace

void markNumberedSections(Draft& draft, const Manuscript& manuscript, const QList<Line>& lines,
                          Progress& progress)
{
    const Phrasebook& phrasebook = *draft.phrasebook;
    const Furniture furniture = findFurniture(manuscript.text, lines, phrasebook);
    QString text = blanked(manuscript.text, furniture.pageNumbers + furniture.decoration);
    QList<Numeral> numerals = findNumerals(text, phrasebook);
    if (!progress.report(1, 4)) {
        return;
    }
    const Headings chosen = chooseHeadings(
        findHeadingCandidates(manuscript, text, lines, furniture, numerals, phrasebook), numerals, progress);
    settleFurniture(draft, furniture, chosen);
    draft.marks = acceptedMarks(chosen.marks, Mark::Kind::Heading);
    if (!progress.report(2, 4) || draft.marks.size() < (chosen.areMarkedUp ? 1 : 2)) {
        return;
    }
    text = blanked(manuscript.text, draft.furniture);
    for (const Mark& heading : std::as_const(draft.marks)) {
        overwrite(text, heading.span, barrier);
    }
    numerals = findNumerals(text, phrasebook);
    if (!chosen.areMarkedUp) {
        mergeMarks(draft.marks, findLostHeadings(text, draft.marks, numerals, phrasebook));
    }
    if (!progress.report(3, 4)) {
        return;
    }
    const QList<Mark> headings = draft.marks;
    const QList<Mark> hyperlinks = hyperlinkReferences(manuscript, text, numerals, headings);
    mergeMarks(draft.marks, hyperlinks);
    mergeMarks(draft.marks, findReferences(manuscript, numerals, headings, hyperlinks));
    mergeMarks(draft.marks, findNextPageReferences(text, headings, phrasebook));
    mergeMarks(draft.marks, findNamedSections(text, lines, headings, phrasebook));
    mergeMarks(draft.marks, chosen.marks);
    keepOnlyStarts(draft);
    if (chosen.arePages) {
        joinRunOnPages(draft);
    }
    findBackMatter(draft, manuscript, lines);
}

} // namespace plotloom::prose
