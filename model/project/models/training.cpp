#include "model/project/models/training.h"

#include "model/project/data/population.h"
#include "model/project/models/skill_training.h"
#include "model/project/models/story_training.h"

namespace plotloom {
namespace {

/// Adds one model to the outcome. The request's settings are resolved.
Result<void> trainOne(const Project& project, const PluginInfo& plugin, const TrainRequest& request,
                      Progress& progress, Outcome& outcome)
{
    const Project members = narrowedTo(project, request.population);
    const auto trained = request.kind == PluginKind::Stories
                             ? trainStories(members, plugin, request, progress)
                             : trainSkills(members, plugin, request, progress);
    if (!trained) {
        return failure(trained);
    }
    const StoredModel model{.id = newId<ModelId>(),
                            .name = request.name,
                            .kind = request.kind,
                            .backend = plugin.id,
                            .settings = QJsonObject::fromVariantMap(request.settings),
                            .seed = request.seed,
                            .dataRevision = project.dataRevision(request.kind),
                            .vocabulary = trained->vocabulary,
                            .state = trained->state,
                            .population = request.population};
    Exchange<StoredModel> change{{}, {model}};
    if (const auto namesake = project.model(model.kind, model.name)) {
        change.before += *namesake;
    }
    outcome.edit.changes += change;
    outcome.summary += outcome.summary.isEmpty() ? "" : " ";
    outcome.summary += Tr::tr("Trained “%1” on %2.").arg(model.name, trained->seen);
    return {};
}

} // namespace

Result<Outcome> trainModel(const Project& project, const Registry& registry, const TrainRequest& request,
                           Progress& progress)
{
    const auto plugin = registry.find(request.kind, request.backend);
    const auto settings = plugin.and_then(
        [&](const PluginInfo& info) { return resolveSettings(info.settings, request.settings); });
    if (!settings) {
        return failure(settings);
    }
    if (const auto present = checkPopulation(project, request.kind, request.population); !present) {
        return failure(present);
    }
    const QStringList measures =
        request.kind == PluginKind::Skills
            ? measuresToTrain(narrowedTo(project, request.population), request.measure)
            : QStringList(QString());
    const QString usualName =
        request.kind == PluginKind::Stories ? Tr::tr("Story model") : Tr::tr("Skill model");
    Outcome outcome{{Tr::tr("Train model")}, {}, mixedDataWarning(project, request.kind, request.population)};
    TrainRequest resolved = request;
    resolved.settings = *settings;
    for (const QString& measure : measures) {
        const QString suffix = measure.isEmpty() ? QString() : " (" + measure + ')';
        resolved.measure = measure;
        resolved.name = request.name.isEmpty() ? unusedName(usualName + suffix, namesOf(project.models))
                                               : request.name + (measures.size() > 1 ? suffix : QString());
        if (const auto done = trainOne(project, *plugin, resolved, progress, outcome); !done) {
            return failure(done);
        }
    }
    return outcome;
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
