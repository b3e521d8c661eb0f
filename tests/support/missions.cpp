#include "tests/support/missions.h"

#include "model/project/missions/domains.h"
#include "model/project/models/training.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {
namespace {

class PlantedSkill : public SkillModel {
public:
    PlantedSkill(const Domain& domain, std::optional<double> deviation) : m_deviation(deviation)
    {
        for (int level = 0; level < domain.levels.size(); ++level) {
            std::vector<double>& values = m_values.emplace_back();
            for (int task = 0; task < domain.tasks.size(); ++task) {
                values.push_back(plantedPerformance(domain, task, level));
            }
        }
    }

    PlayerState foldIn(std::span<const Turn> /*history*/) const override { return {}; }
    QByteArray save() const override { return {}; }

    std::vector<Prediction> forecast(const PlayerState& /*player*/,
                                     std::span<const Attempt> plan) const override
    {
        std::vector<Prediction> forecasts(plan.size());
        for (size_t i = 0; i < plan.size(); ++i) {
            forecasts[i].value = m_values[plan[i].level][plan[i].task];
            if (m_deviation) {
                forecasts[i].deviation = plan[i].task % 2 == 0 ? *m_deviation : 0;
            }
        }
        return forecasts;
    }

private:
    std::optional<double> m_deviation;
    std::vector<std::vector<double>> m_values;
};

} // namespace

double plantedPerformance(const Domain& domain, int task, int level)
{
    return domain.performance.fromUnit(0.95 - 0.03 * task - 0.1 * level);
}

Forecasters plantedForecasters(const Domain& domain, std::optional<double> deviation)
{
    SkillPredictor predictor{std::make_shared<PlantedSkill>(domain, deviation)};
    for (const TaskType& task : domain.tasks) {
        predictor.tasks.add(task.id);
    }
    return {ChallengeForecaster(domain, predictor, {})};
}

Result<Mission> plantedMission(const Domain& domain, const MissionRequest& request)
{
    Progress progress;
    return generateMissions(domain, plantedForecasters(domain), request, progress)
        .map([](const QList<Mission>& missions) { return missions.first(); });
}

QList<MissionEvent> challengesOf(Mission mission)
{
    mission.events.removeIf([](const MissionEvent& event) { return !event.challenge; });
    return mission.events;
}

Project trainedProject(const QString& domain)
{
    Project project;
    Progress progress;
    must(importDomain(project, domain)).edit.applyTo(project);
    must(addSimulatedPlays(project, 30, 1)).edit.applyTo(project);
    must(trainModel(project, registry(), {.kind = PluginKind::Skills}, progress)).edit.applyTo(project);
    return project;
}

} // namespace plotloom::test
