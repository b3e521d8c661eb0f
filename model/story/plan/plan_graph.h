#pragma once

#include "model/core/progress.h"
#include "model/story/plan/plan_rules.h"

namespace plotloom {

/// The smallest graph whose paths are just the stories of a plan. A plot point has a node for each different
/// future that it can have.
struct PlanGraph {
    struct Node {
        int point = 0;
        int future = 0;
    };

    std::vector<Node> nodes; ///< Each comes after those that it leads to.
    std::vector<std::vector<int>>
        futures; ///< The nodes that can come next, shared by many. None for an ending.
    std::vector<int> starts;
};

/// Fails with the code "plan-too-large" rather than make more nodes than a book can have passages.
Result<PlanGraph> unfold(const StoryPlan& plan, const PlanRules& rules, Progress& progress);

Failure planTooLarge(const QString& why);

} // namespace plotloom
