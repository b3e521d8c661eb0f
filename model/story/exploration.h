#pragma once

#include "model/core/progress.h"
#include "model/core/random.h"
#include "model/story/rules.h"
#include "model/story/story_graph.h"

// Two ways to learn what readers can do: try everything, or read at random. Nodes are places in
// Book::passages.

namespace plotloom {

/// What has been seen to happen at each passage.
class Sightings {
public:
    explicit Sightings(const Book& book);

    /// Notes that a reader stands at the passage, having entered it.
    void add(const Rules& rules, const PlayState& state, int node);

    bool wasReached(int node) const { return m_passages[node].wasReached; }
    bool wasOpen(int node, int choice) const { return m_passages[node].wasOpen[choice]; }
    /// Whether some reader found that it has choices, and all of them closed.
    bool wasStuck(int node) const { return m_passages[node].wasStuck; }

private:
    struct Seen {
        std::vector<bool> wasOpen;
        bool wasReached = false;
        bool wasStuck = false;
    };
    std::vector<Seen> m_passages;
};

/// The situations that readers can get into. A situation is a passage together with all that the story
/// remembers there and that can still open or close a choice.
struct Situations {
    StoryGraph graph;
    std::vector<int> passageOf;
};

/// Nothing if there are too many to search quickly. `sightings` gains those that were searched.
std::optional<Situations> allSituations(const Book& book, const Rules& rules, Sightings& sightings);

/// One situation for each passage, as if every choice were always open.
Situations situationsWithoutConditions(const Book& book);

struct Playthroughs {
    int count = 0;
    std::vector<int> seenBy; ///< For each passage, how many of them met it.
};

/// Readers pick a start, and then each next passage, at random among those that are open. Long books get
/// fewer readers, and one who goes round for too long gives up.
Result<Playthroughs> playAtRandom(const Book& book, const Rules& rules, Seed seed, Sightings& sightings,
                                  Progress& progress);

} // namespace plotloom
