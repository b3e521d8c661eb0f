#pragma once

#include "model/story/story_graph.h"

namespace plotloom {

/// For each of the graph's endings, the chance that a reader who picks every step at random stops there,
/// however often loops are gone round. Nothing if the loops are too tangled to solve quickly.
std::optional<std::vector<double>> endingChances(const StoryGraph& graph);

} // namespace plotloom
