#include "model/project/missions/campaign.h"
#include "model/study/simulated_players.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"
#include "tests/support/skills.h"

#include <QJsonArray>

namespace plotloom::test {
namespace {

enum Type { Fire, Water, Acid, Ice };

Assignment assign(const Project& project, const QString& player)
{
    Progress progress;
    return must(nextAssignment(project, registry(), player, std::nullopt, progress));
}

/// Plays that many battles, with the best spell or with the first in hand.
MissionRun played(const Assignment& assignment, int battles, bool isWell)
{
    MissionRun run(assignment);
    for (int number = 0; number < battles; ++number, run.nextBattle()) {
        for (const Battle& battle = run.battle(); !battle.isOver();) {
            const int best =
                run.game().rules.bestSpell(battle.hand(), battle.challenge().tasks[battle.firstTarget()]);
            run.play(isWell ? best : battle.hand().front(), battle.firstTarget(), 1.5);
        }
    }
    return run;
}

} // namespace

class BattleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void enemiesStrikeInTurnUnlessStaggered()
    {
        Battle battle(m_rules, {{Ice, Ice}});
        QCOMPARE(battle.cast(Fire, 0), 2);
        QVERIFY(battle.strikeBack()->isFoiled);
        QCOMPARE(battle.cast(Fire, 0), 2);
        QCOMPARE(battle.firstTarget(), 1);
        const Battle::Strike strike = *battle.strikeBack();
        QCOMPARE(QList({strike.enemy, strike.character}), QList({1, 1}));
        QCOMPARE(battle.characterHealth(), std::vector({5, 4, 5, 5}));
        QCOMPARE(battle.cast(std::nullopt, 1), 0);
        QCOMPARE(battle.meanScore(), 4.0 / 3);
    }

    void aPartyThatDoesNothingFalls()
    {
        Battle battle(m_rules, {{Fire, Water, Acid, Ice}});
        while (!battle.isOver()) {
            battle.cast(std::nullopt, 0);
            battle.strikeBack();
        }
        QVERIFY(!battle.isWon());
        QCOMPARE(battle.turnsTaken(), 4 * 5);
    }

    void onlyThoseWhoStandEverAct()
    {
        QVERIFY(holds([&](Seed seed) {
            Random random(seed);
            Battle battle(m_rules, randomMission(spellDomain(), random).front());
            while (!battle.isOver()) {
                RC_ASSERT(battle.characterHealth()[battle.character()] > 0);
                battle.cast(random.chance(0.4) ? std::nullopt : std::optional(random.pick(battle.hand())),
                            battle.firstTarget());
                const auto strike = battle.strikeBack();
                RC_ASSERT((!strike || battle.enemyHealth()[strike->enemy] > 0));
            }
        }));
    }

    void rulesThatCannotBePlayedAreRefused()
    {
        for (const QJsonObject& fault : {QJsonObject{{"characterHealth", 0}},
                                         {{"seconds", QJsonArray{10, 0}}},
                                         {{"hands", QJsonArray{QJsonArray{8}, 1}}},
                                         {{"maxTurns", 0}}}) {
            Domain domain = spellDomain();
            domain.game[fault.begin().key()] = fault.begin().value();
            QCOMPARE(errorCode(Game::fromDomain(domain)), "no-rules");
        }
    }

    void bothKindsOfLearnerMasterWhatTheyPractise()
    {
        // Once all is known only slips are left, which cost 0.05 on average.
        const auto meanScore = [&](LearnerKind kind, int battlesBefore) {
            double mean = 0;
            for (quint32 player = 0; player < 1000; ++player) {
                Random random(1, player);
                Learner learner(m_rules, kind, random);
                for (int battle = 0; battle < battlesBefore; ++battle) {
                    learner.fight({{Ice, Ice, Ice, Ice}}, random);
                }
                mean += learner.fight({{Ice}}, random).front().score / 1000.0;
            }
            return mean;
        };
        // One who knows pairs can also rule out spells.
        QCOMPARE_GT(meanScore(LearnerKind::AllOrNone, 0), meanScore(LearnerKind::Gradual, 0));
        QCOMPARE_LT(meanScore(LearnerKind::AllOrNone, 0), 1.6);
        QCOMPARE_GT(meanScore(LearnerKind::Gradual, 20), 1.85);
        PLOTLOOM_COMPARE_NEAR(meanScore(LearnerKind::AllOrNone, 20), 1.95, 0.06);
    }

    void aRunRecordsEachTurnAndOpinion()
    {
        MissionRun run(assign(spellProject(), "me"));
        run.play(Water, 3, 2.25);
        run.rate(hardnessMeasure, 4);
        const PlayLog log = batchOf(run, "me", false).data;
        QStringList rows;
        for (const Play& row : log.rows) {
            rows += QStringList{log.players.names[row.player],   log.tasks[row.task],
                                log.labels[row.action],          log.labels[row.target],
                                log.labels[row.mission],         log.labels[row.battle],
                                QString::number(row.time),       log.labels[row.measure],
                                QString::number(row.performance)}
                        .join(',');
        }
        QCOMPARE(rows, QStringList({"me,ice,water,3,0,0,1,,1", "me,ice,water,3,0,0,1,seconds,2.25",
                                    "me,fire,,,0,0,1,hardness,4"}));
    }

    void theTutorialComesFirstAndLaterMissionsFitThePlayer()
    {
        Project project = exampleProject();
        const Assignment tutorial = assign(project, "good");
        QCOMPARE(tutorial.number, 0);
        QVERIFY(tutorial.mission.challenges() == tutorialMission(spellDomain()));
        const MissionRun good = played(tutorial, 10, true);
        QVERIFY(good.isOver());
        QCOMPARE(good.results(), QList<double>(10, 2));
        project.playBatches +=
            {batchOf(good, "good", false), batchOf(played(tutorial, 10, false), "poor", false)};

        const auto levelsOf = [&](const QString& player) {
            int sum = 0;
            for (const Challenge& challenge : assign(project, player).mission.challenges()) {
                sum += challenge.level;
            }
            return sum;
        };
        QCOMPARE_GT(levelsOf("good"), levelsOf("poor") + 5);
        QCOMPARE(assign(project, "good").number, 1);
        QCOMPARE(assign(project, "good").startTime, 80.0 + 30);
    }

    void anUnfinishedTutorialIsGivenAgain()
    {
        Project project = spellProject();
        project.playBatches += batchOf(played(assign(project, "me"), 9, true), "me", false);
        const Assignment again = assign(project, "me");
        QCOMPARE(again.number, 0);
        QCOMPARE(again.startTime, 72.0 + 30);
        project.playBatches += batchOf(played(again, 10, true), "me", false);
        QCOMPARE(assign(project, "me").number, 1);
    }

    void aProjectWithoutAModelCanBePlayedOn()
    {
        Project project = spellProject();
        QVERIFY(!assign(project, "me").hasForecast);
        project.playBatches += batchOf(played(assign(project, "me"), 10, false), "me", false);
        const Assignment next = assign(project, "me");
        QVERIFY(next.hasForecast);
        QCOMPARE(next.doubt, "");
        QCOMPARE(next.mission.challenges().size(), 10U);
    }

private:
    const BattleRules m_rules = must(BattleRules::fromDomain(spellDomain()));
};

PLOTLOOM_TEST(BattleTest)

} // namespace plotloom::test

#include "battle_test.moc"
