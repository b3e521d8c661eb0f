#include "model/project/skill_training.h"

namespace plotloom {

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

Result<SkillPredictor> loadSkillModel(const Project& project, const Registry& registry, const QString& name)
{
    QStringList tasks;
    QString measure;
    return restore<SkillBackend>(project.model(PluginKind::Skills, name), registry, tasks, measure)
        .map([&](const auto& model) { return SkillPredictor{model, NameTable(tasks), measure}; });
}

} // namespace plotloom
