#include "model/project/data/plays_import.h"
#include "model/project/missions/skill_studies.h"
#include "tests/support/fixtures.h"
#include "tests/support/skills.h"

namespace plotloom::test {
namespace {

QList<ForecastScore> scoresOf(const Project& project, const SkillStudyRequest& request)
{
    Progress progress;
    return must(studySkills(project, registry(), request, progress)).first().scores;
}

QList<ForecastScore> simulate(LearnerKind learners, const QStringList& backends)
{
    return scoresOf(spellProject(), {.backends = backends, .learners = {learners}, .levels = {false}});
}

} // namespace

class SkillStudyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gradualLearnersAreForecastWithinTheTargets()
    {
        const QList<ForecastScore> scores = simulate(LearnerKind::Gradual, {{}, "tensor", "static"});
        QCOMPARE(scores[0].backend, "learning-curve");
        QCOMPARE(scores[0].forecasts, 100 * 5 * 10);
        QCOMPARE_LE(scores[0].rmse, 0.072);
        PLOTLOOM_COMPARE_NEAR(*scores[0].coverage, 0.9, 0.05);
        QCOMPARE_LE(scores[1].rmse, 0.095);
        PLOTLOOM_COMPARE_NEAR(scores[1].bias, 0.0, 0.015);
        QVERIFY(!scores[1].coverage);
        // Blind to learning, it lags behind.
        QCOMPARE_LT(scores[2].bias, -0.05);
    }

    void allOrNoneLearnersAreForecastWithinTheTargets()
    {
        const ForecastScore score = simulate(LearnerKind::AllOrNone, {"learning-curve"}).first();
        QCOMPARE_LE(score.rmse, 0.13);
        QCOMPARE_GE(*score.coverage, 0.8);
    }

    void aCurveMakesTheLoopClosed()
    {
        const LearnerProtocol protocol{.trainingPlayers = 30,
                                       .testPlayers = 6,
                                       .missions = 2,
                                       .replays = 50,
                                       .curve = Curve{.keys = {{0, 1.7}, {1, 1.3}}},
                                       .hasYardsticks = true};
        const auto scores = scoresOf(spellProject(), {.backends = {"learning-curve"},
                                                      .learners = {LearnerKind::Gradual},
                                                      .levels = {true},
                                                      .protocol = protocol});
        QCOMPARE(QStringList({scores[1].backend, scores[2].backend, scores[3].backend}),
                 QStringList({"random", "fixed", "oracle"}));
        QCOMPARE_LT(*scores[0].gap, 0.5 * *scores[1].gap);
        QCOMPARE_LT(*scores[2].gap, *scores[1].gap);
        QCOMPARE_LT(*scores[3].gap, *scores[0].gap);
        // The oracle's arithmetic against replays of the learners themselves.
        QCOMPARE_LT(scores[3].rmse, 0.045);
    }

    void theLastFifthIsHeldOutAndTiesStayTogether()
    {
        PlayLog log;
        log.tasks.add("t");
        for (int turn = 9; turn >= 0; --turn) {
            log.rows += Play{.player = log.players.add("a", false), .time = double(turn)};
            log.rows += Play{.player = log.players.add("tied", false), .time = double(std::min(turn, 7))};
        }
        const LogSplit split = holdOutLastTurns(log);
        QCOMPARE(split.earlier.rows.size(), 18);
        QVERIFY(split.later.rows == QList<Play>({{.time = 8}, {.time = 9}}));
    }

    void whatCannotBeStudiedIsRefused()
    {
        Progress progress;
        QCOMPARE(errorCode(studySkills({}, registry(), {}, progress)), "no-data");
        QCOMPARE(errorCode(studySkills({}, registry(), {.usesLog = false}, progress)), "no-domain");
        QCOMPARE(errorCode(studySkills(spellProject(), registry(),
                                       {.backends = {"elo"}, .settings = {{"rank", 2}}}, progress)),
                 "bad-setting");
    }
};

PLOTLOOM_TEST(SkillStudyTest)

class RealLogsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (referenceFolder().isEmpty()) {
            QSKIP("PLOTLOOM_REFERENCE_DIR is not set.");
        }
    }

    void theDefaultForecastsThemUntuned()
    {
        for (const auto& [name, target] : {std::pair("spanish", 0.4033), {"sokoban", 0.31}}) {
            const QString folder = referenceFolder() + "/data/" + name;
            Project project;
            Progress progress;
            must(importPlays(project, folder + "/train.csv", progress)).edit.applyTo(project);
            QCOMPARE_LE(
                scoresOf(project, {.backends = {QString()}, .testFile = folder + "/test.csv"}).first().rmse,
                target);
        }
    }
};

PLOTLOOM_TEST(RealLogsTest)

} // namespace plotloom::test

#include "skill_study_test.moc"
