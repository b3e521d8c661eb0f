#include "model/analysis/factor_figures.h"
#include "model/analysis/factor_tables.h"
#include "model/core/parallel.h"
#include "model/project/data/player_data.h"
#include "model/project/models/player_analysis.h"
#include "model/project/models/training.h"
#include "tests/support/fixtures.h"

#include <QScopeGuard>

namespace plotloom::analysis::checks {
namespace {

using namespace test;

/// Reader r is of type r mod 3, and likes by `strength` the items of the same remainder. The others lie at
/// the bottom of the scale, without which NMF has many equally good solutions.
Project plantedReaders(double strength)
{
    Random random(1);
    RatingSet ratings;
    for (int reader = 0; reader < 300; ++reader) {
        for (int item = 0; item < 30; ++item) {
            if (random.chance(0.6)) {
                ratings.rows += Rating{
                    ratings.players.add(QString::number(reader), true),
                    ratings.items.add(noIndex, {.plainItem = QString::number(item)}),
                    std::clamp(random.normal(2 + (item % 3 == reader % 3 ? strength : 0), 0.5), 2.0, 4.0)};
            }
        }
    }
    return {.ratingBatches = {{{1}, {}, ratings}}};
}

/// Player p is of type p mod 2, and good at the tasks of the same remainder. Task 0 is easy for all, player 0
/// is good at all, and everyone improves.
Project plantedLearners()
{
    Random random(1);
    PlayLog log;
    for (int player = 0; player < 40; ++player) {
        for (int turn = 0; turn < 96; ++turn) {
            const int task = random.below(6);
            const double level =
                (task % 2 == player % 2 ? 0.45 : 0.15) + (task == 0 ? 0.2 : 0) + (player == 0 ? 0.2 : 0);
            log.rows += Play{.player = log.players.add(QString::number(player), true),
                             .task = log.tasks.add(QString::number(task)),
                             .time = double(turn),
                             .performance = random.normal(level + turn / 600.0, 0.05)};
        }
    }
    return {.playBatches = {{{1}, {}, log}}};
}

struct Examined {
    Project project;
    StoredModel model;
    FactorSpace space;

    Examined(Project data, const TrainRequest& request, int clusters = 0) : project(std::move(data))
    {
        Progress progress;
        must(trainModel(project, registry(), request, progress)).edit.applyTo(project);
        model = project.models.last();
        model.typeNames = QStringList(clusters);
        space = must(analyseModel(project, registry(), model, progress));
    }

    Stability stability(bool isOnHalves) const
    {
        Progress progress;
        return must(checkStability(project, registry(), model, space, {3, isOnHalves}, progress));
    }

    int plantedOf(int player, int kinds) const { return space.players.names[player].toInt() % kinds; }

    /// The share of players who are with the typical member of their planted type.
    double recovered(int kinds) const
    {
        double together = 0;
        for (int player = 0; player < space.typeOf.size(); ++player) {
            together +=
                plantedOf(player, kinds) == plantedOf(space.types[space.typeOf[player]].typicalMember, kinds);
        }
        return together / double(space.typeOf.size());
    }
};

TrainRequest threeTypesBy(const QString& backend, Seed seed = 1)
{
    const Settings settings = backend == "nmf" ? Settings{{"rank", 3}} : Settings{{"rank", 3}, {"types", 3}};
    return {.backend = backend, .settings = settings, .seed = seed};
}

} // namespace

class PlayerTypesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void plantedTypesAreRecoveredAndMatchedAcrossSeeds()
    {
        for (const char* backend : {"bayes", "nmf", "ppca"}) {
            const Examined found(plantedReaders(2), threeTypesBy(backend));
            QCOMPARE(found.space.types.size(), 3);
            QVERIFY2(found.recovered(3) > 0.97, backend);
            const Stability stability = found.stability(true);
            for (int type = 0; type < 3; ++type) {
                const TypePortrait& portrait = found.space.types[type];
                const int planted = found.plantedOf(portrait.typicalMember, 3);
                QCOMPARE(found.space.items.nameOf(portrait.best.first().item).toInt() % 3, planted);
                QVERIFY(found.space.items.nameOf(portrait.worst.first().item).toInt() % 3 != planted);
                QCOMPARE(verdictOnType(stability.ofType(type)), Verdict::Stable);
            }
        }
    }

    void itemsThatHardlyAnyoneRatedAreNoTypesFavourites()
    {
        Random random(1);
        RatingSet ratings;
        const auto rate = [&](int reader, const QString& item, double value) {
            ratings.rows += Rating{ratings.players.add(QString::number(reader), true),
                                   ratings.items.add(noIndex, {.plainItem = item}), value};
        };
        for (int reader = 0; reader < 30; ++reader) {
            for (int item = 0; item < 200; ++item) {
                rate(reader, QString::number(item), random.normal(item % 3 == reader % 3 ? 3.5 : 2.5, 0.3));
            }
            rate(reader, QString("rare %1").arg(reader), reader % 2 == 0 ? 10 : -4);
        }
        const Examined found({.ratingBatches = {{{1}, {}, ratings}}}, threeTypesBy("nmf"));
        for (const TypePortrait& type : found.space.types) {
            QCOMPARE(type.best.size(), 3);
            for (const Liking& liking : type.best + type.worst) {
                QVERIFY(!found.space.items.nameOf(liking.item).startsWith("rare"));
            }
        }
        const DataRows data = dataRowsOf(found.project, PluginKind::Stories);
        QCOMPARE(barsOf(coverageOf(data, rowsToChart(data, {})), data.items).figure.series[0].data.size(),
                 230);
    }

    void typesThatShareAFavouriteAreToldApartByOtherItems()
    {
        Project project = plantedReaders(2);
        RatingSet& ratings = project.ratingBatches.first().data;
        for (int reader = 0; reader < 300; ++reader) {
            ratings.rows += Rating{reader, ratings.items.add(noIndex, {.plainItem = "hit"}), 5};
        }
        const Examined found(project, threeTypesBy("bayes"));
        for (const TypePortrait& type : found.space.types) {
            const int planted = found.plantedOf(type.typicalMember, 3);
            QCOMPARE(found.space.items.nameOf(type.best.first().item), "hit");
            QCOMPARE(type.above.size(), 3);
            for (const Liking& liking : type.above + type.below) {
                QVERIFY(found.space.items.nameOf(liking.item) != "hit");
                QCOMPARE(found.space.items.nameOf(liking.item).toInt() % 3 == planted, liking.lift > 0);
            }
            PLOTLOOM_VERIFY_CONTAINS(contrastsOf(found.space, type, -1).value(0), " −");
        }
    }

    void matchingUndoesTheOrderThatASeedGives()
    {
        const Examined first(plantedReaders(2), threeTypesBy("nmf"));
        const Stability stability = first.stability(false);
        int moved = 0;
        for (const Rerun& run : stability.runs) {
            const Examined other(plantedReaders(2), threeTypesBy("nmf", run.seed));
            for (int type = 0; type < 3; ++type) {
                const int counterpart = run.types[type].index;
                QCOMPARE(other.plantedOf(other.space.types[counterpart].typicalMember, 3),
                         first.plantedOf(first.space.types[type].typicalMember, 3));
                QCOMPARE(run.factors[type].index, counterpart);
                QVERIFY(run.factors[type].match > 0.95);
                moved += counterpart != type;
            }
        }
        QVERIFY(moved > 0);
    }

    void typesFoundInNoiseAreNotCalledStable()
    {
        for (const char* backend : {"bayes", "nmf", "ppca"}) {
            const Examined found(plantedReaders(0), threeTypesBy(backend));
            const Stability stability = found.stability(true);
            for (int type = 0; type < found.space.types.size(); ++type) {
                QVERIFY2(verdictOnType(stability.ofType(type)) != Verdict::Stable, backend);
            }
        }
    }

    void resultsDoNotDependOnTheNumberOfThreads()
    {
        const auto restore = qScopeGuard([] { setThreadCount(0); });
        const auto resultsOn = [](int threads) {
            setThreadCount(threads);
            const Examined readers(plantedReaders(1), threeTypesBy("bayes"));
            const Examined learners(plantedLearners(), {.kind = PluginKind::Skills, .backend = "tensor"});
            return std::tuple(must(factorsToCsv(readers.space, FactorsOf::Players)), readers.stability(true),
                              must(factorsToCsv(learners.space, FactorsOf::Players)),
                              learners.stability(true));
        };
        QVERIFY(resultsOn(1) == resultsOn(4));
    }

    void eachStyleOfTheExampleGetsATypeThatIsDrawnToIt()
    {
        Progress progress;
        const Project& project = exampleProject();
        const FactorSpace space =
            must(analyseModel(project, registry(), must(project.model(PluginKind::Stories, {})), progress));
        QSet<QString> styles;
        for (const TypePortrait& type : space.types) {
            const QString style = space.traits[highestFirst(type.affinities).first()].name;
            styles += style;
            // The readers are named after their styles.
            QVERIFY(space.players.names[type.typicalMember].startsWith(style.left(4).toLower()));
            QVERIFY(space.items.isWhole(type.best.first().item));
            QVERIFY(type.best.first().value > type.worst.first().value + 1);
        }
        QCOMPARE(styles.size(), 5);
        const PlotPoint liked = space.items.endOf(space.types[0].best.first().item);
        QCOMPARE(passageRatings(space, 0, 1).values[liked],
                 passageRatings(space, 0).values[liked] - passageRatings(space, 1).values[liked]);
        QVERIFY(passageRatings(space, 0, 1).values[liked] > 0);
    }

    void tagsThatOnlyGiveOrdersAreNoTastes()
    {
        Progress progress;
        Project project = exampleProject();
        project.books[0].passages[1].tags += {"pinned", "eerie"};
        const FactorSpace space =
            must(analyseModel(project, registry(), must(project.model(PluginKind::Stories, {})), progress));
        QCOMPARE(std::ranges::count(space.traits, "eerie", &Trait::name), 1);
        QCOMPARE(std::ranges::count(space.traits, "pinned", &Trait::name), 0);
    }

    void skillModelsShowPlantedTypesBiasesAndLearning()
    {
        for (const QString backend : {"learning-curve", "tensor", "static", "elo"}) {
            const Examined found(plantedLearners(), {.kind = PluginKind::Skills, .backend = backend}, 2);
            const FactorSpace& space = found.space;
            QCOMPARE(timeFactorsFigure(space).lack.isEmpty(), backend == "tensor");
            QCOMPARE(loadingsFigure(space).lack.isEmpty(), backend != "elo");
            QVERIFY2(backend == "elo" || found.recovered(2) > 0.95, qPrintable(backend));
            if (backend == "learning-curve" || backend == "elo") {
                QCOMPARE(taskBiasesFigure(space).figure.across.categories.first(), "0");
                QCOMPARE(highestFirst(space.biases.column(0)).first(), 0);
            }
        }
    }

    void aLearningCurveForecastsFromEarlierTurnsOnly()
    {
        Examined found(plantedLearners(), {.kind = PluginKind::Skills});
        const QList<Series> curve = learningFigure(found.space, {"3"}, Progress()).figure.series;
        double sum = 0;
        for (int turn = 88; turn < 96; ++turn) {
            sum += found.space.traces[3][turn].performance;
            found.space.traces[3][turn].performance = 0;
        }
        PLOTLOOM_COMPARE_NEAR(curve[0].data.last().y, sum / 8, 1e-9);
        PLOTLOOM_COMPARE_NEAR(curve[1].data[11].y, sum / 8, 0.08);
        QVERIFY(curve[1].data.last().x > 96 && curve[1].data.last().interval);
        const QList<Series> slumped = learningFigure(found.space, {"3"}, Progress()).figure.series;
        QCOMPARE(slumped[1].data.first(12), curve[1].data.first(12));
        QVERIFY(slumped[1].data.last().y < curve[1].data.last().y);
    }

    void aMethodWithoutTypesGetsClustersThatKeepTheirNames()
    {
        Examined found(plantedReaders(2), {.backend = "biases"});
        QVERIFY(!found.space.hasOwnTypes);
        QCOMPARE(found.space.types.size(), usualClusters);
        QVERIFY(!traitsFigure(found.space).lack.isEmpty());
        QCOMPARE(errorCode(nameType(found.model, found.space, 4, "x")), "unknown-type");
        must(nameType(found.model, found.space, 0, "Generous")).edit.applyTo(found.project);
        Progress progress;
        const FactorSpace named =
            must(analyseModel(found.project, registry(), found.project.models.last(), progress));
        QCOMPARE(named.typeNames(), (QStringList{"Generous", "Type 2", "Type 3", "Type 4"}));
        QCOMPARE(named.typeOf, found.space.typeOf);
    }

    void aModelOutlivesItsData()
    {
        for (const PluginKind kind : {PluginKind::Stories, PluginKind::Skills}) {
            const Project bare{.books = exampleProject().books, .models = exampleProject().models};
            Progress progress;
            const FactorSpace space =
                must(analyseModel(bare, registry(), must(bare.model(kind, {})), progress));
            QVERIFY(loadingsFigure(space).lack.isEmpty());
            for (const LinkedFigure& chart :
                 {mapFigure(space), profilesFigure(space), playerBiasesFigure(space),
                  learningFigure(space, {}, progress)}) {
                QVERIFY(!chart.lack.isEmpty());
            }
            QCOMPARE(typesToJson(space).size(), typesTable(space).rows.size());
        }
    }
};

PLOTLOOM_TEST(PlayerTypesTest)

} // namespace plotloom::analysis::checks

#include "player_types_test.moc"
