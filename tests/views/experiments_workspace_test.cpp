#include "model/project/experiments/sweep.h"
#include "tests/app/studio/driver.h"
#include "tests/support/experiments.h"
#include "views/common/charts/figure_view.h"
#include "views/common/text_table_view.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>

namespace plotloom::test {
namespace {

void fillIn(Driver& studio, const QString& field, const QString& text)
{
    studio.find(field)->setFocus();
    studio.press(QKeySequence::SelectAll);
    studio.type(text);
    studio.press(Qt::Key_Tab);
}

void stepTo(Driver& studio, const QString& picker, const QString& start)
{
    auto* box = studio.find<QComboBox>(picker);
    QTest::keyClick(box, Qt::Key_Home);
    for (int step = 0; step < box->count() && !box->currentText().startsWith(start); ++step) {
        QTest::keyClick(box, Qt::Key_Down);
    }
    studio.settle();
}

void openQuickSweep(Driver& studio)
{
    studio.open(smallStudyProject());
    studio.click("workspace:sweeps");
    stepTo(studio, "sweepMethod", "Player types (NMF)");
    fillIn(studio, "values1", "1..3");
    fillIn(studio, "repeats", "3");
    fillIn(studio, "iterations", "5");
}

QString labelText(const Driver& studio, const QString& name)
{
    return studio.find<QLabel>(name)->text();
}

Run newestRun(const Driver& studio)
{
    return findRun(studio.project(), {}).value_or(Run());
}

} // namespace

class ExperimentsWorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSweepIsRunComparedAndMadeAModel()
    {
        Driver studio;
        openQuickSweep(studio);
        studio.click("runExperiment");
        const Run run = must(findRun(studio.storedProject(), {}));
        QCOMPARE(labelText(studio, "runStatus"), "Finished");
        auto* chart = studio.find<FigureView>("runChart");
        QCOMPARE(namesOf(chart->figure().series),
                 (QStringList{"nmf", "nmf, training", "Baseline (the mean)"}));
        QCOMPARE(chart->figure().series[0].data[2].interval,
                 run.cells[2].estimate("rmse").value().interval());
        studio.click("copyCommand");
        PLOTLOOM_VERIFY_CONTAINS(QApplication::clipboard()->text(),
                                 studio.scratch().path("test.plotloom") +
                                     " stories --backend nmf --vary rank=1..3 --set iterations=5");

        studio.click("useAsModel");
        QCOMPARE(studio.project().models.last().settings, run.cells[rankedCells(run).first()].settings);
        studio.press(QKeySequence::Undo);
        QVERIFY(studio.project().models.isEmpty());
        QCOMPARE(studio.project().records.size(), 1);

        QTest::mouseClick(chart->canvas(), Qt::LeftButton, {}, chart->positionOf({0, 0}).toPoint());
        QTableView* grid = studio.find<TextTableView>("runTable")->grid();
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          grid->visualRect(grid->model()->index(2, 0)).center());
        QCOMPARE(labelText(studio, "comparison"), must(compareCells(run, 0, 2)).verdict);

        studio.click("exportReport");
        studio.answer(studio.scratch().path("report.html"));
        PLOTLOOM_VERIFY_CONTAINS(contentsOfFile(studio.scratch().path("report.html")), run.dataRevision);
        studio.click("deleteRun");
        QVERIFY(studio.project().records.isEmpty());
        studio.press(QKeySequence::Undo);
        QVERIFY(newestRun(studio) == run);
    }

    void theBestCellIsMarkedAndSetAgainstTheOtherMethod()
    {
        Driver studio;
        openQuickSweep(studio);
        studio.click("also:biases");
        studio.click("runExperiment");
        const Run run = newestRun(studio);
        const qsizetype best = rankedCells(run).first();
        const qsizetype rival = rivalCell(run);
        QVERIFY(run.cells[best].name != run.cells[rival].name);
        QVERIFY(labelText(studio, "comparison").startsWith(must(compareCells(run, best, rival)).verdict));
        const QAbstractItemModel* rows = studio.find<TextTableView>("runTable")->grid()->model();
        for (int row = 0; row < rows->rowCount(); ++row) {
            QCOMPARE(rows->index(row, 0).data(Qt::FontRole).isValid(), row == best);
        }
        QCOMPARE(namesOf(studio.find<FigureView>("runChart")->figure().series),
                 (QStringList{"nmf", "biases", "nmf, training", "Baseline (the mean)"}));
    }

    void aSmallWindowShowsSevenRowsBelowTheChart()
    {
        Driver studio;
        studio.window().resize(1280, 720);
        openQuickSweep(studio);
        fillIn(studio, "values1", "3..9");
        studio.click("runExperiment");
        QCOMPARE(studio.window().size(), QSize(1280, 720));
        const QTableView* grid = studio.find<TextTableView>("runTable")->grid();
        QVERIFY(grid->visualRect(grid->model()->index(6, 0)).bottom() < grid->viewport()->height());
        QVERIFY(studio.find<FigureView>("runChart")->canvas()->height() > 200);
    }

    void theWheelScrollsTheFormAndChangesNoValue()
    {
        Driver studio;
        studio.window().resize(1280, 720);
        studio.open(smallStudyProject());
        studio.click("workspace:sweeps");
        const auto turnWheelOver = [&](const QWidget* field) {
            const QPoint at = field->mapTo(&studio.window(), field->rect().center());
            QWheelEvent wheel(at, studio.window().mapToGlobal(at), {}, {0, -120}, Qt::NoButton, {},
                              Qt::NoScrollPhase, false);
            QSpontaneKeyEvent::setSpontaneous(&wheel);
            qApp->notify(studio.window().windowHandle(), &wheel);
            studio.settle();
            return at.y() - field->mapTo(&studio.window(), field->rect().center()).y();
        };
        QVERIFY(turnWheelOver(studio.find("split")) > 0);
        QVERIFY(turnWheelOver(studio.find("repeats")) > 0);
        QCOMPARE(studio.find<QComboBox>("split")->currentText(), "rating");
        QCOMPARE(studio.find<QSpinBox>("repeats")->value(), 10);
    }

    void aMethodIsNotOfferedAsItsOwnRival()
    {
        Driver studio;
        openQuickSweep(studio);
        const QWidget* rivals = studio.find("also:bayes")->parentWidget();
        QVERIFY(rivals->findChild<QCheckBox*>("also:nmf")->isHidden());
    }

    void badValuesAreExplainedAndTwoSettingsMakeAHeatMap()
    {
        Driver studio;
        openQuickSweep(studio);
        stepTo(studio, "vary2", "Caution");
        fillIn(studio, "values2", "9..3");
        PLOTLOOM_VERIFY_CONTAINS(labelText(studio, "recipeState"), "not a range");
        QVERIFY(!studio.find("runExperiment")->isEnabled());
        fillIn(studio, "values2", "1,10");
        QCOMPARE(labelText(studio, "recipeState"), "6 cells");
        studio.click("runExperiment");
        QCOMPARE(studio.find<FigureView>("runChart")->figure().heat.value().values.size(), 6);
    }

    void pointsAppearAsTheyFinishAndOutliveACancel()
    {
        Driver studio;
        openQuickSweep(studio);
        stepTo(studio, "vary1", "Passes");
        fillIn(studio, "values1", "1,99990..100000");
        QTest::mouseClick(studio.find("runExperiment"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(!rankedCells(newestRun(studio)).isEmpty(), 60'000);
        QCOMPARE(studio.find<FigureView>("runChart")->figure().series[0].data[0].x, 1.0);
        studio.click("cancelRun");
        const Run stored = must(findRun(studio.storedProject(), {}));
        QVERIFY(stored.isUnfinished() && stored.cells[0].isDone());

        QTest::mouseClick(studio.find("resumeRun"), Qt::LeftButton);
        studio.click("deleteRun");
        QVERIFY(studio.storedProject().records.isEmpty());
    }

    void anUnfinishedSweepResumesInAnotherSitting()
    {
        Project project = smallStudyProject();
        const Run whole = must(runRecipe(project, {.backends = {"biases", "vector"}}));
        Run part = whole;
        part.cells[1].trials.fill({});
        project.records += recordOf(part);
        Driver studio;
        studio.open(project);
        studio.click("workspace:sweeps");
        QCOMPARE(labelText(studio, "runStatus"), "10 of 20 done");
        QCOMPARE(studio.find<QComboBox>("sweepMethod")->currentData(), "biases");
        QCOMPARE(labelText(studio, "recipeState"), "1 cell, and 1 other method");
        studio.click("resumeRun");
        QVERIFY(must(findRun(studio.storedProject(), {})) == whole);

        studio.drop(studio.scratch().write("more.csv", "player,item,rating\np,i,3\n"));
        studio.click("workspace:sweeps");
        PLOTLOOM_VERIFY_CONTAINS(labelText(studio, "runWarnings"), "The data have changed");
        studio.click("runAgain");
        QCOMPARE(studio.project().records.size(), 2);
        PLOTLOOM_VERIFY_CONTAINS(labelText(studio, "runWarnings"), "mixes the data of people");
    }

    void aReadyMadeStudyRunsOrSaysWhatItNeeds()
    {
        Driver studio;
        studio.open(smallStudyProject());
        studio.click("workspace:sweeps");
        auto* tabs = studio.find<QTabBar>("experimentTabs");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        stepTo(studio, "readyMade", "Table 2");
        PLOTLOOM_VERIFY_CONTAINS(labelText(studio, "recipeState"), "No readings");
        stepTo(studio, "readyMade", "Table 3");
        const auto* help = studio.find<QLabel>("studyHelp");
        QVERIFY(help->height() >= help->heightForWidth(help->width()));
        fillIn(studio, "readers", "5");
        studio.click("also:biases");
        studio.click("runExperiment");
        const TextTable table = studio.find<TextTableView>("runTable")->table();
        QCOMPARE(table.rows.size(), 9);
        PLOTLOOM_VERIFY_CONTAINS(renderTable(table, TableFormat::Latex),
                                 "\\caption{Do simulated readers like their stories?}");
        Run run = newestRun(studio);
        QCOMPARE(run.name, "Table 3");
        run.name = "Table 3 (2)";
        QCOMPARE(captionOf(run), table.title);
        run.name = "Table 3 of the pilot";
        QCOMPARE(captionOf(run), run.name);
        QCOMPARE(table.rows[7][0], "biases");
        PLOTLOOM_VERIFY_CONTAINS(labelText(studio, "provenance"), "5 simulated readers to test on");
    }
};

PLOTLOOM_TEST(ExperimentsWorkspaceTest)

} // namespace plotloom::test

#include "experiments_workspace_test.moc"
