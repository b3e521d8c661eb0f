#include "tests/plugins/stories/story_models.h"
#include "tests/support/fixtures.h"

#include <numbers>

namespace plotloom::test {

class PpcaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Tipping and Bishop's solution keeps the leading eigenvectors of the covariance, and takes the mean of
    /// the other eigenvalues as the noise. These data are built from orthogonal patterns of signs, so both
    /// are known.
    void completeDataMeetTheClosedForm()
    {
        constexpr int readers = 16;
        constexpr int items = 4;
        constexpr std::array eigenvalues{9.0, 4.0, 1.0, 0.25};
        constexpr std::array means{3.0, -1.0, 0.5, 2.0};
        constexpr double noise = (1 + 0.25) / 2;
        const auto sign = [](int a, int b) { return std::popcount(unsigned(a & b)) % 2 == 0 ? 1.0 : -1.0; };
        const auto part = [&](int reader, int i, int k) {
            return std::sqrt(eigenvalues[k]) * sign(reader, 1 << k) * sign(i, k) / 2;
        };
        RatingSet ratings;
        for (int reader = 0; reader < readers; ++reader) {
            for (int i = 0; i < items; ++i) {
                rate(ratings, reader, item(i),
                     means[i] + part(reader, i, 0) + part(reader, i, 1) + part(reader, i, 2) +
                         part(reader, i, 3));
            }
        }
        const StoryPredictor predictor =
            trained("ppca", ratings, {{"rank", 2}, {"regularisation", 0}, {"iterations", 3000}});

        for (int reader = 0; reader < readers; ++reader) {
            const PlayerState taste = predictor.foldIn(RatingsByPlayer(ratings).of(QString::number(reader)));
            for (int i = 0; i < items; ++i) {
                const Prediction prediction = predictor.predict(taste, item(i));
                PLOTLOOM_COMPARE_NEAR(prediction.value,
                                      means[i] + (1 - noise / 9) * part(reader, i, 0) +
                                          (1 - noise / 4) * part(reader, i, 1),
                                      1e-6);
                PLOTLOOM_COMPARE_NEAR(*prediction.deviation,
                                      std::sqrt(noise * (2 - noise / 9 - noise / 4) / 4), 1e-6);
            }
        }

        // The loss is of ratings scaled to a variance of 1.
        const double variance = (9 + 4 + 1 + 0.25) / 4 + (9 + 1 + 0.25 + 4) / 4 - std::pow(4.5 / 4, 2);
        const double logDeterminant = std::log(9 * 4 * noise * noise / std::pow(variance, items));
        PLOTLOOM_COMPARE_NEAR(
            predictor.model().losses().back(),
            readers / 2.0 * (items * std::log(2 * std::numbers::pi) + logDeterminant + items), 1e-6);
    }

    void missingValuesAreRecoveredForANewReader()
    {
        const Planted planted(0.02);
        const StoryPredictor predictor =
            trained("ppca", planted.ratings, {{"rank", 3}, {"regularisation", 1}});
        QList<PrefixRating> given;
        for (int i = 0; i < 15; ++i) {
            given += PrefixRating{item(i), planted.truth(Planted::players, i)};
        }
        for (int i = 15; i < Planted::items; ++i) {
            PLOTLOOM_COMPARE_NEAR(predictor.predict(predictor.foldIn(given), item(i)).value,
                                  planted.truth(Planted::players, i), 0.04);
        }
    }
};

PLOTLOOM_TEST(PpcaTest)

} // namespace plotloom::test

#include "ppca_test.moc"
