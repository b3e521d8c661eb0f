#include "model/mission/domain_text.h"
#include "model/mission/mission_check.h"
#include "model/mission/mission_json.h"
#include "model/project/missions/mission_design.h"
#include "tests/support/fixtures.h"
#include "tests/support/missions.h"
#include "tests/support/skills.h"

namespace plotloom::test {
namespace {

MissionRequest fallingRequest(Seed seed = 1)
{
    return {.curves = {{.keys = {{0, 1.8}, {1, 1.2}}}}, .seed = seed};
}

qsizetype indexOfChallenge(const Mission& mission, int number)
{
    return mission.events.indexOf(challengesOf(mission)[number]);
}

/// Players who keep their skill against task 0 and lose it against task 1.
SkillData steadyAndFadingPlayers()
{
    Random random(1);
    SkillData data{.traces = std::vector<Trace>(40), .taskCount = 2};
    for (Trace& trace : data.traces) {
        for (int turn = 0; turn < 120; ++turn) {
            const double sure = turn % 2 == 0 ? 0.9 : 0.9 - 0.007 * turn;
            trace.push_back({{turn % 2, 0, double(turn)}, random.chance(sure) ? 2.0 : random.below(2)});
        }
    }
    return data;
}

} // namespace

class MissionGeneratorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReachableCurveIsFollowed()
    {
        const Domain domain = spellDomain();
        const Mission mission = must(plantedMission(domain, fallingRequest()));
        QVERIFY(mission.warnings().isEmpty());
        QCOMPARE(challengesOf(mission).size(), 10);
        for (const MissionEvent& event : challengesOf(mission)) {
            // Each enemy takes health / performance turns, so the mean over turns is the harmonic mean.
            double turns = 0;
            for (const int task : event.challenge->tasks) {
                turns += 1 / plantedPerformance(domain, task, event.challenge->level);
            }
            PLOTLOOM_COMPARE_NEAR(event.outlook().predicted, 4 / turns, 1e-9);
            PLOTLOOM_COMPARE_NEAR(*event.outlook().target, 1.8 - 0.6 * event.position, 1e-9);
            PLOTLOOM_COMPARE_NEAR(event.outlook().predicted, *event.outlook().target, 0.04);
        }
        QVERIFY(must(plantedMission(domain, fallingRequest())) == mission);
    }

    void theSearchScoresTheMissionThatItGives()
    {
        const Domain domain = spellDomain();
        for (Seed seed = 1; seed <= 4; ++seed) {
            const Mission mission = must(plantedMission(domain, fallingRequest(seed)));
            PLOTLOOM_COMPARE_NEAR(mission.convergence.last().best.cost(), mission.fitness.cost(), 1e-9);
            QCOMPARE_LT(mission.fitness.cost(), mission.convergence.first().best.cost());
            PLOTLOOM_COMPARE_NEAR(mission.fitness.values[FitnessPart::Curve], 100 * mission.gap() / 2, 1e-9);
        }
    }

    void evenSpacingPutsBattlesAtNinths()
    {
        MissionRequest request = fallingRequest();
        request.spacing = Spacing::Even;
        const Mission mission = must(plantedMission(spellDomain(), request));
        QVERIFY(std::ranges::is_sorted(mission.events, {}, &MissionEvent::position));
        for (int battle = 0; battle < 10; ++battle) {
            QCOMPARE(challengesOf(mission)[battle].position, battle / 9.0);
        }
    }

    void theSteadyMonsterComesEarlyAndTheFadingOneLate()
    {
        const Domain domain =
            must(parseDomain("{name: paper, performance: [0, 2], tasks: [ice-king, fire-fairy],"
                             " challenges: {battle: {size: 3}}, mission: {challenges: 4}}",
                             "paper"));
        SkillData data = steadyAndFadingPlayers();
        Trace history = data.traces.back();
        history.resize(80);
        data.traces.pop_back();
        for (const QString backend : {"learning-curve", "tensor"}) {
            const SkillPredictor predictor{must(trainSkillModel(backend, data)),
                                           NameTable({"ice-king", "fire-fairy"})};
            const MissionRequest request{{{.keys = {{0, 1.85}, {1, 0.9}}}}, Spacing::Even};
            Progress progress;
            const std::vector<Challenge> battles =
                must(generateMissions(domain, {ChallengeForecaster(domain, predictor, history)}, request,
                                      progress))
                    .first()
                    .challenges();
            QVERIFY2(battles.front().tasks == std::vector<int>(3, 0), qPrintable(backend));
            QVERIFY2(battles.back().tasks == std::vector<int>(3, 1), qPrintable(backend));
        }
    }

    void doubtSteersTowardsWhatIsKnown()
    {
        const Domain domain = spellDomain();
        const auto doubtfulTasks = [&](double weight) {
            MissionRequest request = fallingRequest();
            request.weights = domain.weights;
            (*request.weights)[FitnessPart::Doubt] = weight;
            Progress progress;
            qsizetype count = 0;
            const auto missions =
                must(generateMissions(domain, plantedForecasters(domain, 0.3), request, progress));
            for (const Challenge& challenge : missions.first().challenges()) {
                count += std::ranges::count_if(challenge.tasks, [](int task) { return task % 2 == 0; });
            }
            return count;
        };
        QCOMPARE_LT(2 * doubtfulTasks(1), doubtfulTasks(0));
    }

    void aCurveOutOfReachIsLocatedAndAdvisedOn()
    {
        Domain domain = spellDomain();
        std::ranges::for_each(domain.shapes, [](ChallengeShape& shape) { shape.maxRepeats = 1; });
        const Mission mission = must(plantedMission(
            domain, {{{.keys = {{0, 1.5}, {0.6, 1.5}, {0.61, 0.2}, {1, 0.2}}}}, Spacing::Even}));
        double turns = 0;
        for (int task = 4; task < 8; ++task) {
            turns += 1 / plantedPerformance(domain, task, 2);
        }
        PLOTLOOM_COMPARE_NEAR(challengesOf(mission).last().outlook().reach.low, 4 / turns, 1e-9);
        QCOMPARE(mission.outOfReach.size(), 1);
        const OutOfReach stretch = mission.outOfReach.first();
        QCOMPARE(std::tuple(stretch.firstChallenge, stretch.lastChallenge, stretch.isTooHigh),
                 std::tuple(6, 9, false));
        PLOTLOOM_COMPARE_NEAR(stretch.miss, 4 / turns - 0.2, 0.05);
        PLOTLOOM_VERIFY_CONTAINS(stretch.help.join(' '), "Raise the curve");
        PLOTLOOM_VERIFY_CONTAINS(stretch.help.join(' '), "maxRepeats");
    }

    void aRelativeCurveLiesInTheBand()
    {
        const Domain domain = spellDomain();
        const Mission mission = must(plantedMission(domain, {{{.keys = {{0, 0.25}}, .isRelative = true}}}));
        const double target =
            std::lerp(plantedPerformance(domain, 7, 2), plantedPerformance(domain, 0, 0), 0.25);
        for (const MissionEvent& event : challengesOf(mission)) {
            PLOTLOOM_COMPARE_NEAR(*event.outlook().target, target, 1e-9);
        }
        QCOMPARE_LT(mission.gap(), 0.03);
    }

    void eachMeasureFollowsItsOwnCurve()
    {
        // The second measure tells only the level, so it settles that, and the first then settles the tasks.
        const Domain domain = spellDomain();
        SkillData data{.traces = std::vector<Trace>(10), .taskCount = 8};
        NameTable tasks;
        for (int turn = 0; turn < 960; ++turn) {
            tasks.add(domain.tasks[turn % 8].id);
            data.traces[size_t(turn / 96)].push_back(
                {{turn % 8, turn % 3, double(turn)}, 9.0 - 3 * (turn % 3)});
        }
        Forecasters forecasters = plantedForecasters(domain);
        forecasters.emplace_back(domain, SkillPredictor{must(trainSkillModel({}, data)), tasks, "seconds"},
                                 Trace(), Scale{0, 10});
        MissionRequest request{{{.keys = {{0, 1.49}}}, {.keys = {{0, 3}}, .measure = "seconds"}}};
        Progress progress;
        const Mission mission = must(generateMissions(domain, forecasters, request, progress)).first();
        QCOMPARE(mission.measures.last().measure, "seconds");
        QCOMPARE(std::ranges::count(mission.challenges(), 2, &Challenge::level), 10);
        QCOMPARE_LT(mission.gap(), 0.08);

        Mission saved = mission;
        saved.convergence.clear();
        QVERIFY(must(missionFromJson(missionToJson(mission, domain), domain, {})) == saved);
        request.curves.last().measure = "fun";
        QCOMPARE(errorCode(generateMissions(domain, forecasters, request, progress)), "unknown-measure");
        request.curves.last().measure.clear();
        QCOMPARE(errorCode(generateMissions(domain, forecasters, request, progress)), "two-curves");
    }

    void alternativesReallyDiffer()
    {
        const Domain domain = spellDomain();
        MissionRequest request = fallingRequest();
        request.alternatives = 3;
        Progress progress;
        const QList<Mission> missions =
            must(generateMissions(domain, plantedForecasters(domain), request, progress));
        QVERIFY(missions.first() == must(plantedMission(domain, fallingRequest())));
        QCOMPARE(differenceOf(missions[0], missions[0]).story, 0.0);
        for (int i = 0; i < 3; ++i) {
            const MissionDifference difference = differenceOf(missions[i], missions[(i + 1) % 3]);
            QCOMPARE_GE(std::min({difference.story, difference.cast, difference.challenges}), 0.35);
            QCOMPARE_LT(missions[i].gap(), 0.04);
        }
    }

    void lockedEventsStayWhileTheRestIsRolledAgain()
    {
        const Domain domain = spellDomain();
        for (Seed seed = 1; seed <= 6; ++seed) {
            const Mission first = must(plantedMission(domain, fallingRequest(seed)));
            const int number = int(seed) + 3;
            MissionRequest request = fallingRequest(seed + 100);
            request.events = first.events;
            const qsizetype before = indexOfChallenge(first, number);
            request.events[before].isLocked = request.events[before - 1].isLocked = true;
            const Mission second = must(plantedMission(domain, request));
            const qsizetype after = indexOfChallenge(second, number);
            QVERIFY(second.events[after].challenge == first.events[before].challenge);
            QCOMPARE(second.events[after - 1].text, first.events[before - 1].text);
            QCOMPARE(std::ranges::count(second.events, true, &MissionEvent::isLocked), 2);
            QVERIFY(second.problems.isEmpty() && second.challenges() != first.challenges());
        }
    }

    void theRemainderAnswersHowTheMissionHasGone()
    {
        const MissionDesigner designer =
            must(MissionDesigner::open(trainedProject(spellBattles), registry(), {}));
        Progress progress;
        MissionRequest request{{{.keys = {{0, 1.5}}}}};
        const Mission first = must(designer.generate("newcomer", request, progress)).first();
        request.events = first.events;
        request.played = int(indexOfChallenge(first, 4)) + 1;
        const auto remainderAfter = [&](double result) {
            for (MissionEvent& event : request.events) {
                event.result = event.challenge ? std::optional(result) : std::nullopt;
            }
            return must(designer.generate("newcomer", request, progress)).first();
        };
        const Mission struggling = remainderAfter(1.1);
        const Mission thriving = remainderAfter(1.9);
        for (int i = 0; i < request.played; ++i) {
            QCOMPARE(struggling.events[i].text, first.events[i].text);
        }
        QVERIFY(struggling.problems.isEmpty());
        QCOMPARE_LT(challengesOf(struggling)[5].outlook().reach.high + 0.1,
                    challengesOf(thriving)[5].outlook().reach.high);
    }

    void aHandEditIsScoredAndCanBeRepaired()
    {
        const Domain domain = spellDomain();
        const Forecasters forecasters = plantedForecasters(domain);
        const Mission mission = must(plantedMission(domain, fallingRequest()));
        MissionRequest request = fallingRequest();
        request.events = mission.events;
        QVERIFY(must(scoreMission(domain, forecasters, request)).fitness == mission.fitness);
        Progress progress;
        QVERIFY(must(repairMission(domain, forecasters, request, progress)).events == mission.events);

        const QList<EventOption> options = optionsAt(domain, mission.events, 0, Placing::Replace);
        QCOMPARE(options.first().problems, 0);
        QVERIFY(std::ranges::all_of(options, [&](const EventOption& option) {
            return answersTo(*domain.event(option.event.type), "quest");
        }));

        request.events[1].challenge = Challenge{{7, 7, 7, 7}, 2};
        QCOMPARE_GT(must(scoreMission(domain, forecasters, request)).gap(), mission.gap() + 0.1);
        request.events.removeIf([](const MissionEvent& event) { return event.type == "seize"; });
        PLOTLOOM_VERIFY_CONTAINS(must(scoreMission(domain, forecasters, request)).problems.last().message,
                                 "carrying");
        const Mission repaired = must(repairMission(domain, forecasters, request, progress));
        QVERIFY(repaired.problems.isEmpty());
        QCOMPARE(differenceOf(repaired, mission).story, 0.0);
        QVERIFY(repaired.events[1].challenge == request.events[1].challenge);
    }
};

PLOTLOOM_TEST(MissionGeneratorTest)

} // namespace plotloom::test

#include "generator_test.moc"
