#include "model/prose/references.h"

#include "model/prose/marks.h"
#include "model/prose/spans.h"

#include <cmath>

// Scores are log odds: above 0, a number is more likely a reference than not.

namespace plotloom::prose {
namespace {

constexpr double sure = 3;
constexpr double doubtfulWithin = 1.2;
constexpr int learningRounds = 2;

struct Candidate {
    const Numeral* numeral = nullptr;
    QString name;
    qsizetype section = -1; ///< Below 0 in the front matter.
    bool isLastInSection = false;
    bool continuesList = false; ///< It shares a sentence with the number before it.
    QString wording;
    double prior = 0;
    double score = 0;
};

/// The sections, and what the references that are beyond doubt say of them.
struct Graph {
    QSet<QString> names;
    QSet<QString> reached;
    QSet<qsizetype> withExit;

    /// How much likelier this number is as a reference that is not yet known than as a quantity.
    double evidence(const Candidate& candidate, bool isRepeat = false) const
    {
        const double sections = double(names.size());
        const double unreached = sections - double(reached.size());
        const double toUnreached = 0.3 + 0.6 * unreached / sections;
        double asReference = 0.02 / sections;
        if (names.contains(candidate.name)) {
            asReference = isRepeat || reached.contains(candidate.name)
                              ? 0.7 / sections
                              : std::max(toUnreached / unreached, 1 / sections);
        }
        const double asQuantity = 0.45 / std::pow(std::min(candidate.numeral->number.value, 400) + 1, 1.3);
        return std::clamp(std::log(asReference / asQuantity), -4.0, 2.5);
    }
};

/// How a book uses one wording.
struct Usage {
    QSet<QString> names;
    int count = 0;
    int exits = 0; ///< Uses that close a section, or are its only way on.
    double evidence = 0;
};

double priorOf(const Numeral& numeral)
{
    // In the order of Cue and of Sequel.
    constexpr std::array byCue{-5.0, -4.0, -3.5, -0.5, 2.5, 7.0};
    constexpr std::array bySequel{0.0, 0.0, -0.8, -0.8, -3.0, -10.0};
    double prior = byCue[size_t(numeral.lead.cue)];
    if (numeral.isBracketed || numeral.endsRow || numeral.sequel == Sequel::Condition) {
        prior = std::max(prior, numeral.isBracketed || numeral.lead.cue == Cue::Conjunction ? -0.5 : -1.5);
    }
    return prior +
           bySequel[size_t(numeral.followsUnit && !numeral.isBracketed ? Sequel::Unit : numeral.sequel)];
}

QString wordingOf(const Manuscript& manuscript, const Numeral& numeral)
{
    QString wording = numeral.lead.word;
    if (numeral.lead.cue < Cue::Preposition && (numeral.isBracketed || numeral.endsRow)) {
        // "Silver Dagger (2)" and "south (31)" differ in nothing else.
        const QStringView before = QStringView(manuscript.text).first(numeral.span.start).right(20);
        const qsizetype word = before.lastIndexOf(numeral.lead.word, Qt::CaseInsensitive);
        const bool isAfterName = word >= 0 && word < before.size() && before[word].isUpper();
        wording = QString(numeral.isBracketed ? "(" : "\t") + (isAfterName ? "A" : "a");
    }
    return wording + QString("|%1%2%3")
                         .arg(int(numeral.lead.cue))
                         .arg(numeral.sequel >= Sequel::Word)
                         .arg(findOverlap(manuscript.bold, numeral.span) != nullptr);
}

QList<Candidate> candidatesOf(const Manuscript& manuscript, const QList<Numeral>& numerals,
                              const QList<Mark>& headings, const QList<Mark>& hyperlinks)
{
    constexpr qsizetype closingLength = 60;
    constexpr qsizetype longestItem = 150;
    QList<Candidate> candidates;
    qsizetype previousEnd = 0;
    for (const Numeral& numeral : numerals) {
        if (findOverlap(hyperlinks, numeral.span, &Mark::span)) {
            continue;
        }
        const qsizetype section = sectionAt(headings, numeral.span.start);
        const qsizetype end =
            section + 1 < headings.size() ? headings[section + 1].span.start : manuscript.text.size();
        const QStringView since = textAt(manuscript.text, between(previousEnd, numeral.span.start));
        const double prior = priorOf(numeral);
        candidates +=
            {.numeral = &numeral,
             .name = numeral.number.name(),
             .section = section,
             .isLastInSection = end - numeral.span.end() < closingLength,
             .continuesList = since.size() < longestItem && !since.contains('.') && !since.contains(u"\n\n"),
             .wording = wordingOf(manuscript, numeral),
             .prior = prior,
             .score = prior};
        previousEnd = numeral.span.end();
    }
    return candidates;
}

void addSure(Graph& graph, qsizetype section, const QString& name)
{
    graph.withExit += section;
    if (graph.names.contains(name)) {
        graph.reached += name;
    }
}

QHash<QString, Usage> usagesOf(const QList<Candidate>& candidates, const Graph& graph)
{
    QHash<QString, Usage> usages;
    for (const Candidate& candidate : candidates) {
        if (candidate.section >= 0) {
            Usage& usage = usages[candidate.wording];
            // Many references may lead to one hub, so a repeat says little.
            const bool isRepeat = usage.names.contains(candidate.name);
            usage.evidence += graph.evidence(candidate, isRepeat) * (isRepeat ? 0.3 : 1);
            usage.names += candidate.name;
            usage.exits += candidate.isLastInSection || !graph.withExit.contains(candidate.section) ? 1 : 0;
            ++usage.count;
        }
    }
    return usages;
}

double scoreOf(const Candidate& candidate, const Usage& usage, const Graph& graph)
{
    const double own = graph.evidence(candidate);
    if (candidate.numeral->isPlainReference()) {
        return candidate.prior + std::min(own, 0.0) * (candidate.numeral->sequel == Sequel::Word ? 1.2 : 0);
    }
    const double exitShare = double(usage.exits) / std::max(usage.count, 1);
    const double variety = std::min(double(usage.names.size()) - 1, 12.0);
    const double habit = usage.count < 2 ? 0 : (usage.evidence - own + exitShare * variety) / 2;
    const bool isOnlyExit = !graph.withExit.contains(candidate.section) && candidate.isLastInSection;
    // Small sections need references too, so a wording that is good in itself outweighs a small number.
    const bool isWellWorded = candidate.numeral->sequel < Sequel::Word &&
                              graph.names.contains(candidate.name) &&
                              (candidate.numeral->lead.cue == Cue::Likely || habit > sure);
    return candidate.prior + (isWellWorded ? std::max(own, -0.7) : own) +
           std::clamp(habit, isWellWorded ? -0.5 : -1.5, 2 + 8 * exitShare) + (isOnlyExit ? 1 : 0);
}

/// Choices that share a sentence vouch for each other: "south (31), east (170) or west (56)".
void supportLists(QList<Candidate>& candidates)
{
    for (qsizetype i = 0; i < candidates.size(); ++i) {
        Candidate& candidate = candidates[i];
        const Numeral& numeral = *candidate.numeral;
        const bool followsReference = i > 0 && candidate.continuesList && candidates[i - 1].score > 0;
        const Candidate* next = i + 1 < candidates.size() ? &candidates[i + 1] : nullptr;
        const bool isLikeNext =
            next && next->continuesList && next->score > 0 &&
            ((numeral.isBracketed && next->numeral->isBracketed) ||
             (numeral.sequel == Sequel::Condition && next->numeral->sequel == Sequel::Condition));
        const bool isItem = numeral.isBracketed || numeral.sequel == Sequel::Condition ||
                            (numeral.lead.cue >= Cue::Conjunction && numeral.sequel < Sequel::Word);
        if (isItem && (followsReference || isLikeNext)) {
            candidate.score += numeral.lead.cue == Cue::Conjunction ? 5 : 3;
        }
    }
}

void learn(QList<Candidate>& candidates, Graph& graph)
{
    for (const Candidate& candidate : std::as_const(candidates)) {
        if (candidate.score >= sure) {
            addSure(graph, candidate.section, candidate.name);
        }
    }
    const QHash<QString, Usage> usages = usagesOf(candidates, graph);
    for (Candidate& candidate : candidates) {
        if (candidate.score < sure || candidate.numeral->isPlainReference()) {
            candidate.score = scoreOf(candidate, usages.value(candidate.wording), graph);
        }
    }
    supportLists(candidates);
}

/// A year is no broken link, even after "return to".
bool isYear(const Candidate& candidate, const Graph& graph)
{
    const int value = candidate.numeral->number.value;
    return value > 1000 && value < 2200 && value > 2 * graph.names.size();
}

QString doubtOf(const Manuscript& manuscript, const Candidate& candidate)
{
    constexpr qsizetype context = 30;
    const TextSpan span = candidate.numeral->span;
    const qsizetype start = std::max(qsizetype(0), span.start - context);
    const QString words = textAt(manuscript.text, between(start, span.end() + context / 2)).toString();
    return Tr::tr("The %1 in “…%2…” may or may not be a reference.").arg(candidate.name, words.simplified());
}

QList<Mark> marksOf(const Manuscript& manuscript, const QList<Candidate>& candidates,
                    const QList<Mark>& headings, const Graph& graph)
{
    QList<Mark> marks;
    for (const Candidate& candidate : candidates) {
        const Numeral& numeral = *candidate.numeral;
        const bool isOwnNumber = candidate.section >= 0 && headings[candidate.section].name == candidate.name;
        const double score = candidate.score - (isOwnNumber && !numeral.isPlainReference() ? sure : 0);
        const Mark mark{Mark::Kind::Reference, numeral.span, candidate.name, score > 0};
        if (graph.names.contains(mark.name) && score > -doubtfulWithin) {
            marks += mark;
            marks.last().doubt = score < doubtfulWithin ? doubtOf(manuscript, candidate) : QString();
        } else if (mark.isAccepted && !isYear(candidate, graph)) {
            marks += mark;
            marks.last().doubt = Tr::tr("The book has no section %1.").arg(mark.name);
        }
    }
    return marks;
}

} // namespace

QList<Mark> findReferences(const Manuscript& manuscript, const QList<Numeral>& numerals,
                           const QList<Mark>& headings, const QList<Mark>& hyperlinks)
{
    Graph graph;
    for (const Mark& heading : headings) {
        graph.names += heading.name;
    }
    graph.reached += headings.first().name;
    for (const Mark& link : hyperlinks) {
        addSure(graph, sectionAt(headings, link.span.start), link.name);
    }
    QList<Candidate> candidates = candidatesOf(manuscript, numerals, headings, hyperlinks);
    // Where the author has linked the references, a number without a link is seldom one.
    const bool isLinked =
        hyperlinks.size() > 2 * std::ranges::count_if(candidates, [](const Candidate& candidate) {
                                return candidate.prior >= sure;
                            });
    for (Candidate& candidate : candidates) {
        candidate.prior -= isLinked ? 2.5 : 0;
    }
    for (int round = 0; round < learningRounds; ++round) {
        learn(candidates, graph);
    }
    return marksOf(manuscript, candidates, headings, graph);
}

} // namespace plotloom::prose
