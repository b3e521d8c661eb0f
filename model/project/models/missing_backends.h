#pragma once

#include "model/extension/registry.h"
#include "model/project/project.h"

namespace plotloom {

/// Those whose backend is neither installed nor registered. Loads nothing.
QList<StoredModel> modelsWithoutBackend(const Project& project, const Registry& registry);

/// Why such a model cannot be used, and that it is not lost.
Diagnostic missingBackend(const StoredModel& model);

/// A note for each such model, for when a project is opened.
Diagnostics missingBackendNotes(const Project& project, const Registry& registry);

} // namespace plotloom
