#include "model/prose/run_on_pages.h"

#include "model/prose/marks.h"
#include "model/prose/passage_text.h"
#include "model/prose/spans.h"
#include "model/prose/wording.h"

#include <QRegularExpression>

namespace plotloom::prose {

QList<Mark> findNextPageReferences(const QString& text, const QList<Mark>& headings,
                                   const Phrasebook& phrasebook)
{
    QStringList phrases = phrasebook.entries(Phrasebook::List::NextPage).values();
    phrases.sort();
    const QRegularExpression pattern(phrases.replaceInStrings(" ", R"(\W{1,9})").join('|'),
                                     QRegularExpression::CaseInsensitiveOption |
                                         QRegularExpression::UseUnicodePropertiesOption);
    QList<Mark> references;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const qsizetype section = sectionAt(headings, match.capturedStart());
        const Cue cue = leadOf(text, match.capturedStart(), phrasebook).cue;
        // The hero may turn to the next page of a diary, but then the section goes on.
        constexpr qsizetype closingLength = 200;
        if (section >= 0 && section + 1 < headings.size() && cue >= Cue::Likely &&
            sequelOf(text, match.capturedEnd(), phrasebook) <= Sequel::Condition &&
            textAt(text, between(match.capturedEnd(), headings[section + 1].span.start)).trimmed().size() <
                closingLength) {
            references += {Mark::Kind::Reference,
                           {match.capturedStart(), match.capturedLength()},
                           headings[section + 1].name};
        }
    }
    return references;
}

void joinRunOnPages(Draft& draft)
{
    QSet<QString> targets;
    for (const Mark& reference : acceptedMarks(draft.marks, Mark::Kind::Reference)) {
        targets += reference.name;
    }
    QList<Mark> kept;
    std::optional<qsizetype> openPage;
    for (const Mark& mark : std::as_const(draft.marks)) {
        const bool isHeading = mark.isAccepted && mark.kind == Mark::Kind::Heading;
        if (isHeading && openPage && !targets.contains(mark.name) &&
            !readsAsEnding(reflow(draft, between(*openPage, mark.span.start), {}).text, *draft.phrasebook)) {
            draft.furniture.insert(std::ranges::lower_bound(std::as_const(draft.furniture), mark.span.start,
                                                            {}, &TextSpan::start),
                                   mark.span);
        } else {
            kept += mark;
        }
        if (mark.isAccepted) {
            openPage = isHeading ? std::optional(mark.span.end()) : std::nullopt;
        }
    }
    draft.marks = kept;
}

} // namespace plotloom::prose
