#include "model/project/story_training.h"

namespace plotloom {

Result<Trained> trainStories(const Project& project, const PluginInfo& plugin, const TrainRequest& request,
                             Progress& progress)
{
    const RatingSet ratings = project.ratings();
    if (ratings.rows.isEmpty()) {
        return failure("no-data", {}, Tr::tr("The project has no ratings to learn from."),
                       Tr::tr("Import ratings first."));
    }
    const Scale scale = scaleOf(ratings.rows, &Rating::value);
    return trainAndSave<StoryBackend>(plugin, ratings, request, progress).map([&](const QByteArray& state) {
        return Trained{pack(ratings.items, scale.low, scale.high), state,
                       Tr::tr("%n rating(s)", nullptr, int(ratings.rows.size()))};
    });
}

Result<StoryPredictor> loadStoryModel(const Project& project, const Registry& registry, const QString& name)
{
    PrefixTree seen;
    Scale scale;
    return restore<StoryBackend>(project.model(PluginKind::Stories, name), registry, seen, scale.low,
                                 scale.high)
        .map([&](const auto& model) { return StoryPredictor(model, seen, scale); });
}

} // namespace plotloom
