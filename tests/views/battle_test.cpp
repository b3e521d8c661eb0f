#include "model/project/missions/campaign.h"
#include "model/project/missions/domains.h"
#include "tests/app/studio/driver.h"
#include "tests/support/skills.h"
#include "views/battle/arena.h"
#include "views/common/charts/figure_view.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace plotloom::test {
namespace {

using Phase = Match::Phase;

const Match& matchOf(const Driver& studio)
{
    return *studio.find<Arena>("arena")->match();
}

void beginAsNewPlayer(Driver& studio, const Project& project)
{
    studio.open(project);
    studio.click("workspace:battle");
    studio.press(Qt::Key_Return);
    studio.answer("me");
}

/// By keyboard, with the best spell each turn.
void winBattle(Driver& studio)
{
    const Match& match = matchOf(studio);
    while (match.phase() == Phase::Choosing) {
        const Battle& battle = match.run().battle();
        const int best =
            match.run().game().rules.bestSpell(battle.hand(), battle.challenge().tasks[match.target()]);
        studio.press(Qt::Key_1 + int(std::ranges::find(battle.hand(), best) - battle.hand().begin()));
        if (match.phase() == Phase::Resolving) {
            studio.press(Qt::Key_Space);
        }
    }
}

QList<Play> rowsOf(const Project& project, const QString& player, const QString& measure = {})
{
    const PlayLog log = project.plays();
    return log.byPlayer(measure).value(log.players.names.indexOf(player));
}

} // namespace

class BattleWorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTutorialIsPlayedByKeyboardAndLeadsToAFittedMission()
    {
        Driver studio;
        beginAsNewPlayer(studio, exampleProject());
        for (int battle = 0; battle < 10; ++battle) {
            winBattle(studio);
            QCOMPARE(matchOf(studio).phase(), Phase::Outcome);
            studio.press(Qt::Key_Return);
            if (battle < 9) {
                studio.press(Qt::Key_Return);
            }
        }
        QCOMPARE(matchOf(studio).phase(), Phase::Debrief);
        const auto* chart = studio.find<FigureView>("resultChart");
        QCOMPARE(namesOf(chart->figure().series).mid(1), QStringList("Result"));
        QCOMPARE(chart->figure().series.last().data.last().y, 2.0);
        QCOMPARE(rowsOf(studio.storedProject(), "me").size(), 80);
        QCOMPARE(rowsOf(studio.storedProject(), "me", secondsMeasure).size(), 80);

        studio.click("proceed");
        QCOMPARE(matchOf(studio).run().assignment().number, 1);
        QVERIFY(!matchOf(studio).run().story().isEmpty());
        QCOMPARE(namesOf(chart->figure().series), QStringList({"Target", "Forecast, with its 90% interval"}));
        QCOMPARE(studio.banner(), "");
    }

    void theMouseAimsAndCastsAndALeftMissionKeepsItsTurns()
    {
        Driver studio;
        beginAsNewPlayer(studio, spellProject());
        auto* arena = studio.find<Arena>("arena");
        QTest::mouseClick(arena, Qt::LeftButton, {}, arena->enemyCentre(3));
        QTest::mouseClick(arena, Qt::LeftButton, {}, arena->spellCentre(0));
        QCOMPARE(matchOf(studio).run().battle().enemyHealth(), std::vector({4, 4, 4, 2}));
        studio.press(Qt::Key_Right);
        QCOMPARE(matchOf(studio).target(), 0);

        studio.click("leaveMission");
        QCOMPARE(rowsOf(studio.storedProject(), "me").first().performance, 2.0);
        QCOMPARE(matchOf(studio).run().assignment().number, 0);
        QCOMPARE_GT(matchOf(studio).run().assignment().startTime, 0.0);
        studio.press(QKeySequence::Undo);
        QVERIFY(studio.project().playBatches.isEmpty());
        QCOMPARE(matchOf(studio).run().assignment().startTime, 0.0);
    }

    void measuresAreNamedAndAModelOfOneTurnIsDoubted()
    {
        Driver studio;
        beginAsNewPlayer(studio, spellProject());
        studio.press(Qt::Key_1);
        studio.click("leaveMission");
        studio.click("workspace:data");
        const auto* measures = studio.find<QComboBox>("trainedMeasure");
        QVERIFY(studio.find<QLabel>("trainedMeasureLabel")->buddy() == measures);
        QCOMPARE(measures->currentText() + ' ' + measures->itemText(1), "performance seconds");
        studio.click("trainSkills");
        studio.click("workspace:battle");
        PLOTLOOM_VERIFY_CONTAINS(studio.find<QLabel>("forecastDoubt")->text(), "too few turns");
    }

    void forecastsForWatchedLearnersAreUnbiased()
    {
        constexpr int learners = 16;
        const Project& example = exampleProject();
        const Curve curve = *std::ranges::find(example.curves, QString("dramatic-arc"), &Curve::name);
        double bias = 0;
        for (int seed = 0; seed < learners; ++seed) {
            Project project = example;
            std::shared_ptr<WatchedLearner> watched;
            const auto playNext = [&] {
                Progress progress;
                const Assignment next = must(nextAssignment(project, registry(), "watched", curve, progress));
                watched = watched
                              ? watched
                              : std::make_shared<WatchedLearner>(next.game, LearnerKind::Gradual, Seed(seed));
                Match match(next, watched);
                match.skipToTheEnd();
                project.playBatches += batchOf(match.run(), "watched", true);
                return match.run();
            };
            playNext();
            const MissionRun run = playNext();
            QCOMPARE(run.assignment().number, 1);
            for (int battle = 0; battle < 10; ++battle) {
                bias += (run.battles()[battle].outlook().predicted - run.results()[battle]) / (10 * learners);
            }
        }
        // About three standard errors: one learner's mean error has a deviation of 0.11.
        PLOTLOOM_COMPARE_NEAR(bias, 0.0, 0.08);
    }

    void undoingInMidMissionTakesItAllBack()
    {
        Driver studio;
        beginAsNewPlayer(studio, spellProject());
        winBattle(studio);
        studio.press(QKeySequence::Undo);
        QVERIFY(studio.storedProject().playBatches.isEmpty());
        QVERIFY(!matchOf(studio).hasBegun());
        studio.press(QKeySequence::Redo);
        QCOMPARE(rowsOf(studio.storedProject(), "me").size(), 8);
    }

    void aTurnIsLostWhenTimeRunsOutButNotWhileAway()
    {
        Driver studio;
        beginAsNewPlayer(studio, spellProject());
        studio.click("workspace:data");
        studio.click("workspace:battle");
        QCOMPARE(matchOf(studio).phase(), Phase::Paused);
        studio.find<QSpinBox>("turnSeconds")->setValue(1);
        studio.click("proceed");
        QTRY_VERIFY(!rowsOf(studio.project(), "me").isEmpty());
        const Play turn = rowsOf(studio.project(), "me").first();
        QVERIFY(turn.performance == 0 && turn.action == 0);
        QCOMPARE(rowsOf(studio.project(), "me", secondsMeasure).first().performance, 1.0);
    }

    void opinionsAreAskedForOnRequestAndHigherLevelsGiveLessTime()
    {
        Driver studio;
        beginAsNewPlayer(studio, spellProject());
        QCOMPARE(matchOf(studio).secondsAllowed(), 10.0);
        winBattle(studio);
        studio.click("asksAfterBattles");
        studio.click("proceed");
        // Fingers that are still fighting neither answer nor skip.
        for (const Qt::Key key :
             {Qt::Key_Space, Qt::Key_1, Qt::Key_Space, Qt::Key_4, Qt::Key_3, Qt::Key_Space}) {
            studio.press(key);
        }
        QCOMPARE(matchOf(studio).phase(), Phase::AskingHardness);
        QVERIFY(rowsOf(studio.project(), "me", hardnessMeasure).isEmpty());
        studio.press(Qt::Key_2);
        studio.press(Qt::Key_9);
        studio.press(Qt::Key_Return);
        studio.click("answer5");
        QCOMPARE(rowsOf(studio.project(), "me", hardnessMeasure).first().performance, 2.0);
        QCOMPARE(rowsOf(studio.project(), "me", enjoymentMeasure).first().performance, 5.0);
        QCOMPARE(matchOf(studio).secondsAllowed(), 5.0);
    }

    void bothKindsOfLearnerCanBeWatched()
    {
        Driver studio;
        studio.open(spellProject());
        studio.click("workspace:battle");
        for (const char* name : {"watched-gradual", "watched-all-or-none"}) {
            QTest::keyClick(studio.find<QComboBox>("battlePlayer"), Qt::Key_Down);
            studio.settle();
            studio.click("proceed");
            QTRY_VERIFY(!rowsOf(studio.project(), name).isEmpty());
            studio.click("skipMission");
            QCOMPARE(matchOf(studio).run().results().size(), 10);
            QVERIFY(studio.project().players(PluginKind::Skills).simulated.contains(name));
            studio.click("proceed");
            QCOMPARE(matchOf(studio).run().assignment().number, 1);
        }
    }

    void anotherGamesDomainIsSentToThePlaytest()
    {
        Project project;
        must(importDomain(project, "harbour-pilot")).edit.applyTo(project);
        Driver studio;
        studio.open(project);
        studio.click("workspace:battle");
        PLOTLOOM_VERIFY_CONTAINS(studio.find("card")->findChildren<QLabel*>().last()->text(), "Playtest");
        QVERIFY(!studio.find("turnSeconds")->isEnabled());
    }
};

PLOTLOOM_TEST(BattleWorkspaceTest)

} // namespace plotloom::test

#include "battle_test.moc"
