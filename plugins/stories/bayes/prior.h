#pragma once

#include "plugins/support/factors/batches.h"

namespace plotloom::factors {

/// What is expected of a group of factor vectors, learned from the group itself: a mixture of normal
/// distributions with one covariance, whose means may shift with a trait of each member.
class Prior {
public:
    static constexpr int mostComponents = 10;

    /// `variance` is a guess, which counts for a few members, so that a small group's
    /// covariance stays sound.
    Prior(Index size, Index members, double variance);

    /// Holds the mean at zero.
    void pinToZero() { m_isPinned = true; }
    /// One for each member.
    void setTraits(const Vector& traits);
    /// Splits the prior into at most `count` components, at the clusters of the members.
    void split(const Matrix& members, int count, Random& random);

    /// Takes the random numbers for the next draw of every member, so that their order does not matter.
    void rollDice(Random& random);
    /// Draws a member in each lane, from the prior and the evidence that the batch's equations hold. The
    /// draws go to the batch's x, and the means of what they were drawn from to its spare.
    void draw(Batch& batch, std::span<const int> members);
    void learn(const Matrix& members);

    /// Over all components.
    Vector mean(double trait) const;
    Vector mean() const { return mean(m_meanTrait); }
    Matrix covariance() const;

private:
    using Odds = std::array<Lanes, mostComponents>;

    void updatePulls();
    /// The chance of each component, for factorised equations.
    Odds oddsOf(Batch& batch, const Lanes& traits) const;

    double m_variance;
    bool m_isPinned = false;
    Matrix m_covariance;
    Matrix m_means; ///< A column for each component.
    Vector m_shares;
    std::vector<int> m_componentOf;
    Vector m_traits; ///< Less their mean.
    double m_meanTrait = 0;
    Vector m_slope;

    // These follow from the above.
    Matrix m_precision;
    Matrix m_pulls; ///< The precision times each mean.
    Vector m_slopePull;
    Vector m_logWeights;
    Vector m_tilts; ///< What a trait of 1 takes from each log weight.

    Matrix m_dice; ///< For each member, a uniform draw and then normal ones.
    RowTable m_deviations;
};

} // namespace plotloom::factors
