#include "model/analysis/data_figures.h"
#include "model/project/data/player_data.h"
#include "model/project/data/population.h"
#include "model/project/models/training.h"
#include "model/project/stories/recorded_readings.h"
#include "tests/support/fixtures.h"

namespace plotloom::analysis::checks {
namespace {

using namespace test;

/// Three tables of 20 ratings by six players, of whom those from 4 on are simulated. Each rating's value is
/// its own row.
Project scatteredRatings(Seed seed)
{
    Random random(seed);
    Project project;
    for (int table = 0; table < 3; ++table) {
        RatingSet data;
        for (int row = 0; row < 20; ++row) {
            const int player = row < 6 ? row : random.below(6);
            data.rows += Rating{data.players.add(QString("p%1").arg(player), player >= 4),
                                data.items.add(noIndex, {.plainItem = QString("i%1").arg(random.below(12))}),
                                20.0 * table + row};
        }
        addition({}, RatingBatch{{table + 1}, QString::number(table), data}).applyTo(project);
    }
    return project;
}

RowList usedRows(const Project& project)
{
    RowList rows;
    for (const Rating& rating : project.ratings().rows) {
        rows += int(rating.value);
    }
    return rows;
}

Edit excluding(const Project& project, const RowList& rows, bool areExcluded = true)
{
    return must(setExcluded(project, dataRowsOf(project, PluginKind::Stories), rows, areExcluded)).edit;
}

} // namespace

class PlayerDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filtersAgreeWithLookingAtEachRow()
    {
        const DataRows data = dataRowsOf(scatteredRatings(1), PluginKind::Stories);
        const auto those = [&](auto test) {
            RowList rows = rowsThatPass(data, {});
            rows.removeIf([&](int row) {
                return !test(cellOf(data, row, RowColumn::Player), cellOf(data, row, RowColumn::Item), row);
            });
            return rows;
        };
        QCOMPARE(rowsThatPass(data, {}).size(), 60);
        QCOMPARE(rowsThatPass(data, {.search = " I1  P2"}),
                 those([](const QString& player, const QString& item, int) {
                     return player == "p2" && item.startsWith("i1");
                 }));
        QCOMPARE(rowsThatPass(data, {.item = "i1"}),
                 those([](const QString&, const QString& item, int) { return item == "i1"; }));
        QCOMPARE(rowsThatPass(data, {.isSimulated = true, .lowest = 5, .highest = 44}),
                 those([](const QString& player, const QString&, int row) {
                     return player >= "p4" && row >= 5 && row <= 44;
                 }));
        QCOMPARE(rowsThatPass(data, {.players = QStringList{"p0", "nobody"}, .source = {2}}),
                 those([](const QString& player, const QString&, int row) {
                     return player == "p0" && row / 20 == 1;
                 }));

        const RowList sorted = sortedRows(data, rowsThatPass(data, {}), RowColumn::Item, Qt::DescendingOrder);
        QCOMPARE(sorted.size(), 60);
        QVERIFY(std::ranges::is_sorted(sorted, {}, [&](int row) {
            return std::pair(-cellOf(data, row, RowColumn::Item).mid(1).toInt(), row);
        }));
    }

    void excludedRowsAreLeftOutUntilIncluded()
    {
        Project project = scatteredRatings(2);
        const Project before = project;
        excluding(project, {59, 3, 20}).applyTo(project);
        excluding(project, {4}).applyTo(project);
        QCOMPARE(usedRows(project),
                 rowsThatPass(dataRowsOf(project, PluginKind::Stories), {.isExcluded = false}));
        QCOMPARE(rowsThatPass(dataRowsOf(project, PluginKind::Stories), {.isExcluded = true}),
                 (RowList{3, 4, 20, 59}));
        QVERIFY(project.dataRevision(PluginKind::Stories) != before.dataRevision(PluginKind::Stories));
        QVERIFY(excluding(project, {3}).changes.isEmpty());
        excluding(project, {3, 4, 5, 20, 59}, false).applyTo(project);
        QVERIFY(project == before);
    }

    void aBatchThatGrowsBackToItsSizeIsNewData()
    {
        const auto revisionWith = [](const QString& player, double rating) {
            Project project;
            const auto serve = [&](const QString& name, double value) {
                RatingBatch batch{{1}, "served"};
                batch.data.rows += Rating{batch.data.players.add(name, false),
                                          batch.data.items.add(Prefix{{.plainItem = "opening"}}), value};
                Edit{{}, {Growth<RatingSet>{batch}}}.applyTo(project);
            };
            serve("stays", 3);
            serve("leaves", 4);
            const QString before = project.dataRevision(PluginKind::Stories);
            must(deletePlayers(project, {"leaves"})).edit.applyTo(project);
            serve(player, rating);
            return project.dataRevision(PluginKind::Stories) == before ? "same" : "new";
        };
        QCOMPARE(revisionWith("another", 4), "new");
        QCOMPARE(revisionWith("leaves", 2), "new");
        QCOMPARE(revisionWith("leaves", 4), "same");
    }

    void rowsThatHaveMovedAreNotExcluded()
    {
        Project project = scatteredRatings(3);
        const DataRows stale = dataRowsOf(project, PluginKind::Stories);
        must(deletePlayers(project, {"p0"})).edit.applyTo(project);
        QCOMPARE(errorCode(setExcluded(project, stale, {1}, true)), "rows-moved");
    }

    void deletingKeepsExclusionsOnTheirRowsAndCanBeUndone()
    {
        for (Seed seed = 1; seed <= 10; ++seed) {
            Project project = scatteredRatings(seed);
            Random random(seed, 1);
            RowList some = usedRows(project);
            random.shuffle(some);
            excluding(project, some.first(25)).applyTo(project);
            project.records = {recordOf({.id = {1}, .player = "p1"}),
                               recordOf({.id = {2}, .player = "p2"}),
                               {{3}, enrolmentKind, "p1"},
                               {{4}, "experiment", "p1"}};
            const Project before = project;
            const RowList expected =
                rowsThatPass(dataRowsOf(project, PluginKind::Stories),
                             {.isExcluded = false, .players = QStringList{"p0", "p2", "p3", "p4"}});

            const Edit edit = must(deletePlayers(project, {"p1", "p5"})).edit;
            edit.applyTo(project);
            QCOMPARE(usedRows(project), expected);
            QCOMPARE(project.players(PluginKind::Stories).names.names(),
                     (QStringList{"p0", "p2", "p3", "p4"}));
            QCOMPARE(project.players(PluginKind::Stories).simulated, QSet<QString>{"p4"});
            QCOMPARE(project.records, (QList{before.records[1], before.records[3]}));
            edit.inverse().applyTo(project);
            QVERIFY(project == before);
        }
        QCOMPARE(errorCode(deletePlayers(scatteredRatings(1), {"p1", "P2"})), "unknown-player");
    }

    void peopleAndSimulatedPlayersAreOnlyMixedWithAWarning()
    {
        Project project = scatteredRatings(4);
        const auto train = [&](Population population) {
            Progress progress;
            return trainModel(project, registry(), {.backend = "biases", .population = population}, progress);
        };
        const RowList simulated =
            rowsThatPass(dataRowsOf(project, PluginKind::Stories), {.isSimulated = true});
        QCOMPARE(must(train(Population::Everyone)).warnings.value(0).code, "mixed-data");
        QCOMPARE(usedRows(narrowedTo(project, Population::Simulated)), simulated);
        const Outcome ofPeople = must(train(Population::People));
        QVERIFY(ofPeople.warnings.isEmpty());
        PLOTLOOM_VERIFY_CONTAINS(ofPeople.summary, QString::number(60 - simulated.size()));
        ofPeople.edit.applyTo(project);
        QCOMPARE(project.models.first().population, Population::People);
        QVERIFY(!project.isOutOfDate(project.models.first()));

        excluding(project, simulated).applyTo(project);
        QVERIFY(!isMixed(project, PluginKind::Stories));
        QCOMPARE(errorCode(train(Population::Simulated)), "no-data");
    }

    void chartsCountWhatIsThere()
    {
        RatingSet ratings;
        for (const auto& [player, item, value] :
             {std::tuple("b", "x", 1), {"b", "x", 3}, {"a", "y", 5}, {"b", "y", 5}}) {
            ratings.rows += Rating{ratings.players.add(player, false),
                                   ratings.items.add(noIndex, {.plainItem = item}), double(value)};
        }
        const DataRows data = dataRowsOf({.ratingBatches = {{{1}, {}, ratings}}}, PluginKind::Stories);
        const RowList rows = rowsToChart(data, {});

        const LinkedFigure matrix = matrixFigure(data, rows);
        PLOTLOOM_VERIFY_CONTAINS(matrix.figure.title, "25.0% is missing");
        QVERIFY(std::isnan(matrix.figure.heat->values[0]));
        QCOMPARE(matrix.figure.heat->values.mid(1), (QList<double>{2, 5, 5}));
        QCOMPARE(matrix.playersAt({{-1, 3}}), QStringList("b"));
        QCOMPARE(matrix.marksOf(QStringList("a")), (QList<FigurePoint>{{-1, 0}, {-1, 2}}));

        const Figure values = valuesFigure(data, rows, {"a"}).figure;
        QCOMPARE(values.series[0].data[2].y, 50.0);
        QCOMPARE(values.series[1].data[2].y, 100.0);
        QCOMPARE(rowsPerPlayerFigure(data, rows).playersAt({{0, 1}}), QStringList("b"));
        QCOMPARE(rowsPerItemFigure(data, rows).figure.series[0].data[1].y, 2.0);
        QCOMPARE(coverageOf(data, rows).values.value({.plainItem = "x"}), 2.0);
        QCOMPARE(traceFigure(data, rows, {"b"}).figure.series[1].data[1].y, 3.0);
        QVERIFY(!matrixFigure(data, {}).lack.isEmpty());
    }
};

PLOTLOOM_TEST(PlayerDataTest)

} // namespace plotloom::analysis::checks

#include "player_data_test.moc"
