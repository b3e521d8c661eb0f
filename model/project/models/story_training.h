#pragma once

#include "model/drama/story_predictor.h"
#include "model/project/models/backend_calls.h"

namespace plotloom {

/// The request's settings are already resolved.
Result<Trained> trainStories(const Project& project, const PluginInfo& plugin, const TrainRequest& request,
                             Progress& progress);

/// An empty name asks for the newest story model.
Result<StoryPredictor> loadStoryModel(const Project& project, const Registry& registry, const QString& name);

} // namespace plotloom
