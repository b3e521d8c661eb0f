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
        prior = std::max(prior, numeral.isBracketed ? -0.7 : -1.5);
    }
    return prior + bySequel[size_t(numeral.sequel)];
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
            usage.evidence += graph.evidence(candidate, usage.names.contains(candidate.name));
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
    const double habit =
        usage.count < 2 ? 0 : (usage.evidence - own) / 2 + exitShare * std::min(usage.count - 1, 12) / 2;
    const bool isOnlyExit = !graph.withExit.contains(candidate.section) && candidate.isLastInSection;
    return candidate.prior + own + std::clamp(habit, -1.5, 2 + 8 * exitShare) + (isOnlyExit ? 1 : 0);
}

void learn(QList<Candidate>& candidates, Graph& graph)
{
    for (const Candidate& candidate : std::as_const(candidates)) {
        if (candidate.score >= sure) {
            addSure(graph, candidate.section, candidate.name);
        }
    }
    const QHash<QString, Usage> usages = usagesOf(candidates, graph);
    bool followsReference = false;
    for (Candidate& candidate : candidates) {
        const Numeral& numeral = *candidate.numeral;
        if (candidate.score < sure || numeral.isPlainReference()) {
            candidate.score = scoreOf(candidate, usages.value(candidate.wording), graph);
            const bool isItem = numeral.isBracketed || numeral.sequel == Sequel::Condition ||
                                (numeral.lead.cue >= Cue::Conjunction && numeral.sequel < Sequel::Word);
            if (followsReference && candidate.continuesList && isItem) {
                candidate.score += numeral.lead.cue == Cue::Conjunction ? 4.5 : 2.5;
            }
        }
        followsReference = candidate.score > 0;
    }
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
    QList<Mark> marks;
    for (const Candidate& candidate : std::as_const(candidates)) {
        const Numeral& numeral = *candidate.numeral;
        const bool exists = graph.names.contains(candidate.name);
        const bool isOwnNumber = candidate.section >= 0 && headings[candidate.section].name == candidate.name;
        const double score = candidate.score - (isOwnNumber && !numeral.isPlainReference() ? sure : 0);
        if (score <= (exists ? -doubtfulWithin : 0)) {
            continue;
        }
        Mark mark{Mark::Kind::Reference, numeral.span, candidate.name, score > 0};
        if (!exists) {
            mark.doubt = Tr::tr("The book has no section %1.").arg(mark.name);
        } else if (score < doubtfulWithin) {
            constexpr qsizetype context = 30;
            const qsizetype start = std::max(qsizetype(0), numeral.span.start - context);
            const QString words =
                textAt(manuscript.text, between(start, numeral.span.end() + context / 2)).toString();
            mark.doubt =
                Tr::tr("The %1 in “…%2…” may or may not be a reference.").arg(mark.name, words.simplified());
        }
        marks += mark;
    }
    return marks;
}

} // namespace plotloom::prose
