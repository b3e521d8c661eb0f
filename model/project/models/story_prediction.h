#pragma once

#include "model/core/progress.h"
#include "model/core/tables/streamed_file.h"
#include "model/core/tables/table_options.h"
#include "model/drama/story_predictor.h"
#include "model/project/models/predicted_table.h"
#include "model/project/project.h"

namespace plotloom {

/// The table of queries as CSV, with a prediction column added.
Result<PredictedTable> predictRatings(const Project& project, const StoryPredictor& predictor,
                                      const StreamedFile& file, Progress& progress,
                                      const TableOptions& options = {});

} // namespace plotloom
