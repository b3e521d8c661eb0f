#include "model/project/models/skill_training.h"

#include <ranges>

namespace plotloom {
namespace {

/// Nothing for a model that is not of skills, or is damaged.
std::optional<QString> measureOf(const StoredModel& model)
{
    QStringList tasks;
    QString measure;
    const bool isRead = model.kind == PluginKind::Skills && unpack(model.vocabulary, tasks, measure);
    return isRead ? std::optional(measure) : std::nullopt;
}

} // namespace

QStringList measuresToTrain(const Project& project, const QString& asked)
{
    QStringList measures = asked.isEmpty() ? project.plays().measures() : QStringList();
    std::ranges::reverse(measures);
    return measures.isEmpty() || measures.contains(QString()) ? QStringList(asked) : measures;
}

Result<Trained> trainSkills(const Project& project, const PluginInfo& plugin, const TrainRequest& request,
                            Progress& progress)
{
    const PlayLog log = project.plays();
    QStringList measures = log.measures();
    if (measures.isEmpty()) {
        return failure("no-data", {}, Tr::tr("The project has no play log to learn from."),
                       Tr::tr("Import a play log first."));
    }
    if (!measures.contains(request.measure)) {
        measures.removeAll(QString());
        return failure("unknown-measure", request.measure, Tr::tr("The play log has no such measure."),
                       measures.isEmpty()
                           ? Tr::tr("Leave out --measure.")
                           : Tr::tr("Name one of these with --measure: %1.").arg(listSome(measures)));
    }
    SkillPredictor terms{.measure = request.measure};
    const SkillData data = trainingData(log, terms);
    size_t turns = 0;
    for (const Trace& trace : data.traces) {
        turns += trace.size();
    }
    return trainAndSave<SkillBackend>(plugin, data, request, progress).map([&](const QByteArray& state) {
        return Trained{pack(terms.tasks.names(), terms.measure), state,
                       Tr::tr("%Ln turn(s)", nullptr, int(turns))};
    });
}

Result<StoredModel> findSkillModel(const Project& project, const QString& name, const QString& measure)
{
    for (const StoredModel& model : std::views::reverse(project.models)) {
        if ((name.isEmpty() || model.name == name) && measureOf(model) == measure) {
            return model;
        }
    }
    auto model = project.model(PluginKind::Skills, name);
    if (!model || measure.isEmpty()) {
        return model;
    }
    return failure("unknown-measure", name,
                   (name.isEmpty() ? Tr::tr("No model forecasts the measure “%1”.")
                                   : Tr::tr("This model does not forecast the measure “%1”."))
                       .arg(excerpt(measure)),
                   Tr::tr("Train a model on that measure, and leave the choice of model open."));
}

Result<SkillPredictor> loadSkillModel(const Result<StoredModel>& stored, const Registry& registry)
{
    QStringList tasks;
    QString measure;
    return restore<SkillBackend>(stored, registry, tasks, measure).map([&](const auto& model) {
        return SkillPredictor{model, NameTable(tasks), measure};
    });
}

} // namespace plotloom
