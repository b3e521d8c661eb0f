#include "model/core/parallel.h"
#include "model/drama/ratings_table.h"
#include "model/drama/reader_tastes.h"
#include "model/drama/story_data.h"
#include "model/project/data/data_import.h"
#include "model/project/file/project_file.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/large_data.h"
#include "tests/benchmarks/programs.h"
#include "tests/support/fixtures.h"

#include <numeric>

namespace plotloom::test {
namespace {

double testErrorOf(const StoryPredictor& predictor, const SplitRatings& ratings)
{
    const ReaderTastes tastes(predictor, ratings.training);
    const RatingsByPlayer asked(ratings.test);
    const QStringList& players = ratings.test.players.names.names();
    std::vector<double> squares(size_t(players.size()));
    forEachIndex(players.size(), [&](qsizetype player) {
        const PlayerState taste = tastes.of(ratings.training.players.names.indexOf(players[player]));
        for (const auto& [prefix, value] : asked.of(players[player])) {
            squares[player] += std::pow(predictor.predict(taste, prefix).value - value, 2);
        }
    });
    return std::sqrt(std::reduce(squares.begin(), squares.end()) / double(ratings.test.rows.size()));
}

/// Timed as the peers are, from ratings in memory to a model in memory. The memory is that of the command.
Training trainOurs(const SplitRatings& ratings, const QString& backend, const Settings& settings, int runs)
{
    const PluginInfo plugin = must(registry().find(PluginKind::Stories, backend));
    std::optional<StoryPredictor> predictor;
    Progress progress;
    Training training;
    training.ms = medianMs(runs, [&] {
        predictor = must(trainStoryModel(plugin, ratings.training, {}, settings, 1, progress));
    });
    const double testMs = medianMs(1, [&] { training.rmse = testErrorOf(predictor.value(), ratings); });

    const Scratch scratch;
    const QString path = scratch.path("ratings.plotloom");
    must(createProjectFile(path, {.ratingBatches = {{newId<BatchId>(), "Ratings", ratings.training}}}));
    QStringList arguments{"train", path, "stories", "--backend", plugin.id};
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        arguments << "--set" << key + '=' + value.toString();
    }
    const ProgramRun command = measureProgram(1, builtProgram("plotloom"), arguments);
    training.megabytes = command.megabytes;
    reportFigure(plugin.id + ": the command, which also opens and stores", command.ms, "ms");
    reportFigure(plugin.id + ": fold in all players and predict the test", testMs, "ms");
    return training;
}

void reportTraining(const QString& who, const Training& training, double mostRmse = 0,
                    double mostMegabytes = 0)
{
    reportFigure(who + ": train", training.ms, "ms");
    reportFigure(who + ": test error", training.rmse, "RMSE", mostRmse);
    reportFigure(who + ": peak memory", training.megabytes, "MB", mostMegabytes);
}

void compareWithPeer(const Training& ours, const QString& name, const std::optional<Training>& peer,
                     double atLeast)
{
    if (!peer) {
        reportSkipped(name, "the peers are not installed");
        return;
    }
    reportTraining(name, *peer);
    reportSpeedUp("Times as fast as " + name, peer->ms / ours.ms, atLeast);
}

} // namespace

/// Each side makes the fewest passes that bring it to the target at the full size.
PLOTLOOM_BENCHMARK(training)
{
    constexpr double targetRmse = 0.6186;
    std::vector<double> times;
    for (const int rows : benchmarkRows) {
        const bool isFull = rows == benchmarkRows.back();
        reportHeading(QString("%L1 ratings").arg(rows));
        const SplitRatings ratings = largeRatings(rows);
        const Training ours = trainOurs(ratings, "als", {{"iterations", 3}}, 3);
        reportTraining("als", ours, isFull ? targetRmse : 0, 400);
        times.push_back(ours.ms);

        const Scratch scratch;
        scratch.write("train.csv", ratingsToCsv(ratings.training, {}).toUtf8());
        scratch.write("test.csv", ratingsToCsv(ratings.test, {}).toUtf8());
        compareWithPeer(ours, "LIBMF",
                        trainPeer(Peer::Libmf, scratch.path({}), 3, "dim=16 l2=0.02 rate=0.3 epochs=15"),
                        isFull ? 2 : 0);
    }
    reportGrowth("als", times);
}

/// MovieLens's ml-latest-small. Each of ours has to be as accurate as the best figure known for its peers.
PLOTLOOM_BENCHMARK(movies)
{
    if (referenceFolder().isEmpty()) {
        reportSkipped("ml-latest-small", "PLOTLOOM_REFERENCE_DIR is not set");
        return;
    }
    const auto read = [](const QString& path) {
        Project project;
        Progress progress;
        must(importRatings({}, path, progress)).edit.applyTo(project);
        return project.ratings();
    };
    const QString source = referenceFolder() + "/data/ml-latest-small/";
    const SplitRatings all{read(source + "train.csv"), read(source + "test.csv")};
    std::array<std::vector<double>, 2> times;
    for (const bool isFull : {false, true}) {
        // A tenth is the first players, with all their ratings.
        SplitRatings ratings = all;
        ratings.training.rows.resize(all.training.rows.size() / (isFull ? 1 : 10));
        ratings.test.rows.removeIf([&](const Rating& row) {
            return all.training.players.names.indexOf(all.test.players.names[row.player]) >
                   ratings.training.rows.constLast().player;
        });
        const Scratch scratch;
        scratch.write("train.csv", ratingsToCsv(ratings.training, {}).toUtf8());
        scratch.write("test.csv", ratingsToCsv(ratings.test, {}).toUtf8());
        ratings.training = read(scratch.path("train.csv"));
        const auto peer = [&](Peer which, int runs, const QString& settings) {
            return trainPeer(which, scratch.path({}), runs, settings);
        };
        const double full = isFull ? 1 : 0;
        reportHeading(QString("%L1 ratings").arg(ratings.training.rows.size()));

        const Training nmf = trainOurs(ratings, "nmf", {{"regularisation", 8}, {"iterations", 20}}, 5);
        reportTraining("nmf", nmf, full * 0.8807);
        compareWithPeer(nmf, "Surprise's NMF",
                        peer(Peer::Surprise, 3, "model=NMF n_factors=30 reg_pu=0.1 reg_qi=0.1"), full * 10);
        compareWithPeer(nmf, "LIBMF's NMF", peer(Peer::Libmf, 5, "nmf=1 dim=32 l2=0.1 rate=0.1 epochs=40"),
                        full);

        const Training usual = trainOurs(ratings, {}, {}, 3);
        reportTraining("The default", usual, full * 0.8557);
        compareWithPeer(
            usual, "Surprise's SVD",
            peer(Peer::Surprise, 3,
                 "model=SVD n_factors=100 n_epochs=40 lr_all=0.01 reg_all=0.05 init_std_dev=0.02"),
            full);
        times[0].push_back(nmf.ms);
        times[1].push_back(usual.ms);
    }
    reportGrowth("nmf", times[0]);
    reportGrowth("The default", times[1]);
}

} // namespace plotloom::test
