#pragma once

#include "model/core/progress.h"
#include "model/project/edit.h"

namespace plotloom {

/// Adds all of a file's rows or none. Rows that the project already holds as one batch are not added twice.
Result<Outcome> importPlays(const Project& project, const QString& path, Progress& progress);

} // namespace plotloom
