#pragma once

#include "model/battle/mission_run.h"
#include "model/core/progress.h"
#include "model/extension/registry.h"
#include "model/project/edit.h"

namespace plotloom {

/// The tutorial for someone who has not yet reached its last battle, and otherwise a mission fitted to all
/// their turns. Without a curve it falls gently. Where no stored model knows the game, one is trained for the
/// occasion.
Result<Assignment> nextAssignment(const Project& project, const Registry& registry, const QString& player,
                                  const std::optional<Curve>& curve, Progress& progress);

/// A run's log so far, as a batch of its own under a player's name.
PlayBatch batchOf(const MissionRun& run, const QString& player, bool isSimulated);

} // namespace plotloom
