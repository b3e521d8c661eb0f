#pragma once

#include "model/core/progress.h"
#include "model/core/tables/table_options.h"
#include "model/project/edit.h"

// A file's rows as a new batch, without those that an earlier import brought, in whatever order and under
// whatever name. Rows are counted, not just compared, so one that the file has twice is kept twice. Where it
// is in doubt whether rows are the same or only alike, the result is a question.

namespace plotloom {

Result<Outcome> addBatch(const Project& project, const QString& path, RatingSet ratings,
                         const Diagnostics& warnings, const TableOptions& options, Progress& progress);
Result<Outcome> addBatch(const Project& project, const QString& path, PlayLog log,
                         const Diagnostics& warnings, const TableOptions& options, Progress& progress);

} // namespace plotloom
