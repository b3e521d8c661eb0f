#include "app/studio/project_page.h"
#include "model/project/missions/saved_missions.h"
#include "model/project/models/training.h"
#include "tests/support/missions.h"
#include "tests/support/user_settings.h"
#include "tests/views/missions_driver.h"
#include "views/common/charts/figure_view.h"
#include "views/common/theme.h"
#include "views/missions/card_text.h"
#include "views/missions/compare_panel.h"

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>
#include <QTextEdit>
#include <QTreeWidget>

namespace plotloom::test {
namespace {

void typeInto(MissionsDriver& studio, const QString& name, const QString& text)
{
    auto* box = studio.find<QAbstractSpinBox>(name);
    box->selectAll();
    QTest::keyClicks(box, text);
    box->interpretText();
    studio.settle();
}

void chooseAnother(MissionsDriver& studio, const QString& name)
{
    auto* box = studio.find<QComboBox>(name);
    QTest::keyClick(box, box->currentIndex() == 0 ? Qt::Key_Down : Qt::Key_Up);
    studio.settle();
}

} // namespace

class MissionsWorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMissionFollowsThePlayerAndTheSeed()
    {
        MissionsDriver studio;
        const Series first = studio.chart()->forecasts().first();
        QVERIFY(first.data.size() == 10 && first.data.first().interval);
        QTest::keyClick(studio.find<QComboBox>("player"), Qt::Key_Down);
        studio.settle();
        QVERIFY(studio.chart()->forecasts().first() != first);
        studio.click("anotherMission");
        QCOMPARE(studio.mission().seed, Seed(2));
        QVERIFY(studio.project() == exampleProject());
    }

    void lockedEventsOutliveARoll()
    {
        MissionsDriver studio;
        const Mission before = studio.mission();
        studio.clickEvent(0);
        studio.click("lockEvent");
        studio.clickChallenge(3);
        studio.click("lockEvent");
        QVERIFY(studio.mission().challenges() == before.challenges());
        studio.click("anotherMission");
        QCOMPARE(studio.mission().events.first().text, before.events.first().text);
        QVERIFY(studio.mission().challenges()[3] == before.challenges()[3]);
        QVERIFY(studio.mission().challenges() != before.challenges());
    }

    void aLockedStoryStaysWhileTheChallengesChange()
    {
        MissionsDriver studio;
        const auto lockedStory = [&] {
            QStringList happenings;
            const Mission mission = studio.mission();
            for (const MissionEvent& event : mission.events) {
                if (event.isLocked) {
                    happenings += event.type + ' ' + event.roles.values().join(' ');
                }
            }
            return happenings;
        };
        const Mission before = studio.mission();
        studio.click("lockStory");
        const QStringList story = lockedStory();
        QCOMPARE(story.size(), before.events.size() - 10);
        studio.click("anotherMission");
        QCOMPARE(lockedStory(), story);
        QVERIFY(studio.mission().challenges() != before.challenges());
        studio.click("lockStory");
        QCOMPARE(lockedStory(), QStringList());
    }

    void handEditsChangeTheScoreAndCanBeUndoneOrMended()
    {
        MissionsDriver studio;
        const Mission before = studio.mission();
        studio.showPanel("Edit");
        studio.clickChallenge(2);
        chooseAnother(studio, "challengeLevel");
        QVERIFY(studio.mission().challenges()[2].level != before.challenges()[2].level);
        QVERIFY(studio.mission().fitness.cost() > before.fitness.cost());
        PLOTLOOM_VERIFY_CONTAINS(studio.label("verdict"), "Your edit took the cost");
        studio.press(QKeySequence::Undo);
        QVERIFY(studio.mission() == before);

        studio.clickEvent(0);
        studio.clickRow("eventOptions", 0);
        studio.click("takeOption");
        QVERIFY(studio.mission().events.first().text != before.events.first().text);
        QCOMPARE(studio.label("eventWords"), studio.mission().events.first().text);
        QVERIFY(!studio.find("removeEvent")->isEnabled());
        const auto isResolution = [](const MissionEvent& event) {
            return event.type == "triumph" || event.type == "for-now";
        };
        studio.clickEvent(int(std::ranges::find_if(before.events, isResolution) - before.events.begin()));
        studio.click("removeEvent");
        QVERIFY(!studio.mission().problems.isEmpty());
        studio.click("mendStory");
        QVERIFY(studio.mission().problems.isEmpty());
        QVERIFY(!studio.window().page()->unkeptWork().isEmpty());
    }

    void weightsSteerTheSearch()
    {
        MissionsDriver studio;
        studio.showPanel("Score");
        const Figure convergence = studio.find<FigureView>("convergence")->figure();
        QVERIFY(convergence.series.first().data.last().y < convergence.series.first().data.first().y);
        const double gap = studio.mission().gap();
        typeInto(studio, "weight:curve", "0");
        QVERIFY(studio.mission().gap() > 2 * gap);
        PLOTLOOM_VERIFY_CONTAINS(studio.label("verdict"), "To put the curve first");
        studio.click("resetWeights");
        QCOMPARE(studio.mission().gap(), gap);
        QVERIFY(!studio.label("verdict").contains("To put the curve first"));
    }

    void anotherVersionIsTaken()
    {
        MissionsDriver studio;
        const Mission first = studio.mission();
        studio.showPanel("Versions");
        QCOMPARE(studio.find<QListWidget>("versions")->currentRow(), 0);
        studio.clickRow("versions", 2);
        QVERIFY(differenceOf(first, studio.mission()).story > 0.2);
        QCOMPARE(studio.find<QListWidget>("versions")->currentRow(), 2);
    }

    void theRestIsPlannedAgainAfterABadStart()
    {
        MissionsDriver studio;
        const Mission before = studio.mission();
        const int third = studio.clickChallenge(2);
        studio.click("replan");
        typeInto(studio, "result3", "0.9");
        studio.click("confirmReplan");
        const Mission after = studio.mission();
        QCOMPARE(after.played, third + 1);
        QVERIFY(after.events[third].challenge == before.events[third].challenge);
        QCOMPARE(studio.chart()->forecasts().first().data[2].y, 0.9);
        PLOTLOOM_VERIFY_CONTAINS(studio.find<QTextEdit>("missionText")->toPlainText(), "Scored 0.90.");
        QVERIFY(after.challenges() != before.challenges());
    }

    void otherPlayersAreDrawnOnTheSameMission()
    {
        MissionsDriver studio;
        studio.showPanel("Compare");
        studio.click("addOther");
        const QList<Series> drawn = studio.chart()->forecasts();
        QCOMPARE(drawn.size(), 2);
        QVERIFY(drawn[0].data[4].x == drawn[1].data[4].x && drawn[0].data[4].y != drawn[1].data[4].y);

        studio.click("workspace:story");
        const QStringList type{"learner-3", "learner-4", "learner-5"};
        Q_EMIT studio.window().page()->studio().missionRequested({studio.project().models.last().id, type});
        studio.settle();
        QStringList names = namesOf(studio.chart()->forecasts());
        names.sort();
        QCOMPARE(names, type);
        PLOTLOOM_VERIFY_CONTAINS(studio.label("verdict"), "most typical of 3");
    }

    void aLowAndAHighScorerAreFoundAndGetMissionsOfTheirOwn()
    {
        MissionsDriver studio;
        studio.showPanel("Compare");
        studio.click("addLowAndHigh");
        const auto* list = studio.find<QTreeWidget>("comparedPlayers");
        const int low = list->topLevelItemCount() - 2;
        const auto meanAt = [&](int row) { return list->topLevelItem(row)->text(1).toDouble(); };
        QCOMPARE_GT(meanAt(low + 1), meanAt(low) + 0.15);
        QVERIFY(list->topLevelItem(low)->text(0).endsWith("a low scorer"));
        QVERIFY(list->topLevelItem(low + 1)->text(0).endsWith("a high scorer"));

        const auto levelsFor = [&](int row) {
            studio.clickRow("comparedPlayers", row);
            studio.click("designForOther");
            int sum = 0;
            for (const Challenge& challenge : studio.mission().challenges()) {
                sum += challenge.level;
            }
            return sum;
        };
        const int gentle = levelsFor(low);
        QCOMPARE_GT(levelsFor(low + 1), gentle);
    }

    void eachPlayersOwnMissionIsShownSavedAndExported()
    {
        MissionsDriver studio;
        studio.showPanel("Compare");
        QVERIFY(!studio.find("designForEach")->isEnabled());
        studio.click("addOther");
        studio.click("designForEach");
        const auto* table = studio.find<QTableWidget>("sideBySide");
        QVERIFY(table->columnCount() == 2 && table->rowCount() == 11);
        QCOMPARE(table->horizontalHeaderItem(1)->text(), "A new player");
        const QString lastOfOther = table->item(10, 1)->text();

        studio.find<QPushButton>("exportAllMissions")->menu()->actions().last()->trigger();
        studio.settle();
        studio.answer(studio.scratch().path("both.csv"));
        const QString csv = contentsOfFile(studio.scratch().path("both.csv"));
        QVERIFY(csv.count("event,kind") == 1 && csv.count(",challenge,") == 20);
        QCOMPARE(csv.count(",learner-1,"), studio.mission().events.size());
        studio.click("saveAllMissions");
        studio.click("closeSideBySide");
        QCOMPARE(studio.project().recordsOf(savedMissionKind).size(), 2);
        const Mission saved =
            must(savedMissionOf(studio.project().recordsOf(savedMissionKind).last())).mission;
        studio.window().page()->studio().document().undoStack()->undo();
        studio.settle();
        QVERIFY(studio.project().records == exampleProject().records);

        studio.clickRow("comparedPlayers", 1);
        studio.click("designForOther");
        QVERIFY(studio.mission().events == saved.events);
        PLOTLOOM_VERIFY_CONTAINS(lastOfOther, challengesOf(saved).last().text + '\n');
    }

    void missionsSideBySideWrapAndExplainARelativeCurve()
    {
        Project project = exampleProject();
        project.curves.first().keys = {{0, 0.5}};
        project.curves.first().isRelative = true;
        MissionsDriver studio(project);
        studio.showPanel("Compare");
        studio.click("addOther");
        studio.click("designForEach");
        PLOTLOOM_VERIFY_CONTAINS(studio.label("sideBySideHint"), "The same for everyone");
        const auto* table = studio.find<QTableWidget>("sideBySide");
        const int wide = table->rowHeight(1);
        QCOMPARE_GE(wide, 2 * table->fontMetrics().height() + 2 * theme::smallGap);
        table->window()->resize(380, 600);
        QTRY_VERIFY(table->rowHeight(1) > wide);
    }

    void aNumberedPlayerIsNotTakenForAValue()
    {
        QCOMPARE(playerTitle("15"), "Player 15");
        QCOMPARE(playerTitle("r2"), "r2");
    }

    void aBackendsTracebackKeepsItsLines()
    {
        const UserSettings user;
        Project project = exampleProject();
        Progress progress;
        const PluginInfo program = user.addUnruly("raise", "predict");
        must(trainModel(project, registry(), {.kind = program.kind, .backend = program.id}, progress))
            .edit.applyTo(project);
        const MissionsDriver studio(project);
        for (const QString& text :
             {studio.label("verdict"), studio.find<QTextEdit>("missionText")->toPlainText()}) {
            const QStringList lines = text.split('\n').filter("ZeroDivisionError");
            QVERIFY2(lines.size() == 1 && !lines.first().contains("Traceback"), qUtf8Printable(text));
        }
    }

    void aNarrowCardKeepsWhatTellsChallengesApart()
    {
        const QFont font = theme::font(theme::Text::Small);
        const int width = QFontMetrics(font).horizontalAdvance("Levels-190");
        QCOMPARE(fittedTitle("Battle", 9, font, width), "Battle 9");
        const QString cut = fittedTitle("Examination", 9, font, width);
        QVERIFY2(cut.startsWith("Ex") && cut.endsWith("… 9"), qUtf8Printable(cut));
        QCOMPARE(fittedTitle("Examination", 9, font, 10), "9");
        QCOMPARE(fittedLines("Soko-990602-Levels-19", 5, font, width),
                 (QStringList{"Soko-", "990602-", "Levels-19"}));
        for (const int lines : {1, 2}) {
            const QStringList few =
                fittedLines("Soko-990602-Levels-19", lines, font, width, KeptPart::BothEnds);
            QVERIFY(few.size() == lines && few.first().startsWith("So") && few.last().endsWith("19"));
        }
        const QStringList names{"Microban-17", "Night driving in the rain", "Microban-18"};
        QCOMPARE(tellingParts(names), (QList{KeptPart::BothEnds, KeptPart::Start, KeptPart::BothEnds}));
        QVERIFY(fittedLines(names[1], 1, font, width).first().startsWith("Night d"));
    }

    void aCurveOutOfReachIsExplained()
    {
        Project project = exampleProject();
        project.curves.first().keys = {{0, 0.5}};
        const MissionsDriver studio(project);
        const OutOfReach stretch = studio.mission().outOfReach.value(0);
        QVERIFY(!stretch.help.isEmpty());
        PLOTLOOM_VERIFY_CONTAINS(studio.label("verdict"), stretch.message);
        PLOTLOOM_VERIFY_CONTAINS(studio.label("verdict"), stretch.help.first());
    }

    void aSavedMissionIsReopenedWithItsCurve()
    {
        MissionsDriver studio;
        studio.click("anotherMission");
        const Mission saved = studio.mission();
        const CurveKeys keys = studio.keys();
        studio.click("saveMission");
        studio.answer("Act one");
        studio.trigger("deleteCurve");
        studio.click("anotherMission");
        studio.showPage("Saved");
        PLOTLOOM_VERIFY_CONTAINS(studio.label("savedOrigin"), "seed 2");
        studio.click("openMission");
        QVERIFY(studio.mission().events == saved.events);
        QVERIFY(studio.project().curves.last().keys == keys);
        studio.trigger("exportMission:md");
        studio.answer(studio.scratch().path("act.md"));
        PLOTLOOM_VERIFY_CONTAINS(contentsOfFile(studio.scratch().path("act.md")), "seed 2");
        studio.showPage("Saved");
        studio.click("deleteMission");
        QVERIFY(studio.storedProject().records == exampleProject().records);
    }

    void aPlaytestShowsTheSpreadAndWhoPlayed()
    {
        MissionsDriver studio;
        studio.showPage("Playtest");
        studio.click("runPlaytest");
        PLOTLOOM_VERIFY_CONTAINS(studio.label("playtestSummary"), "200 players");
        PLOTLOOM_VERIFY_CONTAINS(studio.label("playtestWho"), "learners of the battle game");
        const Series scored = studio.find<FigureView>("playtestSpread")->figure().series[1];
        QCOMPARE(scored.data.size(), 10);
        QVERIFY(scored.data.first().interval.value_or(Scale{0, 0.1}).span() > 0.2);
    }
};

PLOTLOOM_TEST(MissionsWorkspaceTest)

} // namespace plotloom::test

#include "missions_test.moc"
