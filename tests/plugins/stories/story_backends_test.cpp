#include "model/core/parallel.h"
#include "model/core/vector_width.h"
#include "model/drama/story_data.h"
#include "model/study/simulated_readers.h"
#include "tests/plugins/stories/story_models.h"
#include "tests/support/fixtures.h"

#include <numeric>

namespace plotloom::test {
namespace {

const QList<Book>& books()
{
    return exampleProject().books;
}

RatingSet someRatings()
{
    return simulateRatings(books(), 25, 4, 3);
}

std::vector<PrefixKey> keysOfAStory(const StoryPredictor& predictor)
{
    const Prefix story = Story{books().last().id, allStories(books().last()).last()}.toPrefix() + item(404);
    std::vector<PrefixKey> keys;
    for (qsizetype length = 1; length <= story.size(); ++length) {
        keys.push_back(predictor.keyOf(story.first(length)));
    }
    return keys;
}

} // namespace

/// What every story backend has to do.
class StoryBackendsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("id");
        for (const PluginInfo& plugin : registry().plugins(PluginKind::Stories)) {
            QTest::newRow(qPrintable(plugin.id)) << plugin.id;
        }
    }

    void theSeedFixesTheModelAndSavingKeepsIt()
    {
        QFETCH_GLOBAL(QString, id);
        const StoryPredictor predictor = trained(id, someRatings(), {}, books(), 5);
        const QByteArray saved = predictor.model().save();
        QCOMPARE(trained(id, someRatings(), {}, books(), 5).model().save(), saved);
        const StoryBackend* backend =
            must(registry().find(PluginKind::Stories, id).and_then(loadPlugin<StoryBackend>));
        const auto loaded = backend->load(saved);
        const auto ratings = predictor.keysOf(RatingsByPlayer(someRatings()).of("fighter-1"));
        QCOMPARE(loaded->foldIn(ratings), predictor.model().foldIn(ratings));
        QCOMPARE(loaded->save(), saved);
        for (const qsizetype kept : {qsizetype(0), qsizetype(9), saved.size() / 2, saved.size() - 3}) {
            QVERIFY(!backend->load(saved.first(kept)));
        }
    }

    void threadsMakeNoDifferenceAndVectorsOnlyToTheLastDigits()
    {
        QFETCH_GLOBAL(QString, id);
        const RatingSet ratings = simulateRatings(books(), 400, 10, 3);
        const auto restore = qScopeGuard([] {
            setThreadCount(0);
            limitVectorWidth(0);
        });
        const auto trainOn = [&](int threads, int width) {
            setThreadCount(threads);
            limitVectorWidth(width);
            return trained(id, ratings, id == "vector" ? Settings() : Settings{{"iterations", 6}}, books());
        };
        const StoryPredictor alone = trainOn(1, 0);
        QCOMPARE(trainOn(5, 0).model().save(), alone.model().save());
        const auto predictionOf = [&](const StoryPredictor& predictor) {
            const PlayerState taste = predictor.foldIn(RatingsByPlayer(ratings).of("fighter-2"));
            return predictor.model().predict(taste, keysOfAStory(predictor))[5].value;
        };
        const double plain = predictionOf(trainOn(2, 1));
        PLOTLOOM_COMPARE_NEAR(predictionOf(alone), plain, 1e-6);
    }

    void theSearchSeesWhatPredictGives()
    {
        QFETCH_GLOBAL(QString, id);
        const StoryPredictor predictor = trained(id, someRatings(), {}, books());
        const PlayerState taste = predictor.foldIn(RatingsByPlayer(someRatings()).of("tactician-1"));
        const std::vector<PrefixKey> keys = keysOfAStory(predictor);
        std::vector<Twig> twigs;
        for (const PrefixStep& step : keys.back()) {
            twigs.push_back({int(twigs.size()) - 1, step});
        }
        predictor.model().rateTwigs(taste, twigs, 0);
        for (size_t i = 0; const Prediction& prediction : predictor.model().predict(taste, keys)) {
            PLOTLOOM_COMPARE_NEAR(twigs[i].rating, prediction.value, 1e-9);
            ++i;
        }
    }

    void theScaleOfTheRatingsDoesNotMatter()
    {
        QFETCH_GLOBAL(QString, id);
        const auto predictOn = [&](double offset, double unit) {
            RatingSet ratings = someRatings();
            for (Rating& row : ratings.rows) {
                row.value = offset + unit * row.value;
            }
            const StoryPredictor predictor = trained(id, ratings, {}, books());
            const PlayerState taste = predictor.foldIn(RatingsByPlayer(ratings).of("fighter-2"));
            return (predictor.model().predict(taste, keysOfAStory(predictor))[5].value - offset) / unit;
        };
        PLOTLOOM_COMPARE_NEAR(predictOn(-4096, 1024), predictOn(0, 1), 1e-6);
    }

    void noPassMakesTheLossWorse()
    {
        QFETCH_GLOBAL(QString, id);
        QList<Settings> variants{{}};
        variants +=
            id == "nmf" ? QList<Settings>{{{"labels", true}}, {{"regularisation", 0}}} : QList<Settings>();
        variants += id == "ppca" ? QList<Settings>{{{"regularisation", 0}, {"rank", 2}}} : QList<Settings>();
        for (const Settings& settings : std::as_const(variants)) {
            const std::vector<double> losses = trained(id, someRatings(), settings, books()).model().losses();
            // The one samples and the other does not train, so they minimise nothing.
            QCOMPARE(losses.empty(), id == "bayes" || id == "vector");
            QVERIFY(losses.empty() || losses.back() < losses.front());
            for (size_t pass = 1; pass < losses.size(); ++pass) {
                QVERIFY2(losses[pass] <= losses[pass - 1] + 1e-7, qPrintable(QString::number(pass)));
            }
        }
    }

    void degenerateDataGiveSoundResults()
    {
        QFETCH_GLOBAL(QString, id);
        const Book& book = books().first();
        const auto stories = allStories(book);
        const auto ratingsOf = [&](int readers, const QList<double>& values) {
            RatingSet ratings;
            for (int i = 0; i < values.size(); ++i) {
                rate(ratings, i % readers, Story{book.id, stories[i / 2]}.toPrefix(), values[i]);
            }
            return ratings;
        };
        Settings extreme;
        for (const SettingSpec& spec : must(registry().find(PluginKind::Stories, id)).settings) {
            extreme.insert(spec.key == "rank" ? Settings{{"rank", 30}} : Settings());
            extreme.insert(spec.key == "regularisation" ? Settings{{spec.key, spec.minimum}} : Settings());
        }
        for (const RatingSet& ratings :
             {ratingsOf(1, {-4}), ratingsOf(1, {1, 5, 2, 4}), ratingsOf(3, {7, 7, 7, 7, 7}),
              ratingsOf(2, {1e100, -1e100, 0}), ratingsOf(2, {1e-300, 0, 0})}) {
            for (const Settings& settings : {Settings(), extreme}) {
                const StoryPredictor predictor = trained(id, ratings, settings, books());
                const StoryModel& model = predictor.model();
                const PlayerState taste = predictor.foldIn(RatingsByPlayer(ratings).of("0"));
                for (const Prediction& prediction : model.predict(taste, keysOfAStory(predictor))) {
                    QVERIFY(std::isfinite(prediction.value) &&
                            std::isfinite(prediction.deviation.value_or(0)));
                }
                const std::vector<double> shares = model.mixture(taste);
                QCOMPARE(shares.size(), model.types().size());
                PLOTLOOM_COMPARE_NEAR(std::reduce(shares.begin(), shares.end()), shares.empty() ? 0 : 1,
                                      1e-9);
            }
        }
    }

    void plainItemsAreLearnedOrLabelsAskedFor()
    {
        QFETCH_GLOBAL(QString, id);
        const Planted planted(0.1);
        const auto predictor = tryTraining(id, planted.ratings);
        QCOMPARE(errorCode(predictor), id == "vector" ? "no-labels" : "");
        for (int i = 0; predictor && i < Planted::items; ++i) {
            const PlayerState taste = predictor->foldIn(RatingsByPlayer(planted.ratings).of("0"));
            PLOTLOOM_COMPARE_NEAR(predictor->predict(taste, item(i)).value, planted.truth(0, i), 0.5);
        }
    }

    void onlyTheWholeStoryBaselinesIgnoreUnfinishedStories()
    {
        QFETCH_GLOBAL(QString, id);
        const StoryPredictor predictor = trained(id, someRatings(), {}, books());
        const Prefix opening = Story{books().first().id, books().first().starts}.toPrefix();
        QCOMPARE(predictor.foldIn({{opening, 5}}) == predictor.foldIn({}), id.endsWith("-whole"));
        RatingSet openings;
        rate(openings, 0, opening, 5);
        QCOMPARE(errorCode(tryTraining(id, openings, {}, books())), id.endsWith("-whole") ? "no-data" : "");
    }
};

PLOTLOOM_TEST(StoryBackendsTest)

} // namespace plotloom::test

#include "story_backends_test.moc"
