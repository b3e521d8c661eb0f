#pragma once

#include "plugins/support/factors/prefix_factors.h"

namespace plotloom::factors {

/// A model in which a rating is the product of a reader's and a prefix's factors.
struct Factors {
    /// How a reader's factors follow from their ratings.
    enum class FoldIn {
        Gaussian,    ///< The first is 1, and the rest are standard normal before any rating.
        NonNegative, ///< By least squares with a ridge.
        Sum          ///< The direction of the sum of prefixes' factors, each times its rating.
    };

    FoldIn foldIn = FoldIn::Gaussian;
    Units units;
    PrefixFactors prefixes;
    /// The variance of a rating about its prediction, or the ridge for FoldIn::NonNegative.
    double noise = 1;
    /// Above 0, each reader has a noise of their own, for which `noise` counts as so many ratings.
    double firmness = 0;
    Vector newcomer;
    /// Unless it is empty, a reader with n ratings is expected at newcomer + log(1 + n) drift.
    Vector drift;
    /// For FoldIn::NonNegative, the factors that the ridge pulls towards.
    Vector centre;
    /// Unless it is empty, only ratings that end on these plot points count.
    QList<bool> isCounted;

    Matrix types; ///< A column of reader's factors for each.
    QStringList typeNames;
    /// Readers a and b are (a − b)ᵀ metric (a − b) apart.
    Matrix metric;

    QList<double> losses;
};

std::unique_ptr<StoryModel> makeModel(Factors factors);

/// A backend that only has to say how its factors are found.
class FactorBackend : public StoryBackend {
public:
    Result<std::unique_ptr<StoryModel>> train(const StoryData& data, const Settings& settings, Seed seed,
                                              Progress& progress) const final;
    std::unique_ptr<StoryModel> load(const QByteArray& saved) const final;

private:
    virtual Result<Factors> fit(const StoryData& data, const Settings& settings, Seed seed,
                                Progress& progress) const = 0;
};

/// Runs `fit` on the ratings of whole stories, and has readers folded in from those alone.
Result<Factors> fitWholeStories(const StoryData& data,
                                const std::function<Result<Factors>(const StoryData&)>& fit);

} // namespace plotloom::factors
