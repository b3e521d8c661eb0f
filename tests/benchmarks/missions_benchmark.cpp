#include "model/core/parallel.h"
#include "model/mission/mission_json.h"
#include "model/project/missions/mission_design.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/fixtures.h"
#include "tests/support/missions.h"
#include "tests/support/plan_validator.h"

namespace plotloom::test {
namespace {

constexpr int seededMissions = 1000;

Mission seededMission(const MissionDesigner& designer, qsizetype index)
{
    const Curve falling{.keys = {{0, 0.8}, {1, 0.2}}, .isRelative = true};
    Progress progress;
    return must(designer.design("learner-" + QString::number(index % 30 + 1), falling, Spacing::Authored,
                                Seed(index + 1), progress));
}

void reportVariety(const QString& name, const std::vector<Mission>& missions)
{
    QSet<QString> plots;
    MissionDifference mean;
    for (size_t i = 0; i < missions.size(); ++i) {
        QString plot;
        std::ranges::for_each(missions[i].events,
                              [&](const MissionEvent& event) { plot += event.type + ' '; });
        plots += plot;
        // Thirty seeds on is the same player again.
        const MissionDifference difference = differenceOf(missions[i], missions[(i + 30) % missions.size()]);
        mean.story += 100 * difference.story / double(missions.size());
        mean.cast += 100 * difference.cast / double(missions.size());
        mean.challenges += 100 * difference.challenges / double(missions.size());
    }
    reportFigure(name + ": different sequences of event types", double(plots.size()), "");
    reportFigure(name + ": two missions differ in their events by", mean.story, "%");
    reportFigure(name + ": two missions differ in their cast by", mean.cast, "%");
    reportFigure(name + ": two missions differ in their tasks by", mean.challenges, "%");
}

} // namespace

PLOTLOOM_BENCHMARK(missions)
{
    for (const QString& name : builtInDomains()) {
        const Project project = trainedProject(name);
        const MissionDesigner designer = must(MissionDesigner::open(project, registry(), {}));
        int run = 0;
        reportFigure(name + ": fold in a player and generate a whole mission",
                     medianMs(21, [&] { seededMission(designer, run++); }), "ms", 150);

        std::vector<Mission> missions(seededMissions);
        forEachIndex(seededMissions, [&](qsizetype i) { missions[size_t(i)] = seededMission(designer, i); });
        const QJsonObject plain = plainDomain(must(domainText(project)));
        const auto rejected = std::ranges::count_if(missions, [&](const Mission& mission) {
            return !validatePlan(plain, missionToJson(mission, designer.domain())).isEmpty();
        });
        // A target of 0 would mean that there is none.
        reportFigure(name + ": of 1,000 missions, the validator rejects", double(rejected), "", 0.5);
        reportVariety(name, missions);
    }
}

} // namespace plotloom::test
