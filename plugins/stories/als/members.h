#pragma once

#include "plugins/support/factors/batches.h"

namespace plotloom::factors {

/// Keeps exact ratings from taking the noise to zero, and needless factors their priors.
inline constexpr double leastVariance = 1e-6;

/// The readers or the prefixes. Each member's unknowns are a bias and then factors. A factor's variance is
/// its member's doubt times its dimension's, so that a rating needs only one number of doubt from the other
/// side.
class Members {
public:
    Members(Observations observed, int rank);

    /// Takes factors that are a fair guess. Those of the other side are used up.
    void start(Members& others, Random& random, const Progress& progress);
    /// Fits every member to the other side, then the priors to the members. Gives the expected sum of squared
    /// errors.
    double improve(const Members& others, double noise, const Progress& progress);

    const Observations& observed() const { return m_observed; }
    /// Twice the divergence of the beliefs from the priors, up to a constant.
    double divergence() const { return m_divergence; }
    Vector deviations() const { return m_priors.cwiseSqrt(); }
    Matrix columns() const;

private:
    /// Then come the squares of each unknown, and last the sums that the dimensions' doubts follow from.
    enum Sum { Errors, Doubts, LogDoubts, BiasVariances, RatedBiasVariances, FirstSquare };

    /// Side by side, since each rating reads both.
    struct Head {
        double bias = 0;
        double doubt = 0;
    };

    void gather(const Members& others, bool dropsEcho, const Progress& progress);
    void decorrelate();
    void pose(Batch& batch, int lane, const Members& others) const;
    void findDoubt(Batch& batch, int lane, double noise);
    void keep(Batch& batch, int lane);

    Observations m_observed;
    Batches m_batches;
    int m_rank;
    LargeVector<Head> m_heads;
    RowTable m_factors;
    Vector m_doubts;         ///< Of each dimension.
    Vector m_priors;         ///< The variance over all members of each unknown.
    double m_biasErrors = 0; ///< The variances of the biases, summed over all ratings.
    double m_divergence = 0;
};

} // namespace plotloom::factors
