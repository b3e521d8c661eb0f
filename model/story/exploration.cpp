#include "model/story/exploration.h"

#include "model/core/name_table.h"
#include "model/story/state_needs.h"

#include <numeric>
#include <unordered_map>

namespace plotloom {
namespace {

// docs/checks.md lists these.
constexpr qsizetype mostExtraSituations = 100'000;
constexpr int mostPlaythroughs = 10'000;
constexpr int fewestPlaythroughs = 100;
constexpr qsizetype fewestStepsBeforeGivingUp = 10'000;

/// In numbers copied and choices tried, which bounds both time and memory.
constexpr qsizetype searchBudget = 20'000'000;
constexpr qsizetype playBudget = 4'000'000;

/// Numbers situations in the order in which they are met.
class SituationTable {
public:
    using Key = std::pair<int, PlayState>;

    int add(Key situation)
    {
        const auto [entry, isNew] = m_numbers.try_emplace(std::move(situation), size());
        if (isNew) {
            m_keys.push_back(&entry->first);
        }
        return entry->second;
    }

    int size() const { return int(m_keys.size()); }
    /// Stays valid as more are added.
    const Key& at(int number) const { return *m_keys[number]; }

private:
    struct Hash {
        size_t operator()(const Key& key) const
        {
            return qHashBits(key.second.data(), key.second.size() * sizeof(int), qHash(key.first));
        }
    };

    std::unordered_map<Key, int, Hash> m_numbers;
    std::vector<const Key*> m_keys;
};

} // namespace

Sightings::Sightings(const Book& book)
{
    for (const Passage& passage : book.passages) {
        m_passages.push_back({std::vector<bool>(size_t(passage.choices.size()))});
    }
}

void Sightings::add(const Rules& rules, const PlayState& state, int node)
{
    Seen& seen = m_passages[node];
    bool isStuck = !seen.wasOpen.empty();
    for (int choice = 0; choice < std::ssize(seen.wasOpen); ++choice) {
        if ((isStuck || !seen.wasOpen[choice]) && rules.isOpen(state, node, choice)) {
            seen.wasOpen[choice] = true;
            isStuck = false;
        }
    }
    seen.wasReached = true;
    seen.wasStuck = seen.wasStuck || isStuck;
}

std::optional<Situations> allSituations(const Book& book, const Rules& rules, Sightings& sightings)
{
    const StoryGraph passages(book);
    const StateNeeds needs(book, rules, passages);
    SituationTable table;
    qsizetype work = 0;
    const auto enterEach = [&](const StoryGraph::Nodes& nodes, const PlayState& before) {
        StoryGraph::Nodes entered;
        for (const int node : nodes) {
            PlayState state = before;
            rules.enter(state, node);
            needs.forget(state, node);
            entered.push_back(table.add({node, std::move(state)}));
            work += std::ssize(before) + 10;
        }
        return entered;
    };

    StoryGraph::Nodes starts = enterEach(passages.starts(), rules.initial());
    StoryGraph::Links links;
    StoryGraph::Nodes endings;
    std::vector<int> passageOf;
    for (int situation = 0; situation < table.size(); ++situation) {
        if (table.size() > passages.size() + mostExtraSituations || work > searchBudget) {
            return std::nullopt;
        }
        const auto& [node, state] = table.at(situation);
        sightings.add(rules, state, node);
        links.push_back(enterEach(rules.openSuccessors(state, node), state));
        passageOf.push_back(node);
        work += book.passages[node].choices.size();
        if (book.passages[node].isEnding()) {
            endings.push_back(situation);
        }
    }
    return Situations{{std::move(links), std::move(starts), std::move(endings)}, std::move(passageOf)};
}

Situations situationsWithoutConditions(const Book& book)
{
    Situations situations{StoryGraph(book), std::vector<int>(size_t(book.passages.size()))};
    std::iota(situations.passageOf.begin(), situations.passageOf.end(), 0);
    return situations;
}

Result<Playthroughs> playAtRandom(const Book& book, const Rules& rules, Seed seed, Sightings& sightings,
                                  Progress& progress)
{
    const StoryGraph graph(book);
    const qsizetype mostSteps = std::max(fewestStepsBeforeGivingUp, 3 * book.passages.size());
    Random random(seed);
    Playthroughs plays{.seenBy = std::vector<int>(size_t(graph.size()))};
    std::vector<int> lastSeenBy(plays.seenBy.size(), noIndex);
    StoryGraph::Nodes open;
    qsizetype work = 0;
    for (;
         plays.count < (work < playBudget ? mostPlaythroughs : fewestPlaythroughs) && !graph.starts().empty();
         ++plays.count) {
        if (!progress.report(double(std::min(work, playBudget)), playBudget)) {
            return cancelled();
        }
        PlayState state = rules.initial();
        const StoryGraph::Nodes* options = &graph.starts();
        for (qsizetype step = 0; step < mostSteps && !options->empty(); ++step, ++work) {
            const int node = random.pick(*options);
            plays.seenBy[node] += std::exchange(lastSeenBy[node], plays.count) == plays.count ? 0 : 1;
            rules.enter(state, node);
            sightings.add(rules, state, node);
            options = &graph.successors(node);
            if (rules.hasConditions()) {
                open = rules.openSuccessors(state, node);
                work += std::ssize(*options);
                options = &open;
            }
        }
    }
    return plays;
}

} // namespace plotloom
