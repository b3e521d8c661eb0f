#pragma once

#include "model/core/progress.h"
#include "model/core/random.h"
#include "model/extension/registry.h"
#include "model/project/project.h"

namespace plotloom {

/// Four books, the spell-battles domain, curves, data from simulated players, and models trained on them.
Result<Project> buildExample(const Registry& registry, Seed seed, Progress& progress);

/// Writes files to practise importing with into a folder, and gives their paths. Never overwrites.
Result<QStringList> writeSampleFiles(const Registry& registry, const QString& folder, Seed seed);

} // namespace plotloom
