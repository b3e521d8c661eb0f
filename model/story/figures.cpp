#include "model/story/figures.h"

#include "model/story/ending_chances.h"
#include "model/story/exploration.h"

#include <QLocale>

#include <queue>
#include <span>

namespace plotloom {
namespace {

using Nodes = StoryGraph::Nodes;
using Bits = quint64;

constexpr double roundingError = 1e-9;

/// A bit for each of up to 64 passages, set if some story does without it. A passage may stand for many
/// situations, none of which need dominate the endings, so a dominator tree would not do.
Bits avoidable(const Situations& situations, std::span<const int> passages, qsizetype passageCount)
{
    const StoryGraph& graph = situations.graph;
    std::vector<Bits> bitOf(size_t(passageCount), 0);
    for (size_t i = 0; i < passages.size(); ++i) {
        bitOf[passages[i]] = Bits(1) << i;
    }
    std::vector<Bits> avoided(situations.passageOf.size());
    std::vector<bool> isQueued(avoided.size());
    std::queue<int> queue;
    const auto reach = [&](const Nodes& nodes, Bits avoidedBefore) {
        for (const int node : nodes) {
            const Bits more = avoidedBefore & ~bitOf[situations.passageOf[node]] & ~avoided[node];
            avoided[node] |= more;
            if (more != 0 && !isQueued[node]) {
                isQueued[node] = true;
                queue.push(node);
            }
        }
    };
    for (reach(graph.starts(), ~Bits(0)); !queue.empty(); queue.pop()) {
        isQueued[queue.front()] = false;
        reach(graph.successors(queue.front()), avoided[queue.front()]);
    }
    Bits bits = 0;
    for (const int ending : graph.endings()) {
        bits |= avoided[ending];
    }
    return bits;
}

QList<PassageId> inEveryStory(const Book& book, const Situations& situations, const Nodes& oneStory)
{
    Nodes candidates;
    std::vector<bool> isCandidate(size_t(book.passages.size()));
    for (const int situation : oneStory) {
        if (const int node = situations.passageOf[situation]; !isCandidate[node]) {
            isCandidate[node] = true;
            candidates.push_back(node);
        }
    }
    QList<PassageId> passages;
    for (std::span<const int> rest(candidates); !rest.empty();) {
        const auto batch = rest.first(std::min<size_t>(rest.size(), std::numeric_limits<Bits>::digits));
        const Bits bits = avoidable(situations, batch, book.passages.size());
        for (size_t i = 0; i < batch.size(); ++i) {
            if ((bits >> i & 1) == 0) {
                passages += book.passages[batch[i]].id;
            }
        }
        rest = rest.subspan(batch.size());
    }
    return passages;
}

void addStories(BookFigures& figures, const Book& book, const Situations& situations)
{
    const auto passagesOf = [&](const Nodes& path) {
        QList<PassageId> passages;
        for (const int situation : path) {
            passages += book.passages[situations.passageOf[situation]].id;
        }
        return passages;
    };
    const StoryCount count = countStories(situations.graph);
    const Nodes shortest = situations.graph.shortestWayTo(situations.graph.endings());
    figures.stories = count.stories;
    figures.loops = count.loops;
    figures.shortest = passagesOf(shortest);
    figures.longest = passagesOf(count.longest);
    figures.alwaysSeen = inEveryStory(book, situations, shortest);
}

void addEndings(BookFigures& figures, const Book& book, const Situations& situations)
{
    const auto chances = figures.conditions == BookFigures::Conditions::Ignored
                             ? std::nullopt
                             : endingChances(situations.graph);
    QHash<PassageId, double> exact;
    for (size_t i = 0; chances && i < chances->size(); ++i) {
        exact[book.passages[situations.passageOf[situations.graph.endings()[i]]].id] += (*chances)[i];
    }
    figures.areChancesExact = chances.has_value();
    double left = 1;
    for (const Passage& passage : book.passages) {
        if (passage.isEnding()) {
            const double chance = (chances ? exact : figures.coverage).value(passage.id);
            figures.endings += BookFigures::Ending{passage.id, chance};
            left -= chance;
        }
    }
    figures.unfinished = left < roundingError ? 0 : left;
    std::ranges::stable_sort(figures.endings, std::greater(), &BookFigures::Ending::chance);
}

} // namespace

Result<BookFigures> figuresOf(const Book& book, Seed seed, Progress& progress)
{
    const Rules rules(book);
    Sightings sightings(book);
    const auto plays = playAtRandom(book, rules, seed, sightings, progress);
    if (!plays) {
        return failure(plays);
    }
    BookFigures figures{.playthroughs = plays->count};
    for (int node = 0; node < book.passages.size(); ++node) {
        figures.coverage.insert(book.passages[node].id,
                                double(plays->seenBy[node]) / std::max(plays->count, 1));
    }

    std::optional<Situations> situations;
    if (rules.hasConditions()) {
        situations = allSituations(book, rules, sightings);
        figures.conditions = situations ? BookFigures::Conditions::Obeyed : BookFigures::Conditions::Ignored;
    }
    if (!situations) {
        situations = situationsWithoutConditions(book);
    }
    for (const auto add : {addStories, addEndings}) {
        if (progress.isCancelled()) {
            return cancelled();
        }
        add(figures, book, *situations);
    }
    return figures;
}

QString describeCounting(const BookFigures& figures)
{
    const bool obeys = figures.conditions == BookFigures::Conditions::Obeyed;
    QStringList sentences;
    if (obeys) {
        sentences += Tr::tr("Conditions are obeyed.");
    } else if (figures.conditions == BookFigures::Conditions::Ignored) {
        sentences += Tr::tr("Conditions are ignored in counting and measuring stories, since the variables "
                            "can take too many values.");
    }
    if (figures.loops == LoopRule::NoRepeats) {
        sentences += obeys
                         ? Tr::tr("Stories that come back to a passage with nothing changed are not counted.")
                         : Tr::tr("Stories that come back to a passage are not counted.");
    } else if (figures.loops == LoopRule::Cut) {
        sentences += Tr::tr("The loops are too tangled to try every way through them, so stories that take a "
                            "link which closes a loop are not counted.");
    }
    return sentences.join(' ');
}

QString describeChances(const BookFigures& figures)
{
    QString text =
        figures.areChancesExact
            ? Tr::tr("Chances are for a reader who chooses at random.")
            : Tr::tr("Chances are estimated from %L1 random playthroughs.").arg(figures.playthroughs);
    if (figures.unfinished > 0) {
        text += ' ' + Tr::tr("%1 reach no ending.").arg(describeChance(figures.unfinished));
    }
    return text;
}

QString describeChance(double chance)
{
    const auto percent = [](double value) { return Tr::tr("%L1%").arg(value, 0, 'f', 1); };
    if (chance > 0 && chance < 0.001) {
        return "< " + percent(0.1);
    }
    return chance > 0.999 && chance < 1 - roundingError ? "> " + percent(99.9) : percent(100 * chance);
}

QString describeCount(const QString& digits)
{
    if (digits.size() <= 12) {
        return QLocale().toString(digits.toLongLong());
    }
    const int leading = qRound(digits.first(3).toDouble() / 10);
    const bool carries = leading == 100;
    QString power;
    for (const QChar digit : QString::number(digits.size() - (carries ? 0 : 1))) {
        power += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    }
    return Tr::tr("about %L1 × 10%2").arg(carries ? 1.0 : leading / 10.0, 0, 'f', 1).arg(power);
}

} // namespace plotloom
