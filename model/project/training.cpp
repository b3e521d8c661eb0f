#include "model/project/training.h"

#include "model/project/skill_training.h"
#include "model/project/story_training.h"

namespace plotloom {

Result<Outcome> trainModel(const Project& project, const Registry& registry, const TrainRequest& request,
                           Progress& progress)
{
    const auto plugin = registry.find(request.kind, request.backend);
    const auto settings = plugin.and_then(
        [&](const PluginInfo& info) { return resolveSettings(info.settings, request.settings); });
    if (!settings) {
        return failure(settings);
    }
    TrainRequest resolved = request;
    resolved.settings = *settings;
    const auto trained = (request.kind == PluginKind::Stories ? trainStories : trainSkills)(
        project, *plugin, resolved, progress);
    if (!trained) {
        return failure(trained);
    }

    const StoredModel model{.id = newId<ModelId>(),
                            .name = request.name.isEmpty() ? unusedName(plugin->id, namesOf(project.models))
                                                           : request.name,
                            .kind = request.kind,
                            .backend = plugin->id,
                            .settings = QJsonObject::fromVariantMap(*settings),
                            .seed = request.seed,
                            .dataRevision = project.dataRevision(request.kind),
                            .vocabulary = trained->vocabulary,
                            .state = trained->state};
    Exchange<StoredModel> change{{}, {model}};
    if (const auto namesake = project.model(model.kind, model.name)) {
        change.before += *namesake;
    }
    return Outcome{{Tr::tr("Train model"), {change}},
                   Tr::tr("Trained “%1” on %2.").arg(model.name, trained->seen)};
}

Diagnostics staleModelWarning(const Project& project, PluginKind kind, const QString& name)
{
    const auto model = project.model(kind, name);
    if (!model || !project.isOutOfDate(*model)) {
        return {};
    }
    return {warning("out-of-date", model->name, Tr::tr("The data have changed since this model was trained."),
                    Tr::tr("Train again to learn from all of them."))};
}

} // namespace plotloom
