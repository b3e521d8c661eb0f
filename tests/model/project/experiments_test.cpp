#include "model/core/parallel.h"
#include "model/project/experiments/cell_charts.h"
#include "model/project/experiments/run_report.h"
#include "model/project/experiments/sweep.h"
#include "model/project/missions/skill_studies.h"
#include "model/project/stories/recorded_readings.h"
#include "model/project/stories/story_studies.h"
#include "tests/support/experiments.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {
namespace {

const Recipe quickSweep{.backends = {"nmf"},
                        .varied = {"rank=1..3"},
                        .settings = {{"iterations", 5}},
                        .options = {{"repeats", 3}}};

/// Every player rates every item: 3 + the product of two vectors of `rank` factors, with noise of 0.1.
Project plantedFactors(int rank)
{
    constexpr int size = 40;
    Random random(1);
    std::vector<double> factors(size_t(2) * size * size_t(rank));
    std::ranges::generate(factors, [&] { return random.normal(0, 1); });
    RatingSet ratings;
    for (int player = 0; player < size; ++player) {
        for (int item = 0; item < size; ++item) {
            double value = random.normal(3, 0.1);
            for (int k = 0; k < rank; ++k) {
                value += factors[player * rank + k] * factors[(size + item) * rank + k];
            }
            ratings.rows += Rating{ratings.players.add(QString::number(player), false),
                                   ratings.items.add({PlotPoint{.plainItem = QString::number(item)}}), value};
        }
    }
    return {.ratingBatches = {{newId<BatchId>(), "Planted", ratings}}};
}

double meanOf(const TrialCell& cell, const QString& measure)
{
    return cell.estimate(measure).value().mean;
}

/// One story in each step, whose endings get these ratings.
void addStudied(Project& project, const QString& player, bool isReturning, const QList<double>& endings)
{
    for (int step = 1; step <= endings.size(); ++step) {
        project.records += recordOf(RecordedReading{.id = newId<RecordId>(),
                                                    .player = player,
                                                    .ratings = {1, endings[step - 1]},
                                                    .isFinished = true,
                                                    .isPersonalised = step == 2 || step == 3,
                                                    .step = step,
                                                    .isReturning = isReturning,
                                                    .isSimulated = player == "robot"});
    }
}

Result<Run> resumed(const Run& run, const Project& project)
{
    Progress progress;
    return continueRun(run, project, registry(), [](const Run& /*state*/) {}, progress);
}

} // namespace

class ExperimentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { m_project = smallStudyProject(); }
    void cleanup() { setThreadCount(0); }

    void aSweepFindsThePlantedRankAndItsNoise()
    {
        const Run run = must(runRecipe(plantedFactors(3), {.backends = {"ppca"},
                                                           .varied = {"rank=1..3"},
                                                           .settings = {{"regularisation", 1}},
                                                           .options = {{"repeats", 3}}}));
        QCOMPARE(rankedCells(run), (QList<qsizetype>{2, 1, 0}));
        const TrialCell& best = run.cells[2];
        PLOTLOOM_COMPARE_NEAR(meanOf(best, "rmse"), 0.12, 0.04);
        QVERIFY(meanOf(best, "training_rmse") < meanOf(best, "rmse"));
        PLOTLOOM_COMPARE_NEAR(meanOf(best, "baseline_rmse"), std::sqrt(3.0), 0.3);
        QCOMPARE(meanOf(best, "held_out_rows"), 160.0);
        QVERIFY(!best.estimate("auc"));

        const CellComparison comparison = must(compareCells(run, 2, 1));
        QCOMPARE(comparison.firstWins, 3);
        QCOMPARE(comparison.difference, meanOf(best, "rmse") - meanOf(run.cells[1], "rmse"));
        QCOMPARE(comparison.plain.value().t / comparison.corrected.value().t, std::sqrt(1 + 3.0 / 9));
    }

    void yesOrNoOutcomesGetAnAreaUnderTheCurve()
    {
        Project project = plantedFactors(1);
        for (Rating& row : project.ratingBatches.first().data.rows) {
            row.value = row.value > 3 ? 1 : 0;
        }
        const Run run =
            must(runRecipe(project, {.backends = {"ppca", "biases"}, .options = {{"repeats", 2}}}));
        QVERIFY(meanOf(run.cells[0], "auc") > 0.9);
        QVERIFY(meanOf(run.cells[1], "auc") < 0.7);
        QCOMPARE(must(findingsOf(run)).figures.last().title, "AUC");
    }

    void resultsDoNotDependOnTheNumberOfThreads()
    {
        const QList<Recipe> recipes{quickSweep,
                                    {.varied = {"training-percent=30,100"},
                                     .settings = {{"iterations", 4}},
                                     .options = {{"repeats", 2}, {"split", "player"}}},
                                    {.kind = PluginKind::Skills,
                                     .backends = {"tensor", "learning-curve"},
                                     .settings = {{"epochs", 2}},
                                     .options = {{"repeats", 2}}},
                                    {.experiment = "table-3",
                                     .settings = {{"iterations", 4}},
                                     .options = {{"readers", 6}, {"stories", 1}}}};
        for (const Recipe& recipe : recipes) {
            setThreadCount(1);
            const Run alone = must(runRecipe(m_project, recipe));
            QCOMPARE(alone.status(), "Finished");
            setThreadCount(5);
            QVERIFY(must(runRecipe(m_project, recipe)).cells == alone.cells);
            Recipe reseeded = recipe;
            reseeded.seed = 2;
            QVERIFY(must(runRecipe(m_project, reseeded)).cells != alone.cells);
        }
    }

    void aStoredRunResumesToTheSameResults()
    {
        const Run whole = must(runRecipe(m_project, quickSweep));
        Run part = whole;
        part.cells[1].trials[1].clear();
        part.cells[2].trials.fill({});
        part.cells[2].failure = "Its program was missing.";
        QCOMPARE(part.status(), "5 of 6 done, 1 cell failed");
        QVERIFY(runOf(recordOf(part)) == part);
        QVERIFY(must(resumed(runOf(recordOf(part)), m_project)) == whole);

        Project changed = m_project;
        changed.books.first().passages.first().text += " Reworded.";
        QCOMPARE(errorCode(resumed(part, changed)), "");
        changed.books.first().passages.first().styles["fighter"] = 0.123;
        QCOMPARE(errorCode(resumed(part, changed)), "data-changed");
        changed = m_project;
        changed.ratingBatches.first().data.rows.removeLast();
        QCOMPARE(errorCode(resumed(part, changed)), "data-changed");
    }

    void twoSettingsMakeAHeatMap()
    {
        Recipe recipe = quickSweep;
        recipe.backends += "vector";
        recipe.varied = {"rank=3,1", "regularisation=1..100x10"};
        const Run run = must(runRecipe(m_project, recipe));
        QCOMPARE(run.cells.size(), 7);
        const Figure map = must(findingsOf(run)).figures.first();
        QCOMPARE(map.across.categories, (QStringList{"1", "3"}));
        QCOMPARE(map.up.categories, (QStringList{"1", "10", "100"}));
        const TrialCell& cell = run.cells[cellAt(run, map, {-1, 4})];
        QCOMPARE(run.labelOf(cell), "nmf, rank 1, regularisation 100");
        QCOMPARE(map.heat.value().values[4], meanOf(cell, "rmse"));
    }

    void peopleAndSimulatedPlayersAreKeptApartOrFlagged()
    {
        Project mixed = m_project;
        const Project people = plantedFactors(1);
        mixed.ratingBatches += people.ratingBatches;
        Recipe recipe = quickSweep;
        QCOMPARE(warningsOf(must(runRecipe(mixed, recipe)), mixed).value(0).code, "mixed-data");
        recipe.population = Population::People;
        const Run apart = must(runRecipe(mixed, recipe));
        QVERIFY(warningsOf(apart, mixed).isEmpty());
        QCOMPARE(meanOf(apart.cells[0], "training_rows"), 1440.0);
        QCOMPARE(errorCode(runRecipe(m_project, recipe)), "no-data");

        Progress progress;
        must(trainCell(mixed, registry(), apart, 1, {}, progress)).edit.applyTo(mixed);
        QCOMPARE(mixed.models.last().name, "nmf, rank 2");
        QCOMPARE(mixed.models.last().settings, apart.cells[1].settings);
        QCOMPARE(mixed.models.last().population, Population::People);
    }

    void tableOneHasThePapersRows()
    {
        const Run run = must(runRecipe(
            m_project,
            {.experiment = "table-1", .settings = {{"iterations", 2}}, .options = {{"repeats", 2}}}));
        QStringList rows;
        for (const QStringList& row : must(findingsOf(run)).table.rows) {
            rows += row[0] + row[1];
        }
        QCOMPARE(rows.join(' '), "nmf3 nmf4 nmf5 nmf6 nmf7 nmf8 nmf9 ppca–");
    }

    void tableTwoIsComputedFromRecordedReadings()
    {
        Project project;
        const Recipe recipe{.experiment = "table-2", .population = Population::People};
        addStudied(project, "left early", false, {1});
        QCOMPARE(errorCode(runRecipe(project, recipe)), "no-readings");
        // Their gains are 1, 2, 3 and 0.
        addStudied(project, "a", false, {2, 4, 3, 3});
        addStudied(project, "b", false, {2, 5, 4, 3});
        addStudied(project, "c", false, {2, 5});
        addStudied(project, "d", true, {3, 2, 4, 3});
        addStudied(project, "robot", false, {5, 1, 1, 5});
        const TextTable table = must(findingsOf(must(runRecipe(project, recipe)))).table;
        QCOMPARE(table.rows[0].first(6), (QStringList{"All", "4", "2.571", "3.857", "0.714", "2.32"}));
        QCOMPARE(table.rows[1], (QStringList{"Returning", "1", "3.000", "3.000", "0.500", "–", "–"}));
        // With two degrees of freedom, p = (1 − t / √(2 + t²)) / 2.
        QCOMPARE(table.rows[2], (QStringList{"New", "3", "2.400", "4.200", "0.800", "3.46", "0.0371"}));
        QVERIFY(must(runRecipe(project, {.experiment = "table-2"})).isMixed);
    }

    void tableThreeAndFigureFiveAreTheReaderStudy()
    {
        const auto run = [&](const QString& id) {
            return must(runRecipe(m_project, {.experiment = id,
                                              .settings = {{"iterations", 5}},
                                              .options = {{"readers", 10}, {"stories", 2}}}));
        };
        Progress progress;
        const ReaderStudyResult expected =
            must(studyStories(m_project, registry(),
                              {.design = {10, 2}, .backends = {"nmf"}, .settings = {{"iterations", 5}}},
                              progress))
                .constFirst()
                .result;
        const Run table = run("table-3");
        QCOMPARE(namesOf(table.cells).join(' '),
                 "ppca-whole nmf-whole vector ppca nmf nmf+types bayes oracle");
        QCOMPARE(meanOf(table.cells[4], "personalised"), expected.personalised);
        const Series line = must(findingsOf(run("figure-5"))).figures.first().series.at(4);
        QCOMPARE(line.data.size(), 2);
        QCOMPARE(line.data.last().x, 2.0);
        QCOMPARE(line.data.last().y, expected.accuracy);
    }

    void inFigureSixMoreReadersGiveLessError()
    {
        const Run run =
            must(runRecipe({.books = m_project.books}, {.experiment = "figure-6",
                                                        .settings = {{"iterations", 10}},
                                                        .options = {{"sizes", "3,60"}, {"repeats", 2}}}));
        const QList<Series> lines = seriesOf(run, "rmse");
        QCOMPARE(namesOf(lines), (QStringList{"ppca", "nmf", "nmf+types"}));
        QVERIFY(lines[0].data[1].y < lines[0].data[0].y);
        QVERIFY(lines[1].data[1].y < lines[1].data[0].y);
        QVERIFY(!run.isOutOfDate(m_project));
    }

    void theMissionComparisonIsTheClosedLoopStudy()
    {
        const Run run = must(runRecipe(
            m_project,
            {.experiment = "missions",
             .kind = PluginKind::Skills,
             .settings = {{"epochs", 3}},
             .options = {{"training-learners", 6}, {"test-learners", 2}, {"missions", 1}, {"replays", 30}}}));
        QCOMPARE(namesOf(run.cells).join(' '), "static tensor learning-curve random fixed oracle");
        QVERIFY(meanOf(run.cells[5], "gap") < meanOf(run.cells[3], "gap") / 2);

        SkillStudyRequest request{.backends = {"tensor"},
                                  .settings = {{"epochs", 3}},
                                  .learners = {LearnerKind::Gradual},
                                  .levels = {true}};
        request.protocol = {.trainingPlayers = 6, .testPlayers = 2, .missions = 1, .replays = 30};
        request.curves = referenceCurves();
        request.usesLog = false;
        Progress progress;
        const QList<SkillStudyTable> tables = must(studySkills(m_project, registry(), request, progress));
        QCOMPARE(meanOf(run.cells[1], "gap_falling"), tables.first().scores.first().gap.value());
        QCOMPARE(meanOf(run.cells[1], "gap"), tables.last().scores.first().gap.value());
    }

private:
    Project m_project;
};

PLOTLOOM_TEST(ExperimentsTest)

} // namespace plotloom::test

#include "experiments_test.moc"
