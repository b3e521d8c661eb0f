#pragma once

#include "model/analysis/stability.h"
#include "model/extension/registry.h"
#include "model/project/edit.h"

namespace plotloom {

/// A model's view of the players of the population that it was trained on, as the project has them now.
Result<analysis::FactorSpace> analyseModel(const Project& project, const Registry& registry,
                                           const StoredModel& model, Progress& progress);

/// How many clusters stand in for the types of a model that has none of its own: as many as it has names.
int clusterCountOf(const StoredModel& model);

/// `space` is the model's. An empty name brings back the usual one.
Result<Outcome> nameType(const StoredModel& model, const analysis::FactorSpace& space, int type,
                         const QString& name);

/// The old clusters' names go with them.
Result<Outcome> setClusterCount(const StoredModel& model, const analysis::FactorSpace& space, int count);

/// Fails unless the space has a type of this index.
Result<void> checkType(const analysis::FactorSpace& space, int type);

struct StabilityRequest {
    static constexpr int mostRuns = 100;

    int runs = 5;
    /// Trains each run on a random half of the players, which also tests a method that ignores its seed.
    bool isOnHalves = false;
    /// The runs have the seeds that follow this one. By default it is the model's.
    std::optional<Seed> seed;
};

/// Trains the model again with other seeds, on all cores, and looks for its types and factors in each.
Result<analysis::Stability> checkStability(const Project& project, const Registry& registry,
                                           const StoredModel& model, const analysis::FactorSpace& space,
                                           const StabilityRequest& request, Progress& progress);

} // namespace plotloom
