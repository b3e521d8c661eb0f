#pragma once

#include "model/core/name_table.h"
#include "model/core/progress.h"
#include "model/story/plan/plan.h"

namespace plotloom {

struct PlanProblem {
    int point = noIndex; ///< noIndex for a problem of the whole plan.
    Diagnostic diagnostic;
};

/// What building a plan would give.
struct PlanEstimate {
    /// Errors first. A plan with one cannot be built.
    QList<PlanProblem> problems;
    /// In decimal digits. Exact unless the plan is too large, and empty where a mistake stops the count.
    QString stories;
    bool isTooLarge = false;
    /// Zero for a plan that is too large.
    qsizetype passages = 0;
    qsizetype links = 0;

    /// The first error, with the other problems as its details.
    Result<void> verdict() const;
    Diagnostics diagnostics() const;
    /// Such as "12 passages, 22 links; stories: 7".
    QString describe() const;
};

Result<PlanEstimate> estimatePlan(const StoryPlan& plan, Progress& progress);

struct PlannedBook {
    Book book; ///< It keeps the plan, but has no id, name or layout.
    PlanEstimate estimate;
};

/// The book whose stories are just those of the plan.
Result<PlannedBook> buildPlan(const StoryPlan& plan, Progress& progress);

} // namespace plotloom
