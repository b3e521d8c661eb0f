#include "model/prose/heading_sequence.h"

#include "model/prose/marks.h"
#include "model/prose/rising_sequence.h"
#include "model/prose/spans.h"
#include "model/prose/stray_page_numbers.h"

#include <QRegularExpression>

namespace plotloom::prose {
namespace {

constexpr qsizetype stylesTried = 8;
constexpr double skipCost = 0.9;

using Candidates = QList<HeadingCandidate>;

/// What the text says of the sections before any heading is known.
struct Evidence {
    QSet<QString> targets;
    QList<qsizetype> places; ///< Of what may be references.
    int highest = 0;
};

struct Sequence {
    HeadingStyle style;
    QList<qsizetype> members;
    double merit = 0;
};

Evidence evidenceOf(const Candidates& candidates, const QList<Numeral>& numerals)
{
    // In a book with unknown phrasing, any number that closes a clause may be a reference.
    const bool isKnown = std::ranges::count_if(numerals, &Numeral::isPlainReference) * 10 > numerals.size();
    // A book starts there without being told to.
    Evidence evidence{.targets = {"1"}};
    for (const Numeral& numeral : numerals) {
        const bool isLoose = numeral.sequel <= Sequel::Condition &&
                             (!isKnown || numeral.isBracketed || numeral.lead.cue >= Cue::Preposition) &&
                             !findOverlap(candidates, numeral.span, &HeadingCandidate::span);
        if (numeral.isPlainReference() || isLoose) {
            evidence.targets += numeral.number.name();
            evidence.places += numeral.span.start;
            evidence.highest = std::max(evidence.highest, numeral.number.value);
        }
    }
    return evidence;
}

/// How unlike a candidate of style `one` is to headings of style `other`.
double distance(const HeadingStyle& one, const HeadingStyle& other)
{
    const auto cost = [](bool differs, double amount) { return differs ? amount : 0; };
    const bool isRight =
        one.position == HeadingStyle::Position::Right || other.position == HeadingStyle::Position::Right;
    // In a PDF, only a number that runs on into text is known to be bold.
    const bool mayBothBeBold = one.isBold && one.runsOn && !other.runsOn;
    return cost(one.shape != other.shape, 1.2) + cost(one.runsOn != other.runsOn, 1.5) +
           cost(one.isMarkedUp != other.isMarkedUp, 1.5) +
           cost(one.isBold != other.isBold && !mayBothBeBold, 0.8) +
           cost(one.isPageNumber && !other.isPageNumber, 2.5) +
           cost(!one.isPageNumber && other.isPageNumber, 0.7) +
           cost(one.position != other.position && !(one.isPageNumber && other.isPageNumber),
                isRight ? 1.5 : 0.8);
}

double gainOf(const HeadingCandidate& candidate, const HeadingStyle& style, const Evidence& evidence)
{
    const bool isTarget = evidence.targets.contains(candidate.number.name());
    const bool isFarOut = !style.isMarkedUp && candidate.number.value > std::max(2 * evidence.highest, 1000);
    return 1 + (isTarget ? 0.8 : 0) - (isFarOut ? 0.8 : 0) + (style.isMarkedUp ? 1 : 0) + candidate.fit -
           distance(candidate.style, style);
}

/// Sections are led to and lead on. The items of a list, a table or a contents page do neither.
double meritOf(const Sequence& sequence, const Candidates& candidates, const Evidence& evidence)
{
    double merit = 0;
    for (qsizetype i = 0; i < sequence.members.size(); ++i) {
        const HeadingCandidate& heading = candidates[sequence.members[i]];
        const auto place = std::ranges::lower_bound(evidence.places, heading.span.end());
        const bool leadsOn =
            place != evidence.places.end() &&
            (i + 1 == sequence.members.size() || *place < candidates[sequence.members[i + 1]].span.start);
        merit += gainOf(heading, sequence.style, evidence) + (leadsOn ? 1 : 0);
    }
    return merit;
}

Sequence bestInStyle(const HeadingStyle& style, const Candidates& candidates, const Evidence& evidence)
{
    QMap<QString, QList<qsizetype>> bySeries;
    for (qsizetype i = 0; i < candidates.size(); ++i) {
        const SectionNumber& number = candidates[i].number;
        if (number.suffix.isEmpty() && (number.series.isEmpty() || style.shape.contains('A'))) {
            bySeries[number.series] += i;
        }
    }
    Sequence sequence{.style = style};
    for (const QList<qsizetype>& series : std::as_const(bySeries)) {
        QList<Step> steps;
        for (const qsizetype i : series) {
            steps += {candidates[i].number.value, gainOf(candidates[i], style, evidence)};
        }
        for (const qsizetype step : bestRisingSequence(steps, skipCost)) {
            sequence.members += series[step];
        }
    }
    std::ranges::sort(sequence.members);
    sequence.merit = meritOf(sequence, candidates, evidence);
    return sequence;
}

QList<HeadingStyle> commonStyles(const Candidates& candidates)
{
    QMap<QString, std::pair<int, HeadingStyle>> counted;
    for (const HeadingCandidate& candidate : candidates) {
        auto& [count, style] = counted[candidate.style.key()];
        ++count;
        style = candidate.style;
    }
    auto ranked = counted.values();
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
    QList<HeadingStyle> styles;
    for (const auto& [count, style] : ranked.mid(0, stylesTried)) {
        styles += style;
    }
    return styles;
}

/// A book may change its style of heading. Nearly all the lines in such a style fill gaps in the sequence and
/// are referred to, which sets them apart from list items and page numbers. They are given the main style.
void adoptStyle(const HeadingStyle& other, Sequence& best, Candidates& candidates, const Evidence& evidence)
{
    const QString key = other.key();
    if (other.isPageNumber || best.style.isPageNumber || key == best.style.key()) {
        return;
    }
    Candidates restyled = candidates;
    QList<qsizetype> adopted;
    for (qsizetype i = 0; i < restyled.size(); ++i) {
        if (candidates.at(i).style.key() == key) {
            restyled[i].style = best.style;
            adopted += i;
        }
    }
    const Sequence mixed = bestInStyle(best.style, restyled, evidence);
    const auto fitting = std::ranges::count_if(adopted, [&](qsizetype i) {
        return std::ranges::binary_search(mixed.members, i) && !candidates.at(i).followsCue &&
               evidence.targets.contains(candidates.at(i).number.name());
    });
    if (fitting * 10 >= adopted.size() * 7 && std::ranges::includes(mixed.members, best.members) &&
        fitting >= 2) {
        best = mixed;
        candidates = restyled;
    }
}

/// What to make of a candidate that the sequence passed over. `before` and `after` are its neighbours there.
std::optional<Mark> markOutsider(const HeadingCandidate& candidate, const SectionNumber& before,
                                 const SectionNumber& after, const QSet<QString>& names,
                                 const Evidence& evidence)
{
    const QString name = candidate.number.name();
    Mark mark{.span = candidate.span, .name = name};
    if (!names.contains(name) && (evidence.targets.contains(name) || candidate.style.isMarkedUp)) {
        if (candidate.number.suffix.isEmpty() && !candidate.style.isMarkedUp) {
            mark.doubt = Tr::tr("The heading %1 is out of order.").arg(name);
        }
        return mark;
    }
    const QString skipped = SectionNumber{before.series, before.value + 1}.name();
    if (after.value == before.value + 2 && !names.contains(skipped) && evidence.targets.contains(skipped)) {
        mark.name = skipped;
        mark.doubt = Tr::tr("The heading %1 stands where %2 should be.").arg(name, skipped);
        return mark;
    }
    if (candidate.style.runsOn || (before.value == 0 && names.contains(name))) {
        return std::nullopt;
    }
    mark.isAccepted = candidate.style.isMarkedUp;
    mark.doubt = names.contains(name) ? Tr::tr("Another heading also has the number %1.").arg(name)
                                      : Tr::tr("The heading %1 is out of order.").arg(name);
    return mark;
}

Mark markMember(const HeadingCandidate& candidate, const HeadingStyle& style)
{
    Mark mark{.span = candidate.span, .name = candidate.number.name()};
    if (distance(candidate.style, style) - candidate.fit > 1.6) {
        mark.doubt =
            Tr::tr("%1 fits the sequence, but does not look like the other headings.").arg(mark.name);
    }
    return mark;
}

bool looksLikeMember(const HeadingCandidate& candidate, const HeadingStyle& style)
{
    return distance(candidate.style, style) == 0 &&
           (style.isMarkedUp || (!candidate.followsCue && candidate.fit > -0.4));
}

/// For a book that is shuffled, or counts down, on purpose. `names` are those already accepted.
void acceptAnyOrder(QList<Mark>& marks, QSet<QString> names)
{
    for (Mark& mark : marks) {
        if (mark.isAccepted || !names.contains(mark.name)) {
            mark.isAccepted = true;
            mark.doubt.clear();
            names += mark.name;
        }
    }
}

Headings headingsOf(const Sequence& best, const Candidates& candidates, const Evidence& evidence)
{
    static const QRegularExpression pageWord("p[aá]g|seite");
    QSet<QString> names;
    for (const qsizetype member : best.members) {
        names += candidates[member].number.name();
    }
    const QList<qsizetype> pages =
        best.style.isMarkedUp ? QList<qsizetype>() : strayPageNumbers(candidates, best.members);
    Headings headings{.arePages = best.style.isPageNumber || best.style.shape.contains(pageWord),
                      .areMarkedUp = best.style.isMarkedUp};
    SectionNumber before;
    qsizetype next = 0;
    for (qsizetype i = 0; i < candidates.size(); ++i) {
        const HeadingCandidate& candidate = candidates[i];
        if (best.members.value(next, -1) == i) {
            ++next;
            before = candidate.number;
            headings.marks += markMember(candidate, best.style);
        } else if (std::ranges::binary_search(pages, i)) {
            headings.pageNumbers += candidate.span;
        } else if (looksLikeMember(candidate, best.style)) {
            const SectionNumber& after = candidates[best.members.value(next, best.members.last())].number;
            if (const auto mark = markOutsider(candidate, before, after, names, evidence)) {
                headings.marks += *mark;
                names += mark->isAccepted ? mark->name : QString();
            }
        }
    }
    if (acceptedMarks(headings.marks, Mark::Kind::Heading).size() > 2 * best.members.size()) {
        acceptAnyOrder(headings.marks, names);
    }
    return headings;
}

} // namespace

Headings chooseHeadings(Candidates candidates, const QList<Numeral>& numerals, Progress& progress)
{
    const Evidence evidence = evidenceOf(candidates, numerals);
    const QList<HeadingStyle> styles = commonStyles(candidates);
    Sequence best;
    for (const HeadingStyle& style : styles) {
        if (progress.isCancelled()) {
            return {};
        }
        best = std::ranges::max(best, bestInStyle(style, candidates, evidence), {}, &Sequence::merit);
    }
    for (const HeadingStyle& style : styles) {
        adoptStyle(style, best, candidates, evidence);
    }
    return best.members.isEmpty() ? Headings() : headingsOf(best, candidates, evidence);
}

} // namespace plotloom::prose
