#pragma once

#include "model/core/progress.h"
#include "model/core/source_file.h"
#include "model/mission/skill_predictor.h"
#include "model/project/project.h"

namespace plotloom {

/// The table of queries as CSV, with a prediction column added.
Result<QString> predictPlays(const Project& project, const SkillPredictor& predictor, const SourceFile& file,
                             Progress& progress);

} // namespace plotloom
