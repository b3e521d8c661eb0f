#include "model/project/missions/saved_missions.h"
#include "tests/views/missions_driver.h"
#include "views/common/charts/figure_view.h"

#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>
#include <QTreeWidget>
#include <QWindow>

namespace plotloom::test {
namespace {

/// For a file dialog that leads to another dialog, or back to one, rather than to the window.
void chooseFileForDialog(Driver& studio, const QString& path)
{
    auto* field = QApplication::activeModalWidget()->findChild<QLineEdit*>();
    field->selectAll();
    QTest::keyClicks(field, path);
    QTest::keyClick(field, Qt::Key_Return);
    studio.settle();
}

void drawOnChart(MissionsDriver& studio, const Curve& shape)
{
    const auto pixelAt = [&](double position) {
        return studio.chart()->viewport()->mapTo(
            &studio.window(), studio.chart()->pixelOf({position, shape.at(position)}).toPoint());
    };
    constexpr int steps = 20;
    QWindow* window = studio.window().windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, pixelAt(0));
    for (int step = 1; step <= steps; ++step) {
        QTest::mouseMove(window, pixelAt(double(step) / steps));
    }
    QTest::mouseRelease(window, Qt::LeftButton, {}, pixelAt(1));
    studio.settle();
}

/// By the simulation's own rule, which the model never saw.
double raceHardness(const SavedMission& saved)
{
    const QStringList easiestFirst{"Meadow", "Orchard", "Harbour", "Dunes",   "Marsh",
                                   "Bridge", "Quarry",  "Canyon",  "Glacier", "Summit"};
    double sum = 0;
    int races = 0;
    for (const Challenge& challenge : saved.mission.challenges()) {
        for (const int task : challenge.tasks) {
            sum += 0.25 * double(easiestFirst.indexOf(saved.domain.tasks[task].id)) + 0.7 * challenge.level;
            ++races;
        }
    }
    return sum / races;
}

} // namespace

/// The steps of docs/tutorial-designer.md, with its numbers.
class DesignerTutorialTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRaceLogBecomesMissionsForAWeakAndAStrongDriver()
    {
        MissionsDriver studio{MissionsDriver::NoProject()};
        const Scratch& scratch = studio.scratch();

        // 1, 2. The samples and a project.
        studio.trigger("saveSamples");
        studio.answer(scratch.path({}));
        studio.click("dismiss");
        studio.click("newProject");
        studio.answer(scratch.path("racing"));

        // 3, 4. The log, of whose columns only the level is not guessed.
        studio.click("workspace:missions");
        studio.click("importPlays");
        chooseFileForDialog(studio, scratch.path("race-log.csv"));
        QCOMPARE(studio.find<QComboBox>("playerColumn")->currentText(), "user_id");
        QCOMPARE(studio.find<QComboBox>("taskColumn")->currentText(), "track");
        QCOMPARE(studio.find<QComboBox>("timeColumn")->currentText(), "started_at");
        QTest::keyClicks(studio.find("levelColumn"), "traf");
        studio.settle();
        savePicture(*studio.find("importMapped")->window(), "designer-1");
        studio.click("importMapped");
        studio.activate();
        QCOMPARE(studio.project().plays().players.simulated.size(), 80);

        // 5, 6. A model and a domain.
        studio.click("trainSkills");
        studio.click("startDomain");
        const Domain domain = must(domainOf(studio.project()));
        QVERIFY(domain.tasks.size() == 10 && domain.levels.size() == 3);
        QVERIFY(domain.performance == (Scale{0, 100}));

        // 7 to 9. A curve, the same for everyone, drawn freehand.
        studio.click("newCurve");
        studio.answer("Cup");
        studio.showPanel("Curve");
        QTest::keyClick(studio.find("curveKind"), Qt::Key_Up);
        studio.settle();
        QVERIFY(!studio.project().curves.first().isRelative);
        studio.click("freehand");
        drawOnChart(studio, {.keys = {{0, 75}, {0.4, 50}, {0.6, 68}, {0.85, 42}, {1, 42}}});
        studio.click("freehand");
        PLOTLOOM_COMPARE_NEAR(studio.project().curves.first().at(0.4), 50, 4);
        PLOTLOOM_COMPARE_NEAR(studio.project().curves.first().at(0.6), 68, 4);
        QCOMPARE_LT(studio.mission().gap(), 5);
        studio.showPanel("Story");
        savePicture(studio.window(), "designer-2");

        // 10. One mission does not suit both.
        studio.showPanel("Compare");
        studio.click("addLowAndHigh");
        const auto* compared = studio.find<QTreeWidget>("comparedPlayers");
        QCOMPARE(compared->topLevelItemCount(), 3);
        const auto meanAt = [&](int row) { return compared->topLevelItem(row)->text(1).toDouble(); };
        QCOMPARE_LT(meanAt(1), meanAt(0) - 8);
        QCOMPARE_GT(meanAt(2), meanAt(0) + 8);
        savePicture(studio.window(), "designer-3");

        // 11. A mission for each.
        studio.click("designForEach");
        const auto* columns = studio.find<QTableWidget>("sideBySide");
        QVERIFY(columns->horizontalHeaderItem(1)->text().endsWith("a low scorer"));
        savePicture(*columns->window(), "designer-4");

        // 12, 13. Exported and saved.
        studio.find<QPushButton>("exportAllMissions")->menu()->actions().at(1)->trigger();
        studio.settle();
        chooseFileForDialog(studio, scratch.path("Cup.json"));
        studio.click("saveAllMissions");
        studio.click("closeSideBySide");
        studio.activate();
        const QJsonArray exported = QJsonDocument::fromJson(contentsOfFile(scratch.path("Cup.json"))).array();
        const QList<Record> records = studio.storedProject().recordsOf(savedMissionKind);
        QVERIFY(exported.size() == 3 && records.size() == 3);
        const SavedMission weak = must(savedMissionOf(records[1]));
        const SavedMission strong = must(savedMissionOf(records[2]));
        QCOMPARE(exported[1].toObject(), savedMissionJson(weak));
        QCOMPARE_LT(std::max(weak.mission.gap(), strong.mission.gap()), 6);
        QCOMPARE_GT(raceHardness(strong), raceHardness(weak) + 1);

        // 14. A playtest.
        studio.showPage("Playtest");
        studio.click("runPlaytest");
        PLOTLOOM_VERIFY_CONTAINS(studio.label("playtestSummary"), "200 players");
        QCOMPARE(studio.find<FigureView>("playtestSpread")->figure().series[1].data.size(), 8);
        savePicture(studio.window(), "playtest");

        QCOMPARE(studio.banner(), "");
        QVERIFY(studio.storedProject() == studio.project());
    }
};

PLOTLOOM_TEST(DesignerTutorialTest)

} // namespace plotloom::test

#include "designer_tutorial_test.moc"
