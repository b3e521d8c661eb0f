#include "app/studio/project_page.h"
#include "model/project/data/data_import.h"
#include "model/project/models/training.h"
#include "tests/app/studio/driver.h"
#include "views/common/graph/graph_view.h"
#include "views/common/text_table_view.h"
#include "views/players/linked_view.h"
#include "views/players/rows_table.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace plotloom::test {
namespace {

void clickTab(Driver& studio, QTabBar* bar, const QString& title)
{
    for (int tab = 0; tab < bar->count(); ++tab) {
        if (bar->tabText(tab) == title) {
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        }
    }
    studio.settle();
    QCOMPARE(bar->tabText(bar->currentIndex()), title);
}

void showChart(Driver& studio, const QString& charts, const QString& title)
{
    clickTab(studio, studio.find<QTabWidget>(charts)->tabBar(), title);
}

void openPlayers(Driver& studio, const QString& page, const Project& project = exampleProject())
{
    studio.open(project);
    studio.click("workspace:data");
    clickTab(studio, studio.find<QTabBar>("playersViews"), page);
}

void chooseNext(Driver& studio, const QString& choice)
{
    QTest::keyClick(studio.find(choice), Qt::Key_Down);
    studio.settle();
}

void clickRow(Driver& studio, QTableView* table, int row, Qt::KeyboardModifiers modifiers = {})
{
    QTest::mouseClick(table->viewport(), Qt::LeftButton, modifiers,
                      table->visualRect(table->model()->index(row, 0)).center());
    studio.settle();
}

QStringList selectedPlayers(Driver& studio)
{
    return studio.window().page()->studio().selection().players();
}

} // namespace

class PlayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rowsAreFilteredSortedExcludedAndDeleted()
    {
        Driver studio;
        openPlayers(studio, "Data");
        auto* table = studio.find<RowsTable>("rows");
        const auto cell = [&](int row, int column) {
            return table->model()->index(row, column).data().toString();
        };
        const qsizetype all = studio.project().ratings().rows.size();
        QCOMPARE(table->model()->rowCount(), all);

        studio.click("rowSearch");
        studio.type("fighter-1 geese");
        QVERIFY(table->model()->rowCount() > 3 && table->model()->rowCount() < all / 10);
        QHeaderView* header = table->horizontalHeader();
        for (const char* first : {"1", "5"}) {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(4) + 15, 8});
            studio.settle();
            QCOMPARE(cell(0, 4), first);
        }

        clickRow(studio, table, 0);
        QCOMPARE(selectedPlayers(studio), QStringList(cell(0, 1)));
        showChart(studio, "dataCharts", "Over time");
        PLOTLOOM_VERIFY_CONTAINS(studio.find<LinkedView>("trace")->figure().series.value(0).name,
                                 cell(0, 1) + " (simulated)");
        clickRow(studio, table, 2, Qt::ShiftModifier);
        studio.click("excludeRows");
        QCOMPARE(studio.storedProject().ratings().rows.size(), all - 3);
        QCOMPARE(cell(2, 6) + ' ' + cell(3, 6), "excluded used");
        QVERIFY(table->columnWidth(6) > table->fontMetrics().horizontalAdvance("excluded") + 8);
        PLOTLOOM_VERIFY_CONTAINS(studio.find<QLabel>("modelStatus")->text(), "out of date");
        studio.click("includeRows");
        QVERIFY(studio.project() == exampleProject());

        const QString leaving = selectedPlayers(studio).first();
        studio.click("deletePlayers");
        QCOMPARE(studio.storedProject().players(PluginKind::Stories).names.indexOf(leaving), noIndex);
        QVERIFY(cell(0, 1) != leaving);
        studio.press(QKeySequence::Undo);
        QVERIFY(studio.storedProject() == exampleProject());
        QCOMPARE(cell(0, 1), leaving);
    }

    void aPassageOnTheCoverageGraphShowsItsRows()
    {
        Driver studio;
        openPlayers(studio, "Data");
        showChart(studio, "dataCharts", "Coverage");
        const Book& book = studio.project().books.first();
        studio.clickPassage("coverageGraph", book.name, book.nameOf(book.starts.first()));
        const QAbstractItemModel* rows = studio.find<RowsTable>("rows")->model();
        QCOMPARE(studio.find<GraphView>("coverageGraph")->look().heatLabels[book.starts.first()],
                 QLocale().toString(rows->rowCount()));
        studio.click("passageFilter");
        QCOMPARE(rows->rowCount(), studio.project().ratings().rows.size());
    }

    void anImportIsUndoneThoughTheSearchHasTheFocus()
    {
        Driver studio;
        openPlayers(studio, "Data", {});
        studio.drop(studio.scratch().write("ratings.csv", "player,item,rating\nann,x,1\nbo,x,2\n"));
        QCOMPARE(studio.project().ratings().rows.size(), 2);
        studio.click("rowSearch");
        studio.press(QKeySequence::Undo);
        QVERIFY(studio.project().ratingBatches.isEmpty());
    }

    void aLassoOnTheMapSelectsEverywhere()
    {
        Driver studio;
        openPlayers(studio, "Player types");
        auto* map = studio.find<LinkedView>("playerMap");
        const QPoint centre = map->positionOf({0, 0}).toPoint();
        QTest::mousePress(map->canvas(), Qt::LeftButton, {}, centre + QPoint(-25, -25));
        for (const QPoint corner : {QPoint(25, -25), QPoint(25, 25), QPoint(-25, 25)}) {
            QTest::mouseMove(map->canvas(), centre + corner);
        }
        QTest::mouseRelease(map->canvas(), Qt::LeftButton, {}, centre + QPoint(-25, 25));
        studio.settle();
        const QStringList lassoed = selectedPlayers(studio);
        QVERIFY(lassoed.size() > 1 && lassoed.size() < 60);
        QVERIFY(lassoed.contains(map->figure().series[0].data[0].label.section(" ", 0, 0)));
        auto* table = studio.find<TextTableView>("playerTable");
        QCOMPARE(table->table().rows.size(), lassoed.size());

        clickRow(studio, table->grid(), 1);
        QCOMPARE(selectedPlayers(studio), QStringList(lassoed[1]));
        QCOMPARE(map->highlighted().size(), 1);
        studio.click("showPlayersRows");
        QCOMPARE(studio.find<RowsTable>("rows")->model()->index(0, 1).data(), lassoed[1]);
        QCOMPARE(studio.find<LinkedView>("matrix")->figure().heat->columns, 1);
        studio.click("previewPlayer");
        QCOMPARE(studio.find<QComboBox>("reader")->currentText(), lassoed[1] + " (simulated)");
    }

    void aTypeIsNamedCheckedPaintedAndPreviewed()
    {
        Driver studio;
        openPlayers(studio, "Player types");
        studio.click("typeName1");
        studio.press(QKeySequence::SelectAll);
        studio.type("<b>Bold");
        studio.press(Qt::Key_Return);
        QCOMPARE(must(studio.storedProject().model(PluginKind::Stories, {})).typeNames.first(), "<b>Bold");
        QCOMPARE(studio.find<LinkedView>("playerMap")->figure().series[0].name, "<b>Bold");
        studio.click("selectType1");
        QCOMPARE(selectedPlayers(studio).size(),
                 studio.find<LinkedView>("playerMap")->figure().series[0].data.size());

        auto* menu = studio.find<QPushButton>("exportFactors")->menu();
        Q_EMIT menu->aboutToShow();
        menu->findChild<QAction*>("types.tex")->trigger();
        studio.settle();
        studio.answer(studio.scratch().path("types.tex"));
        PLOTLOOM_VERIFY_CONTAINS(contentsOfFile(studio.scratch().path("types.tex")),
                                 "\\textless{}b\\textgreater{}Bold");

        showChart(studio, "factorCharts", "Story graph");
        const auto lowestHeat = [&] {
            return std::ranges::min(studio.find<GraphView>("tasteGraph")->look().heat.values());
        };
        QVERIFY(lowestHeat() >= 0);
        chooseNext(studio, "graphVersus");
        chooseNext(studio, "graphVersus");
        QVERIFY(lowestHeat() < -0.3);
        studio.find<QToolButton>("tasteExport")->menu()->findChild<QAction*>("export-svg")->trigger();
        studio.settle();
        studio.answer(studio.scratch().path("graph.svg"));
        PLOTLOOM_VERIFY_CONTAINS(contentsOfFile(studio.scratch().path("graph.svg")),
                                 "Difference in predicted rating by Passage");

        showChart(studio, "factorCharts", "Stability");
        studio.click("checkStability");
        QCOMPARE(studio.find<TextTableView>("stabilityTable")->table().rows[0].first(), "<b>Bold");
        PLOTLOOM_VERIFY_CONTAINS(studio.find<QLabel>("typeSize1")->text(), "· stable");

        studio.click("previewType1");
        QCOMPARE(studio.find<QComboBox>("reader")->currentText(), "<b>Bold");
    }

    void typesDifferInMoreThanColour()
    {
        Driver studio;
        openPlayers(studio, "Player types");
        const auto outlineOf = [&](const char* name) {
            return studio.find(name)->actions().first()->icon().pixmap(16).toImage().createAlphaMask();
        };
        QVERIFY(outlineOf("typeName1") != outlineOf("typeName2"));
    }

    void plainItemsAreOfferedNoChartsOfPassages()
    {
        Driver studio;
        openPlayers(studio, "Data", {});
        studio.drop(
            studio.scratch().write("ratings.csv", "player,item,rating\nann,1,1\nann,2,5\nbo,1,4\nbo,2,2\n"));
        studio.click("trainStories");
        clickTab(studio, studio.find<QTabBar>("playersViews"), "Player types");
        const auto* charts = studio.find<QTabWidget>("factorCharts");
        QStringList offered;
        for (int tab = 0; tab < charts->count(); ++tab) {
            offered += QStringList(charts->isTabVisible(tab) ? 1 : 0, charts->tabText(tab));
        }
        QCOMPARE(offered, (QStringList{"Map", "Loadings", "Profiles", "Stability"}));
        QVERIFY(!studio.find<QLabel>("typeTraits1")->text().contains("passage"));
    }

    void aSkillModelShowsWhatItHasAndPreviewsAMission()
    {
        Driver studio;
        openPlayers(studio, "Player types");
        chooseNext(studio, "playersKind");
        showChart(studio, "factorCharts", "Time factors");
        PLOTLOOM_VERIFY_CONTAINS(studio.find<LinkedView>("timeFactors")->chart().lack, "no time factors");
        showChart(studio, "factorCharts", "Learning");
        QCOMPARE(studio.find<LinkedView>("learning")->figure().series.size(), 8);
        chooseNext(studio, "clusterCount");
        QCOMPARE(studio.find<LinkedView>("learning")->figure().series.size(), 6);
        studio.click("selectType1");
        PLOTLOOM_VERIFY_CONTAINS(studio.find<LinkedView>("learning")->figure().title, "Learning curve of");

        Subject asked;
        connect(&studio.window().page()->studio(), &Studio::missionRequested, this,
                [&](const Subject& subject) { asked = subject; });
        studio.click("previewType1");
        QCOMPARE(asked.players, selectedPlayers(studio));
        QCOMPARE(asked.model, must(studio.project().model(PluginKind::Skills, {})).id);
    }

    void theTreeOpensTheModelOrTableThatIsClicked()
    {
        Driver studio;
        openPlayers(studio, "Data");
        const auto openEntry = [&](const QString& name) {
            auto* tree = studio.find<QTreeWidget>("projectTree");
            QTreeWidgetItem* entry = tree->findItems(name, Qt::MatchRecursive).constLast();
            tree->scrollToItem(entry);
            QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(entry).center());
            studio.settle();
        };
        const QString skills = must(studio.project().model(PluginKind::Skills, {})).name;
        openEntry(skills);
        QCOMPARE(studio.find<QComboBox>("analysedModel")->currentText(), skills);
        openEntry(studio.project().ratingBatches.first().name);
        QCOMPARE(studio.find<RowsTable>("rows")->model()->rowCount(), studio.project().ratings().rows.size());
    }

    void aModelFromElsewhereIsShownAndItsSettingsFillTheForm()
    {
        Driver studio;
        openPlayers(studio, "Data");
        studio.click("trainStories");
        studio.click("workspace:sweeps");
        Progress progress;
        studio.window().page()->studio().accept(trainModel(
            studio.project(), registry(),
            {.backend = "nmf", .name = "Best", .settings = {{"rank", 2}, {"iterations", 3}}}, progress));
        studio.click("workspace:data");
        QCOMPARE(studio.find<QComboBox>("plugin")->currentData(), "nmf");
        QCOMPARE(studio.find<QSpinBox>("rank")->value(), 2);
        clickTab(studio, studio.find<QTabBar>("playersViews"), "Player types");
        QCOMPARE(studio.find<QComboBox>("analysedModel")->currentText(), "Best");
    }

    void trainingOnAMixWarnsUnlessAPopulationIsChosen()
    {
        Project project = exampleProject();
        const Book& book = project.books.first();
        must(recordRatings(project, "me", {{{{book.id, book.starts.first()}}, 4}})).edit.applyTo(project);
        Driver studio;
        openPlayers(studio, "Data", project);
        studio.click("trainStories");
        PLOTLOOM_VERIFY_CONTAINS(studio.banner(), "mixes");
        chooseNext(studio, "trainedPopulation");
        QTest::keyClicks(studio.find("modelName"), "Only me");
        studio.click("trainStories");
        QCOMPARE(studio.banner(), "");
        QCOMPARE(must(studio.storedProject().model(PluginKind::Stories, "Only me")).population,
                 Population::People);
        clickTab(studio, studio.find<QTabBar>("playersViews"), "Player types");
        QCOMPARE(studio.find<TextTableView>("playerTable")->table().rows.size(), 1);
    }
};

PLOTLOOM_TEST(PlayersTest)

} // namespace plotloom::test

#include "players_test.moc"
