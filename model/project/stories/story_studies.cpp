#include "model/project/stories/story_studies.h"

#include "model/drama/story_data.h"
#include "model/project/models/story_training.h"
#include "model/story/style_labels.h"

namespace plotloom {
namespace {

bool hasSetting(const PluginInfo& plugin, const QString& key)
{
    return std::ranges::count(plugin.settings, key, &SettingSpec::key) > 0;
}

/// The backends to train, each with its settings complete.
Result<QList<StoryStudyRow>> rowsToTrain(const Registry& registry, const StoryStudyRequest& request)
{
    QList<StoryStudyRow> rows;
    for (const QString& id : request.backends) {
        rows += StoryStudyRow{id, id, request.settings};
    }
    if (rows.isEmpty() && !request.settings.isEmpty()) {
        return failure("bad-setting", request.settings.firstKey(), Tr::tr("Settings belong to a backend."),
                       Tr::tr("Name it with --backend."));
    }
    if (rows.isEmpty() && request.models.isEmpty()) {
        for (const PluginInfo& plugin : registry.plugins(PluginKind::Stories)) {
            rows += StoryStudyRow{plugin.id, plugin.id};
            if (hasSetting(plugin, "labels") && hasSetting(plugin, "keep")) {
                rows += StoryStudyRow{
                    plugin.id + "+types", plugin.id, {{"labels", true}, {"keep", request.design.keep}}};
            }
        }
    }
    for (StoryStudyRow& row : rows) {
        const auto settings =
            registry.find(PluginKind::Stories, row.backend).and_then([&](const PluginInfo& plugin) {
                return resolveSettings(plugin.settings, row.settings);
            });
        if (!settings) {
            return failure(settings);
        }
        row.settings = *settings;
    }
    return rows;
}

} // namespace

RatingSet trainingRatings(const Project& project, const StoryStudyRequest& request)
{
    constexpr int papersReaders = 120;
    if (request.trainingReaders == 0 && !project.ratingBatches.isEmpty()) {
        return project.ratings();
    }
    return simulateRatings(labelledBooks(project.books),
                           request.trainingReaders > 0 ? request.trainingReaders : papersReaders,
                           request.trainingStories, request.design.seed, request.design.keep);
}

Result<QList<StoryStudyRow>> studyStories(const Project& project, const Registry& registry,
                                          const StoryStudyRequest& request, Progress& progress)
{
    auto rows = rowsToTrain(registry, request);
    if (!rows) {
        return rows;
    }
    const qsizetype toTrain = rows->size();
    for (const QString& name : request.models) {
        const auto model = project.model(PluginKind::Stories, name);
        if (!model) {
            return failure(model);
        }
        *rows += StoryStudyRow{model->name, model->backend, model->settings.toVariantMap()};
    }
    const auto study = ReaderStudy::prepare(project.books, request.design, progress);
    if (!study) {
        return failure(study);
    }
    const RatingSet ratings = trainingRatings(project, request);
    for (qsizetype i = 0; i < rows->size(); ++i) {
        StoryStudyRow& row = (*rows)[i];
        const auto predictor =
            i >= toTrain ? loadStoryModel(project, registry, row.name)
                         : trainStoryModel(*registry.find(PluginKind::Stories, row.backend), ratings,
                                           project.books, row.settings, request.design.seed, progress);
        const auto result =
            predictor.and_then([&](const StoryPredictor& model) { return study->run(model, progress); });
        if (!result) {
            Diagnostic why = result.error();
            why.place = why.place.isEmpty() ? row.name : why.place;
            return Failure(why);
        }
        row.result = *result;
    }
    *rows += StoryStudyRow{.name = "oracle", .result = study->oracle()};
    return rows;
}

} // namespace plotloom
