#pragma once

#include "model/core/progress.h"
#include "model/project/edit.h"
#include "model/story/plan/plan.h"

namespace plotloom {

/// Builds the plan's book, lays it out and adds it, never in place of another: a name that is taken gets a
/// number.
Result<Outcome> addPlannedBook(const Project& project, const StoryPlan& plan, const QString& name,
                               Progress& progress);

} // namespace plotloom
