#pragma once

#include "model/story/rules.h"
#include "model/story/story_graph.h"

#include <QBitArray>

namespace plotloom {

/// Which parts of a PlayState can still open or close a choice. Forgetting the rest makes many states one.
class StateNeeds {
public:
    StateNeeds(const Book& book, const Rules& rules, const StoryGraph& graph);

    /// Whether any condition depends on this place in a PlayState, be it through effects.
    bool matters(int slot) const { return m_matters.testBit(slot); }
    /// Sets to zero what no condition at this passage or after it depends on.
    void forget(PlayState& state, int node) const;

private:
    QBitArray m_matters;
    std::vector<int> m_groupOf;
    std::vector<QBitArray> m_neededInGroup;
};

} // namespace plotloom
