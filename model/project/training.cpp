#include "model/project/training.h"

#include "model/core/packing.h"

namespace plotloom {
namespace {

struct Trained {
    QByteArray vocabulary;
    QByteArray state;
    QString seen; ///< How much data, in words.
};

template <typename Backend, typename Data>
Result<QByteArray> trainAndSave(const PluginInfo& plugin, const Data& data, const TrainRequest& request,
                                Progress& progress)
{
    return loadPlugin<Backend>(plugin)
        .and_then([&](const Backend* backend) {
            return backend->train(data, request.settings, request.seed, progress);
        })
        .map([](const auto& model) { return model->save(); });
}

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

Result<Trained> trainSkills(const Project& project, const PluginInfo& plugin, const TrainRequest& request,
                            Progress& progress)
{
    const PlayLog log = project.plays();
    const QStringList measures = log.measures();
    if (measures.isEmpty()) {
        return failure("no-data", {}, Tr::tr("The project has no play log to learn from."),
                       Tr::tr("Import a play log first."));
    }
    SkillPredictor terms{.measure = request.measure.isEmpty() && measures.size() == 1 ? measures.first()
                                                                                      : request.measure};
    if (!measures.contains(terms.measure)) {
        return failure("unknown-measure", request.measure,
                       Tr::tr("A model learns one of the log's measures."),
                       Tr::tr("Name one of these with --measure: %1.").arg(listSome(measures)));
    }
    SkillData data;
    qsizetype turns = 0;
    for (const QList<Play>& plays : log.byPlayer(terms.measure)) {
        for (const Play& play : plays) {
            terms.tasks.add(log.tasks[play.task]);
        }
        if (!plays.isEmpty()) {
            data.traces.push_back(terms.traceOf(plays, log));
            turns += plays.size();
        }
    }
    data.taskCount = terms.tasks.size();
    return trainAndSave<SkillBackend>(plugin, data, request, progress).map([&](const QByteArray& state) {
        return Trained{pack(terms.tasks.names(), terms.measure), state,
                       Tr::tr("%n turn(s)", nullptr, int(turns))};
    });
}

/// Loads the backend's part of a model and unpacks the host's part into `vocabulary`.
template <typename Backend, typename... Vocabulary>
Result<std::shared_ptr<const typename Backend::Model>>
restore(const Result<StoredModel>& stored, const Registry& registry, Vocabulary&... vocabulary)
{
    if (!stored) {
        return failure(stored);
    }
    const auto backend = registry.find(stored->kind, stored->backend).and_then(loadPlugin<Backend>);
    if (!backend) {
        return failure(
            "missing-backend", stored->name,
            Tr::tr("This model needs the backend “%1”, which cannot be loaded.").arg(stored->backend),
            Tr::tr("Install that plugin, or train another model."));
    }
    std::shared_ptr<const typename Backend::Model> model = (*backend)->load(stored->state);
    if (!model || !unpack(stored->vocabulary, vocabulary...)) {
        return failure("damaged-model", stored->name, Tr::tr("The stored model cannot be read."),
                       Tr::tr("Train it again."));
    }
    return model;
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

Result<StoryPredictor> loadStoryModel(const Project& project, const Registry& registry, const QString& name)
{
    PrefixTree seen;
    Scale scale;
    return restore<StoryBackend>(project.model(PluginKind::Stories, name), registry, seen, scale.low,
                                 scale.high)
        .map([&](const auto& model) { return StoryPredictor(model, seen, scale); });
}

Result<SkillPredictor> loadSkillModel(const Project& project, const Registry& registry, const QString& name)
{
    QStringList tasks;
    QString measure;
    return restore<SkillBackend>(project.model(PluginKind::Skills, name), registry, tasks, measure)
        .map([&](const auto& model) { return SkillPredictor{model, NameTable(tasks), measure}; });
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
