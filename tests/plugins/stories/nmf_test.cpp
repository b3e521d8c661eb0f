#include "model/drama/story_predictor.h"
#include "tests/support/fixtures.h"

#include <numeric>

namespace plotloom::test {
namespace {

PluginInfo nmf()
{
    return must(registry().find(PluginKind::Stories, "nmf"));
}

Result<std::unique_ptr<StoryModel>> train(const RatingSet& ratings, const Settings& settings, Seed seed,
                                          Progress& progress)
{
    return must(loadPlugin<StoryBackend>(nmf()))
        ->train(ratings, must(resolveSettings(nmf().settings, settings)), seed, progress);
}

StoryPredictor predictorOf(const RatingSet& ratings, const Settings& settings = {})
{
    Progress progress;
    return {must(train(ratings, settings, 1, progress)), ratings.items,
            scaleOf(ratings.rows, &Rating::value)};
}

Prefix item(int number)
{
    return {{.plainItem = QString::number(number)}};
}

void rate(RatingSet& ratings, int player, const Prefix& prefix, double value)
{
    ratings.rows +=
        Rating{ratings.players.add(QString::number(player), true), ratings.items.add(prefix), value};
}

/// A non-negative matrix of rank 3 whose least entry is 0, with half of it missing.
struct Planted {
    static constexpr int players = 80;
    static constexpr int items = 50;
    std::vector<std::array<double, 3>> factors = std::vector<std::array<double, 3>>(players + 1 + items);
    RatingSet ratings;

    explicit Planted(double scale = 1)
    {
        Random random(7);
        for (auto& row : factors) {
            std::ranges::generate(row, [&] { return random.uniform(); });
        }
        factors.back() = {};
        for (int player = 0; player < players; ++player) {
            for (int i = 0; i < items; ++i) {
                if (random.chance(0.5)) {
                    rate(ratings, player, item(i), scale * truth(player, i));
                }
            }
        }
    }

    double truth(int player, int i) const
    {
        return std::inner_product(factors[player].begin(), factors[player].end(),
                                  factors[players + 1 + i].begin(), 0.0);
    }
};

} // namespace

class NmfTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlantedMatrixIsRecoveredForANewReader()
    {
        const Planted planted;
        const StoryPredictor predictor =
            predictorOf(planted.ratings, {{"rank", 3}, {"regularisation", 0.01}, {"iterations", 400}});
        QList<PrefixRating> given;
        for (int i = 0; i < 15; ++i) {
            given += PrefixRating{item(i), planted.truth(Planted::players, i)};
        }
        const PlayerState taste = predictor.foldIn(given);
        QVERIFY(std::ranges::min(taste) >= 0);
        for (int i = 15; i < Planted::items; ++i) {
            PLOTLOOM_COMPARE_NEAR(predictor.predict(taste, item(i)), planted.truth(Planted::players, i),
                                  0.03);
        }
    }

    void aReaderWithoutRatingsGetsThePopulationsMean()
    {
        const Planted planted;
        const StoryPredictor predictor = predictorOf(planted.ratings);
        for (int i = 0; i < 10; ++i) {
            double mean = 0;
            for (int player = 0; player < Planted::players; ++player) {
                mean += planted.truth(player, i) / Planted::players;
            }
            PLOTLOOM_COMPARE_NEAR(predictor.predict(predictor.foldIn({}), item(i)), mean, 0.08);
        }
    }

    void theScaleOfTheRatingsDoesNotMatter()
    {
        const StoryPredictor small = predictorOf(Planted().ratings);
        const StoryPredictor large = predictorOf(Planted(100).ratings);
        PLOTLOOM_COMPARE_NEAR(large.predict(large.foldIn({{item(1), 90}}), item(2)),
                              100 * small.predict(small.foldIn({{item(1), 0.9}}), item(2)), 1e-4);
    }

    void anUnratedPrefixTakesAfterItsPlotPointAndItsParent()
    {
        const auto path = [](const QList<int>& passages) {
            Prefix prefix;
            for (const int passage : passages) {
                prefix += PlotPoint{{1}, {passage}};
            }
            return prefix;
        };
        RatingSet ratings;
        for (int player = 0; player < 30; ++player) {
            rate(ratings, player, path({1}), 5);
            rate(ratings, player, path({2}), 1);
            rate(ratings, player, path({3, 4}), 5);
            rate(ratings, player, path({3, 5}), 1);
        }
        const StoryPredictor predictor = predictorOf(ratings);
        const auto predict = [&](const QList<int>& passages) {
            return predictor.predict(predictor.foldIn({}), path(passages));
        };
        QVERIFY(predict({1, 4}) > predict({2, 4}) + 0.5);
        QVERIFY(predict({2, 4}) > predict({2, 5}) + 1);
        PLOTLOOM_COMPARE_NEAR(predict({8, 9}), 3.0, 0.2);
    }

    void degenerateDataGiveTheirOwnValue()
    {
        for (const int count : {1, 5}) {
            RatingSet ratings;
            for (int i = 0; i < count; ++i) {
                rate(ratings, i % 2, item(i), -4);
            }
            const StoryPredictor predictor = predictorOf(ratings, {{"rank", 20}, {"regularisation", 0}});
            const PrefixKey key = predictor.keyOf(item(0));
            QCOMPARE(predictor.model().predict(predictor.foldIn({{item(0), -4}}), {&key, 1}).front().value,
                     -4.0);
        }
    }

    void theSeedFixesTheModelAndSavingKeepsIt()
    {
        const Planted planted;
        Progress progress;
        const QByteArray saved = must(train(planted.ratings, {}, 5, progress))->save();
        QCOMPARE(must(train(planted.ratings, {}, 5, progress))->save(), saved);
        QVERIFY(must(train(planted.ratings, {}, 6, progress))->save() != saved);
        QCOMPARE(progress.fraction(), 1.0);
        const StoryBackend* backend = must(loadPlugin<StoryBackend>(nmf()));
        QCOMPARE(backend->load(saved)->save(), saved);
        QVERIFY(!backend->load(saved.chopped(3)));
    }

    void trainingCanBeCancelled()
    {
        Progress progress;
        progress.cancel();
        QCOMPARE(errorCode(train(Planted().ratings, {}, 1, progress)), "cancelled");
    }
};

PLOTLOOM_TEST(NmfTest)

} // namespace plotloom::test

#include "nmf_test.moc"
