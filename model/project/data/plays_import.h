#pragma once

#include "model/core/progress.h"
#include "model/core/tables/table_options.h"
#include "model/mission/plays_mapping.h"
#include "model/project/edit.h"

namespace plotloom {

/// Adds all of a file's rows or none, except for those that the project already has.
/// Warns of tasks and levels that the project's domain does not have, and of values far off the scale of its
/// other plays.
Result<Outcome> importPlays(const Project& project, const QString& path, Progress& progress,
                            const PlaysMapping& mapping = {}, const TableOptions& options = {});

} // namespace plotloom
