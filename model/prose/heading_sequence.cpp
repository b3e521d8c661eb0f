#include "model/prose/heading_sequence.h"

#include "model/prose/rising_sequence.h"
#include "model/prose/spans.h"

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
    Evidence evidence;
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
    return cost(one.shape != other.shape, 1.2) + cost(one.runsOn != other.runsOn, 1.5) +
           cost(one.isMarkedUp != other.isMarkedUp, 1.5) + cost(one.isBold != other.isBold, 0.8) +
           cost(one.isPageNumber && !other.isPageNumber, 2.5) +
           cost(!one.isPageNumber && other.isPageNumber, 0.7) +
           cost(one.position != other.position && !(one.isPageNumber && other.isPageNumber),
                isRight ? 1.5 : 0.8);
}

double gainOf(const HeadingCandidate& candidate, const HeadingStyle& style, const Evidence& evidence)
{
    const bool isTarget = evidence.targets.contains(candidate.number.name());
    const bool isFarOut = !style.isMarkedUp && candidate.number.value > 2 * evidence.highest + 100;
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

/// Page numbers in a text that does not say where its pages end.
QList<qsizetype> strayPageNumbers(const Candidates& candidates, const Sequence& headings)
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
            !std::ranges::binary_search(headings.members, i)) {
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
    if (candidate.style.runsOn || before.value == 0) {
        return std::nullopt;
    }
    mark.isAccepted = candidate.style.isMarkedUp;
    mark.doubt = names.contains(name) ? Tr::tr("Another heading also has the number %1.").arg(name)
                                      : Tr::tr("The heading %1 is out of order.").arg(name);
    return mark;
}

} // namespace

Headings chooseHeadings(const Candidates& candidates, const QList<Numeral>& numerals, Progress& progress)
{
    const Evidence evidence = evidenceOf(candidates, numerals);
    Sequence best;
    for (const HeadingStyle& style : commonStyles(candidates)) {
        if (progress.isCancelled()) {
            return {};
        }
        best = std::ranges::max(best, bestInStyle(style, candidates, evidence), {}, &Sequence::merit);
    }
    QSet<QString> names;
    for (const qsizetype member : std::as_const(best.members)) {
        names += candidates[member].number.name();
    }
    const QList<qsizetype> pages =
        best.style.isMarkedUp ? QList<qsizetype>() : strayPageNumbers(candidates, best);
    static const QRegularExpression isPageWord("p[aá]g|seite");
    Headings headings{.arePages = best.style.isPageNumber || isPageWord.match(best.style.shape).hasMatch(),
                      .areMarkedUp = best.style.isMarkedUp};
    SectionNumber before;
    qsizetype next = 0;
    for (qsizetype i = 0; i < candidates.size() && !best.members.isEmpty(); ++i) {
        const HeadingCandidate& candidate = candidates[i];
        const double unlikeness = distance(candidate.style, best.style);
        if (best.members.value(next, -1) == i) {
            ++next;
            before = candidate.number;
            const bool isOdd = unlikeness - candidate.fit > 1.6;
            headings.marks +=
                {.span = candidate.span,
                 .name = before.name(),
                 .doubt = isOdd ? Tr::tr("%1 fits the sequence, but does not look like the other headings.")
                                      .arg(before.name())
                                : QString()};
        } else if (std::ranges::binary_search(pages, i)) {
            headings.pageNumbers += candidate.span;
        } else if (unlikeness == 0 &&
                   (candidate.style.isMarkedUp || (!candidate.followsCue && candidate.fit > -0.4))) {
            const SectionNumber after =
                next < best.members.size() ? candidates[best.members[next]].number : before;
            if (const auto mark = markOutsider(candidate, before, after, names, evidence)) {
                headings.marks += *mark;
                names += mark->isAccepted ? mark->name : QString();
            }
        }
    }
    return headings;
}

} // namespace plotloom::prose
