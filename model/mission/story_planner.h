#pragma once

#include "model/core/random.h"
#include "model/mission/state_space.h"

#include <map>

namespace plotloom {

/// Places in StoryWorld::events, in the order of telling. A challenge follows each that leads to one.
using Storyline = std::vector<int>;

/// What a story must do, beside keeping to every precondition.
struct StoryBrief {
    /// An event that must happen after so many challenges.
    struct Pin {
        int event = 0;
        int challengesBefore = 0;
    };

    int challenges = 0;
    std::vector<Literal> goal;
    std::vector<Pin> pins;     ///< In order.
    size_t playedPins = 0;     ///< The first so many have happened, so nothing can come between them.
    std::map<int, int> shapes; ///< Of those challenges that are settled, by number.
};

/// A forward state-space planner that stays as near as it can to a draft.
class StoryPlanner {
public:
    enum class Effort {
        Quick,      ///< Trusts estimates, and tries few casts.
        Wide,       ///< Tries every cast, but does not come back to a state by another way.
        Exhaustive, ///< Finds a story if there is one, unless it runs out of steps.
    };

    /// The world must outlive this.
    StoryPlanner(const StoryWorld& world, StoryBrief brief);

    /// A story that meets the brief. It has the draft's events, in their order where they can happen, and
    /// recast where they must be. It inserts what they need and what the goal needs, and drops what cannot
    /// happen. A draft that meets the brief comes back as it is, and an empty one gives a story at random.
    std::optional<Storyline> repair(const Storyline& draft, Effort effort, Random& random);

    const StoryWorld& world() const { return m_world; }

private:
    class Search;

    const StoryWorld& m_world;
    StoryBrief m_brief;
    StateSpace m_space;
};

} // namespace plotloom
