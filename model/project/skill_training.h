#pragma once

#include "model/mission/skill_predictor.h"
#include "model/project/backend_calls.h"

namespace plotloom {

/// The request's settings are already resolved.
Result<Trained> trainSkills(const Project& project, const PluginInfo& plugin, const TrainRequest& request,
                            Progress& progress);

/// An empty name asks for the newest skill model.
Result<SkillPredictor> loadSkillModel(const Project& project, const Registry& registry, const QString& name);

} // namespace plotloom
