#include "model/story/style_labels.h"
#include "model/study/simulated_readers.h"
#include "tests/plugins/stories/story_models.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {
namespace {

/// Twelve layers of four passages, each of one style, with 16 million stories.
Book latticeBook()
{
    QStringList lines{"start > 0a 0b 0c 0d"};
    for (int layer = 0; layer < 11; ++layer) {
        for (const QChar letter : QString("abcd")) {
            lines += QString("%1%2 > %3a %3b %3c %3d").arg(layer).arg(letter).arg(layer + 1);
        }
    }
    Book book = sketchBook(lines);
    Random random(8);
    for (Passage& passage : book.passages) {
        passage.styles = {{random.pick(playStyles()), 1}};
    }
    return book;
}

} // namespace

class BayesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itIsTheDefault() { QCOMPARE(must(registry().find(PluginKind::Stories, {})).id, "bayes"); }

    void itsUncertaintyFitsItsErrors()
    {
        const Planted planted(0.3);
        const StoryPredictor predictor = trained("bayes", planted.ratings);
        const RatingsByPlayer ratings(planted.ratings);
        double squaredErrors = 0;
        double variances = 0;
        for (int player = 0; player < Planted::players; ++player) {
            const PlayerState taste = predictor.foldIn(ratings.of(QString::number(player)));
            for (int i = 0; i < Planted::items; ++i) {
                const Prediction prediction = predictor.predict(taste, item(i));
                squaredErrors += std::pow(prediction.value - planted.truth(player, i), 2);
                variances += std::pow(*prediction.deviation, 2);
            }
        }
        QVERIFY(std::sqrt(squaredErrors / (Planted::players * Planted::items)) < 0.15);
        PLOTLOOM_COMPARE_NEAR(std::sqrt(squaredErrors / variances), 1.0, 0.3);

        const PlayerState known = predictor.foldIn(ratings.of("0"));
        const double usual = *predictor.predict(known, item(1)).deviation;
        QVERIFY(*predictor.predict(predictor.foldIn({}), item(1)).deviation > 1.5 * usual);
        QVERIFY(*predictor.predict(known, item(404)).deviation > 1.5 * usual);
    }

    void prefixesThatNobodyReadAreKnownByTheirPlotPoints_data()
    {
        QTest::addColumn<double>("keep");
        QTest::newRow("short memory") << 0.1;
        QTest::newRow("long memory") << 0.7;
    }

    void prefixesThatNobodyReadAreKnownByTheirPlotPoints()
    {
        QFETCH(double, keep);
        const Book book = latticeBook();
        const StoryPredictor predictor = trained("bayes", simulateRatings({book}, 150, 3, 1, keep));
        const RatingSet later = simulateRatings({book}, 20, 4, 2, keep);
        double squaredErrors = 0;
        double squaredSpread = 0;
        for (int player = 0; player < 20; ++player) {
            const QList<PrefixRating> ratings = RatingsByPlayer(later).of(later.players.names[player]);
            const PlayerState taste = predictor.foldIn(ratings.first(39));
            for (const PrefixRating& rating : ratings.sliced(45)) {
                QList<PassageId> path;
                std::ranges::transform(rating.prefix, std::back_inserter(path), &PlotPoint::passage);
                const double truth =
                    SimulatedReader{{{playStyles()[player % 5], 1}}, keep}.trueRating(book, path);
                squaredErrors += std::pow(predictor.predict(taste, rating.prefix).value - truth, 2);
                squaredSpread +=
                    std::pow(predictor.predict(predictor.foldIn({}), rating.prefix).value - truth, 2);
            }
        }
        QVERIFY2(squaredErrors < 0.25 * squaredSpread,
                 qPrintable(QString::number(squaredErrors / squaredSpread)));
    }

    void aMuchRatedPrefixMayDifferFromItsParts()
    {
        // Each ending is liked after one opening only, which no sum over plot points can express.
        const auto path = [](int opening, int ending) { return Prefix{{{1}, {opening}}, {{1}, {ending}}}; };
        RatingSet ratings;
        Random random(1);
        for (int player = 0; player < 60; ++player) {
            for (const auto& [opening, ending] : {std::pair(1, 3), {1, 4}, {2, 3}, {2, 4}}) {
                rate(ratings, player, path(opening, ending),
                     random.normal(ending - opening == 2 ? 4 : 2, 0.5));
            }
        }
        const StoryPredictor predictor = trained("bayes", ratings);
        PLOTLOOM_COMPARE_NEAR(predictor.predict(predictor.foldIn({}), path(1, 3)).value, 4.0, 0.25);
        PLOTLOOM_COMPARE_NEAR(predictor.predict(predictor.foldIn({}), path(1, 4)).value, 2.0, 0.25);
    }

    void plantedTypesAreFound()
    {
        const RatingSet ratings = exampleProject().ratings();
        const StoryPredictor predictor = trained("bayes", ratings);
        const RatingsByPlayer byPlayer(ratings);
        QSet<std::pair<QString, qsizetype>> pairings;
        QSet<qsizetype> types;
        for (const QString& player : ratings.players.names.names().first(30)) {
            const std::vector<double> shares =
                predictor.model().mixture(predictor.foldIn(byPlayer.of(player)));
            const qsizetype type = std::ranges::max_element(shares) - shares.begin();
            pairings += {player.section('-', 0, -2), type};
            types += type;
        }
        QCOMPARE(pairings.size(), 5);
        QCOMPARE(types.size(), 5);
    }
};

PLOTLOOM_TEST(BayesTest)

} // namespace plotloom::test

#include "bayes_test.moc"
