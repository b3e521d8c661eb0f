#include "model/core/parallel.h"
#include "model/project/missions/playtest.h"
#include "model/study/playtesters.h"
#include "tests/support/fixtures.h"
#include "tests/support/missions.h"

#include <cmath>

namespace plotloom::test {
namespace {

const MissionDesigner& exampleDesigner()
{
    static const MissionDesigner designer = must(MissionDesigner::open(exampleProject(), registry(), {}));
    return designer;
}

const Curve fallingCurve{.keys = {{0, 1.8}, {1, 1.35}}};

Playtest playtested(const PlaytestRequest& request)
{
    Progress progress;
    return must(playtest(exampleDesigner(), exampleProject().plays(), request, progress));
}

MissionRequest fixedMission()
{
    Progress progress;
    return {.curves = {fallingCurve},
            .events =
                must(exampleDesigner().design({}, fallingCurve, Spacing::Authored, 1, progress)).events};
}

} // namespace

class PlaytestTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsHaveTheMeanAndVarianceAskedFor()
    {
        constexpr int draws = 20'000;
        Random random(1);
        for (const double dispersion : {0.0, 0.05, 0.6, 0.94, 1.0}) {
            double mean = 0;
            double variance = 0;
            for (int draw = 0; draw < draws; ++draw) {
                const double value = drawPerformance(12.5, dispersion, {10, 20}, random);
                QVERIFY(value >= 10 && value <= 20);
                mean += value / draws;
                variance += std::pow(value - 12.5, 2) / draws;
            }
            PLOTLOOM_COMPARE_NEAR(mean, 12.5, 0.1);
            PLOTLOOM_COMPARE_NEAR(variance, dispersion * 2.5 * 7.5, dispersion * 0.8);
        }
    }

    void theSpreadIsThatOfLearnersPlayedDirectly()
    {
        constexpr int players = 400;
        const MissionRequest mission = fixedMission();
        const Playtest result = playtested({.mission = mission, .players = players});
        const Domain& domain = exampleDesigner().domain();
        const BattleRules rules = must(BattleRules::fromDomain(domain));
        std::vector<double> lastScores;
        for (quint32 player = 0; player < players; ++player) {
            Random random(77, player);
            Learner learner(rules, LearnerKind::Gradual, random);
            for (const Challenge& challenge : tutorialMission(domain)) {
                learner.fight(challenge, random);
            }
            learner.rest(domain.rest);
            std::vector<Learner::Cast> casts;
            for (const Challenge& challenge : Mission{.events = mission.events}.challenges()) {
                casts = learner.fight(challenge, random);
            }
            lastScores.push_back(0);
            for (const Learner::Cast& cast : casts) {
                lastScores.back() += cast.score / double(casts.size());
            }
        }
        std::ranges::sort(lastScores);
        PLOTLOOM_COMPARE_NEAR(result.challenges.last().low, lastScores[players / 10], 0.08);
        PLOTLOOM_COMPARE_NEAR(result.challenges.last().median, lastScores[players / 2], 0.08);
        PLOTLOOM_COMPARE_NEAR(result.challenges.last().high, lastScores[9 * players / 10], 0.08);
    }

    void playersFromTheModelScoreWhatItForecasts()
    {
        for (const ChallengeSpread& spread :
             playtested({.mission = fixedMission(), .players = 150, .testers = Testers::Model}).challenges) {
            PLOTLOOM_COMPARE_NEAR(spread.mean, spread.predicted, 0.07);
            QVERIFY(spread.high - spread.low > 0.2);
        }
    }

    void playersOfAPassOrFailGamePassOrFail()
    {
        const Project project = trainedProject("harbour-pilot");
        const MissionDesigner designer = must(MissionDesigner::open(project, registry(), {}));
        const auto player =
            must(modelPlaytesters(designer.domain(), designer.predictor(), project.plays()))(Random(1));
        QSet<double> scores;
        for (const double score : player->play(std::vector<Challenge>(60, Challenge{{3}, 1}))) {
            scores += score;
        }
        QCOMPARE(scores, (QSet<double>{0, 1}));
    }

    void aCampaignIsTheSameOnAnyNumberOfThreads()
    {
        const PlaytestRequest request{.mission = {.curves = {fallingCurve}}, .missions = 2, .players = 4};
        setThreadCount(1);
        const Playtest alone = playtested(request);
        setThreadCount(3);
        QVERIFY(playtested(request) == alone);
        setThreadCount(0);
        QCOMPARE(alone.challenges.size(), 20);
        QCOMPARE(alone.challenges.last().mission, 2);
        QVERIFY(alone.challenges[10].mean > alone.challenges.last().mean);
    }

    void itCanBeCancelled()
    {
        Progress progress;
        progress.cancel();
        QCOMPARE(
            errorCode(playtest(exampleDesigner(), {}, {.mission = {.curves = {fallingCurve}}}, progress)),
            "cancelled");
    }
};

PLOTLOOM_TEST(PlaytestTest)

} // namespace plotloom::test

#include "playtest_test.moc"
