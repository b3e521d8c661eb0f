#pragma once

#include "model/project/project.h"

namespace plotloom {

struct Rescued {
    Project project;
    Diagnostics losses;
};

/// Reads all that can be read of a damaged project file, which stays as it is.
Result<Rescued> rescueProject(const QString& path);

} // namespace plotloom
