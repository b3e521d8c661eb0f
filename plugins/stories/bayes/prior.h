#pragma once

#include "plugins/support/factors/normal_equations.h"

namespace plotloom::factors {

/// What is expected of a group of factor vectors, learned from the group itself: a mixture of normal
/// distributions with one covariance, whose means may shift with a trait of each member.
class Prior {
public:
    /// `variance` is a guess, which counts for a few members, so that a small group's
    /// covariance stays sound.
    Prior(Index size, Index members, double variance);

    /// Holds the mean at zero.
    void pinToZero() { m_isPinned = true; }
    /// One for each member.
    void setTraits(const Vector& traits);
    /// Splits the prior into at most `count` components, at the clusters of the members.
    void split(const Matrix& members, int count, Random& random);

    /// Starts the belief in a member, to which its ratings are then added.
    void start(NormalEquations& belief) const;
    /// Draws the member from that belief, and gives the mean of what it was drawn from.
    const Vector& draw(NormalEquations& belief, Index member, Eigen::Ref<Vector> drawn, Random& random);
    void learn(const Matrix& members);

    /// Over all components.
    Vector mean(double trait) const;
    Vector mean() const { return mean(m_meanTrait); }
    Matrix covariance() const;

private:
    void updatePulls();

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

    // Room to work in.
    Matrix m_whitened;
    Vector m_odds;
    Vector m_expected;
};

} // namespace plotloom::factors
