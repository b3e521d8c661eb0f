#include "model/story/style_labels.h"
#include "model/study/simulated_readers.h"
#include "tests/plugins/stories/story_models.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {

class NmfTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlantedMatrixIsRecoveredForANewReader()
    {
        const Planted planted;
        const StoryPredictor predictor =
            trained("nmf", planted.ratings, {{"rank", 3}, {"regularisation", 0.01}, {"iterations", 400}});
        QList<PrefixRating> given;
        for (int i = 0; i < 15; ++i) {
            given += PrefixRating{item(i), planted.truth(Planted::players, i)};
        }
        const PlayerState taste = predictor.foldIn(given);
        QVERIFY(std::ranges::min(taste) >= 0);
        for (int i = 15; i < Planted::items; ++i) {
            PLOTLOOM_COMPARE_NEAR(predictor.predict(taste, item(i)).value, planted.truth(Planted::players, i),
                                  0.03);
        }
    }

    void aReaderWithoutRatingsGetsThePopulationsMean()
    {
        const Planted planted;
        const StoryPredictor predictor = trained("nmf", planted.ratings);
        for (int i = 0; i < 10; ++i) {
            double mean = 0;
            for (int player = 0; player < Planted::players; ++player) {
                mean += planted.truth(player, i) / Planted::players;
            }
            PLOTLOOM_COMPARE_NEAR(predictor.predict(predictor.foldIn({}), item(i)).value, mean, 0.08);
        }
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
        const StoryPredictor predictor = trained("nmf", ratings);
        const auto predict = [&](const QList<int>& passages) {
            return predictor.predict(predictor.foldIn({}), path(passages)).value;
        };
        QVERIFY(predict({1, 4}) > predict({2, 4}) + 0.4);
        QVERIFY(predict({2, 4}) > predict({2, 5}) + 1);
        PLOTLOOM_COMPARE_NEAR(predict({8, 9}), 3.0, 0.2);
    }

    void typesFromLabelsStayAsTheyAre()
    {
        const Project& project = exampleProject();
        const StoryPredictor predictor = trained("nmf", simulateRatings(project.books, 10, 2, 1),
                                                 {{"labels", true}, {"rank", 7}}, project.books);
        const std::vector<PlayerType> types = predictor.model().types();
        QCOMPARE(types.size(), 7);
        for (int type = 0; const QString& style : playStyles()) {
            QCOMPARE(types[type].name, style);
            for (int item = 0; item < 20; ++item) {
                const Prefix prefix = predictor.vocabulary().prefixOf(item);
                QList<PassageId> path;
                std::ranges::transform(prefix, std::back_inserter(path), &PlotPoint::passage);
                PLOTLOOM_COMPARE_NEAR(predictor.predict(types[type].typicalReader, prefix).value,
                                      (SimulatedReader{{{style, 1}}}.trueRating(
                                          *findById(project.books, prefix.first().book), path)),
                                      1e-9);
            }
            ++type;
        }
    }

    void typesFromATableStayAsTheyAre()
    {
        const Scratch scratch;
        const QString table =
            scratch.write("types.csv", "type,item,rating\nbold,0,2\nbold,1,0.5\nshy,0,0.25\nshy,new,1\n");
        const StoryPredictor predictor = trained("nmf", Planted().ratings, {{typesFileSetting, table}});
        const std::vector<PlayerType> types = predictor.model().types();
        QCOMPARE(types[1].name, "shy");
        const auto ratingBy = [&](int type, const QString& name) {
            return predictor.predict(types[type].typicalReader, {{.plainItem = name}}).value;
        };
        QCOMPARE(ratingBy(0, "0"), 2.0);
        QCOMPARE(ratingBy(0, "1"), 0.5);
        QCOMPARE(ratingBy(1, "0"), 0.25);
        QCOMPARE(ratingBy(1, "new"), 1.0);
        QCOMPARE(ratingBy(0, "7"), 1.25);
    }

    void knownTypesNeedTheirSource()
    {
        QCOMPARE(errorCode(tryTraining("nmf", Planted().ratings, {{"labels", true}})), "no-labels");
        PLOTLOOM_VERIFY_CONTAINS(
            tryTraining("nmf", Planted().ratings, {{typesFileSetting, "absent.csv"}}).error().place,
            "absent.csv");
    }
};

PLOTLOOM_TEST(NmfTest)

} // namespace plotloom::test

#include "nmf_test.moc"
