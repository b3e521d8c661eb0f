#pragma once

#include "model/drama/play_graph.h"
#include "model/drama/story_predictor.h"

namespace plotloom {

/// What the drama manager knows of one reader.
struct ReaderProfile {
    PlayerState taste;
    PrefixTree seen; ///< Every prefix that they were told, rated or not.
};

struct SearchRequest {
    const StoryPredictor& predictor;
    const ReaderProfile& reader;
    Objective objective = Objective::Ending;
    int count = 1;
};

/// The best stories that go on from `soFar`, in the order of Story::rank(). Predictions are not clamped.
/// There is at least one, unless the book has no story at all.
///
/// Walks the graph one plot point at a time. The result is exact while no step has more than
/// `exactPrefixes` prefixes and all steps together no more than eight times that. Past that only the best few
/// that arrive at each place go on.
QList<Story> searchStories(const PlayGraph& graph, const PlayGraph::Places& soFar,
                           const SearchRequest& request);

inline constexpr size_t exactPrefixes = 1000;

/// Rates one given story as searchStories() would.
Story judgeStory(Story story, const SearchRequest& request);

/// Orders stories as searchStories() does and keeps the first `count` different ones.
void keepBest(QList<Story>& stories, int count);

} // namespace plotloom
