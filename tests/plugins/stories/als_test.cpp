#include "tests/plugins/stories/story_models.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {
namespace {

/// Against the planted truth, over all items, for a reader whom training did not meet.
double errorForNewReader(const Planted& planted, const StoryPredictor& predictor)
{
    QList<PrefixRating> given;
    for (int i = 0; i < 15; ++i) {
        given += PrefixRating{item(i), planted.truth(Planted::players, i)};
    }
    const PlayerState taste = predictor.foldIn(given);
    double squares = 0;
    for (int i = 0; i < Planted::items; ++i) {
        squares += std::pow(predictor.predict(taste, item(i)).value - planted.truth(Planted::players, i), 2);
    }
    return std::sqrt(squares / Planted::items);
}

} // namespace

class AlsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlantedMatrixIsRecoveredWithinItsNoise()
    {
        const Planted planted(0.02);
        QCOMPARE_LT(errorForNewReader(planted, trained("als", planted.ratings, {{"iterations", 60}})), 0.02);
    }

    void needlessDimensionsDoNotFitTheNoise()
    {
        constexpr double noise = 0.15;
        const Planted planted(noise);
        const auto errorAt = [&](int rank) {
            return errorForNewReader(planted,
                                     trained("als", planted.ratings, {{"rank", rank}, {"iterations", 100}}));
        };
        QCOMPARE_LT(errorAt(3), noise);
        QCOMPARE_LT(errorAt(30), errorAt(3) + 0.02);
    }
};

PLOTLOOM_TEST(AlsTest)

} // namespace plotloom::test

#include "als_test.moc"
