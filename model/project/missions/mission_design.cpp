#include "model/project/missions/mission_design.h"

#include "model/project/models/skill_training.h"

namespace plotloom {

Result<MissionDesigner> MissionDesigner::open(const Project& project, const Registry& registry,
                                              const QString& model)
{
    const auto domain = domainOf(project);
    if (!domain) {
        return failure(domain);
    }
    const auto stored = findSkillModel(project, model, domain->measure);
    const auto predictor = loadSkillModel(stored, registry);
    if (!predictor) {
        return failure(predictor);
    }
    QStringList unseen;
    for (const TaskType& task : domain->tasks) {
        if (predictor->tasks.indexOf(task.id) == noIndex) {
            unseen += task.id;
        }
    }
    const QString remedy =
        Tr::tr("Import a play log with these tasks and train again: %1.").arg(listSome(unseen));
    if (unseen.size() == domain->tasks.size()) {
        return failure("unknown-tasks", domain->name,
                       Tr::tr("The skill model has seen none of this domain's tasks."), remedy);
    }

    MissionDesigner designer;
    designer.m_domain = *domain;
    designer.m_modelName = stored->name;
    designer.m_log = project.plays();
    designer.addMeasure(*predictor, domain->performance);
    designer.addOtherMeasures(project, registry);
    designer.m_warnings = staleModelWarning(project, PluginKind::Skills, stored->name);
    constexpr qsizetype fewestTurnsPerTask = 10;
    const qsizetype turns = std::ranges::count(
        designer.m_log.rows, designer.m_log.labels.indexOf(predictor->measure), &Play::measure);
    // The log says how much a model has learned from only while the model is up to date.
    if (2 * unseen.size() > domain->tasks.size() ||
        (!project.isOutOfDate(*stored) && turns < fewestTurnsPerTask * domain->tasks.size())) {
        designer.m_warnings += warning("too-little-data", stored->name,
                                       Tr::tr("The forecast rests on too few turns to be trusted."),
                                       Tr::tr("Play or import more, and train again."));
    }
    if (!unseen.isEmpty()) {
        designer.m_warnings +=
            warning("unknown-tasks", domain->name,
                    Tr::tr("The skill model takes tasks that it has not seen for average ones."), remedy);
    }
    return designer;
}

void MissionDesigner::addMeasure(SkillPredictor predictor, const Scale& scale)
{
    predictor.tasks.addAll(m_log.tasks);
    for (const TaskType& task : std::as_const(m_domain.tasks)) {
        predictor.tasks.add(task.id);
    }
    m_measures += Measure{predictor, scale, m_log.byPlayer(predictor.measure)};
}

void MissionDesigner::addOtherMeasures(const Project& project, const Registry& registry)
{
    for (const QString& other : m_log.measures()) {
        if (other.isEmpty() || other == measure()) {
            continue;
        }
        if (const auto predictor = loadSkillModel(findSkillModel(project, {}, other), registry)) {
            addMeasure(*predictor, m_domain.otherMeasures.contains(other)
                                       ? m_domain.otherMeasures[other]
                                       : scaleOf(onlyMeasure(m_log, other).rows, &Play::performance));
        }
    }
}

QList<MeasureFit> MissionDesigner::measures() const
{
    QList<MeasureFit> fits;
    for (const Measure& one : m_measures) {
        fits += MeasureFit{one.predictor.measure, one.scale};
    }
    return fits;
}

Trace MissionDesigner::historyOf(const QString& player, const Measure& measure) const
{
    return measure.predictor.traceOf(measure.playsOf.value(m_log.players.names.indexOf(player)), m_log);
}

ChallengeForecaster MissionDesigner::forecasterOf(const QString& player) const
{
    return {m_domain, predictor(), historyOf(player, m_measures.first())};
}

Forecasters MissionDesigner::forecastersOf(const QString& player, const MissionRequest& request) const
{
    Forecasters forecasters{forecasterOf(player)};
    for (const Measure& other : m_measures.mid(1)) {
        if (std::ranges::count(request.curves, other.predictor.measure, &Curve::measure) > 0) {
            forecasters.emplace_back(m_domain, other.predictor, historyOf(player, other), other.scale);
        }
    }
    return forecasters;
}

Result<QList<Mission>> MissionDesigner::generate(const QString& player, const MissionRequest& request,
                                                 Progress& progress) const
{
    return generateMissions(m_domain, forecastersOf(player, request), request, progress);
}

Result<Mission> MissionDesigner::score(const QString& player, const MissionRequest& request) const
{
    return scoreMission(m_domain, forecastersOf(player, request), request);
}

Result<Mission> MissionDesigner::repair(const QString& player, const MissionRequest& request,
                                        Progress& progress) const
{
    return repairMission(m_domain, forecastersOf(player, request), request, progress);
}

Result<Mission> MissionDesigner::design(const QString& player, const Curve& curve, Spacing spacing, Seed seed,
                                        Progress& progress) const
{
    return generate(player, {{curve}, spacing, seed}, progress).map([](const QList<Mission>& missions) {
        return missions.first();
    });
}

} // namespace plotloom
