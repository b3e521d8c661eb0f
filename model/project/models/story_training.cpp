#include "model/project/models/story_training.h"
#include "model/core/packed_scale.h"

#include "model/drama/story_data.h"

namespace plotloom {

Result<Trained> trainStories(const Project& project, const PluginInfo& plugin, const TrainRequest& request,
                             Progress& progress)
{
    const RatingSet ratings = project.ratings();
    return trainStoryModel(plugin, ratings, project.books, request.settings, request.seed, progress)
        .map([&](const StoryPredictor& trained) {
            return Trained{pack(trained.vocabulary(), trained.scale()), trained.model().save(),
                           Tr::tr("%Ln rating(s)", nullptr, int(ratings.rows.size()))};
        });
}

Result<StoryPredictor> loadStoryModel(const Project& project, const Registry& registry, const QString& name)
{
    PrefixTree seen;
    Scale scale;
    return restore<StoryBackend>(project.model(PluginKind::Stories, name), registry, seen, scale)
        .map([&](const auto& model) { return StoryPredictor(model, seen, scale); });
}

} // namespace plotloom
