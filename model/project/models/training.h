#pragma once

#include "model/core/progress.h"
#include "model/extension/registry.h"
#include "model/project/edit.h"

namespace plotloom {

struct TrainRequest {
    PluginKind kind = PluginKind::Stories;
    QString backend; ///< Empty for the default.
    /// Replaces a model of the same kind and name. Empty for a new name.
    QString name;
    Settings settings;
    Seed seed = 1;
    QString measure; ///< Which one of a play log's measures. For empty, see measuresToTrain().
    Population population = Population::Everyone;
};

/// Warns if it mixes people with simulated players.
Result<Outcome> trainModel(const Project& project, const Registry& registry, const TrainRequest& request,
                           Progress& progress);

/// A warning if the data have changed since the model was trained.
Diagnostics staleModelWarning(const Project& project, PluginKind kind, const QString& name);

} // namespace plotloom
