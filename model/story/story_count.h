#pragma once

#include "model/story/story_graph.h"

namespace plotloom {

/// What a count of stories does about loops.
enum class LoopRule {
    None,      ///< No story can go round one.
    NoRepeats, ///< It counts every story that meets no node twice.
    Cut        ///< Those are too many to try. It counts the ones that StoryGraph::withoutLoops leaves.
};

struct StoryCount {
    QString stories;           ///< In decimal digits, since it outgrows 64 bits.
    StoryGraph::Nodes longest; ///< Of those counted.
    LoopRule loops = LoopRule::None;
};

/// A story is a path from a start to an ending.
StoryCount countStories(const StoryGraph& graph);

} // namespace plotloom
