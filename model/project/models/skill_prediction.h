#pragma once

#include "model/core/progress.h"
#include "model/core/tables/streamed_file.h"
#include "model/core/tables/table_options.h"
#include "model/extension/registry.h"
#include "model/project/models/predicted_table.h"
#include "model/project/project.h"

namespace plotloom {

/// The table of queries as CSV, with a prediction column added, after a deviation if a model has one. Without
/// the name of a model, each row is forecast by the newest one of its measure.
Result<PredictedTable> predictPlays(const Project& project, const Registry& registry, const QString& model,
                                    const StreamedFile& file, Progress& progress,
                                    const TableOptions& options = {});

} // namespace plotloom
