#pragma once

#include "model/drama/story.h"
#include "model/drama/story_predictor.h"
#include "model/story/story_graph.h"

namespace plotloom {

struct SearchRequest {
    const StoryPredictor& predictor;
    const PlayerState& taste;
    const PrefixTree& read; ///< Every prefix that the reader has seen.
    Objective objective = Objective::Ending;
    int count = 1;
    /// How often one story may pass through a passage.
    int visits = 1;
    /// Only stories that go on from here are wanted.
    QList<PassageId> soFar;
};

/// The best stories of one book: unread before read, then by prediction, which is not clamped.
///
/// Walks the graph one plot point at a time. The result is exact while no step has more than
/// `exactPrefixes` prefixes and all steps together no more than ten times that. Past that only the best few
/// that arrive at each passage go on, which still reaches every ending.
QList<Story> searchStories(const Book& book, const StoryGraph& graph, const SearchRequest& request);

inline constexpr size_t exactPrefixes = 2000;

/// Orders stories as searchStories() does and keeps the first `count`.
void keepBest(QList<Story>& stories, int count);

} // namespace plotloom
