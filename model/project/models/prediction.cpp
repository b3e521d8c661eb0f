#include "model/project/models/prediction.h"

#include "model/project/models/skill_prediction.h"
#include "model/project/models/story_prediction.h"
#include "model/project/models/story_training.h"

namespace plotloom {

Result<PredictedTable> predictTable(const Project& project, const Registry& registry, PluginKind kind,
                                    const QString& model, const QString& path, Progress& progress,
                                    const TableOptions& options)
{
    const auto file = openTableFile(path);
    if (!file) {
        return failure(file);
    }
    if (kind == PluginKind::Stories) {
        return loadStoryModel(project, registry, model).and_then([&](const StoryPredictor& predictor) {
            return predictRatings(project, predictor, *file, progress, options);
        });
    }
    return predictPlays(project, registry, model, *file, progress, options);
}

} // namespace plotloom
