#pragma once

#include "model/mission/skill_predictor.h"
#include "model/project/models/backend_calls.h"

namespace plotloom {

/// What a request to train on `asked` stands for: that measure, or if it is empty the log's unnamed measure,
/// or failing that each of its measures. The log's first comes last, so that its model is the newest.
QStringList measuresToTrain(const Project& project, const QString& asked);

/// The request's settings are already resolved.
Result<Trained> trainSkills(const Project& project, const PluginInfo& plugin, const TrainRequest& request,
                            Progress& progress);

/// An empty name asks for the newest model of the measure. The unnamed measure falls back on the newest of
/// all.
Result<StoredModel> findSkillModel(const Project& project, const QString& name, const QString& measure);

Result<SkillPredictor> loadSkillModel(const Result<StoredModel>& stored, const Registry& registry);

} // namespace plotloom
