#pragma once

#include "model/core/progress.h"
#include "model/core/tables/table_options.h"
#include "model/extension/registry.h"
#include "model/project/models/predicted_table.h"
#include "model/project/project.h"

namespace plotloom {

/// The rows of a table of queries, in order, as CSV with a prediction column added.
///
/// A player's skill queries are forecast as one sequence in order of time, from the turns that the project
/// holds from before the first of them.
Result<PredictedTable> predictTable(const Project& project, const Registry& registry, PluginKind kind,
                                    const QString& model, const QString& path, Progress& progress,
                                    const TableOptions& options = {});

} // namespace plotloom
