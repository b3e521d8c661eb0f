#include "plugins/stories/bayes/prior.h"

#include "plugins/support/factors/clusters.h"

namespace plotloom::factors {
namespace {

/// A prior that starts narrow holds a true direction at zero for many sweeps. A wide one narrows quickly.
constexpr double firstWidening = 6;

} // namespace

Prior::Prior(Index size, Index members, double variance)
    : m_variance(variance), m_covariance(firstWidening * variance * Matrix::Identity(size, size)),
      m_means(Matrix::Zero(size, 1)), m_shares(Vector::Ones(1)), m_componentOf(size_t(members)),
      m_traits(Vector::Zero(members)), m_slope(Vector::Zero(size))
{
    updatePulls();
}

void Prior::setTraits(const Vector& traits)
{
    m_meanTrait = traits.mean();
    m_traits = traits.array() - m_meanTrait;
}

void Prior::split(const Matrix& members, int count, Random& random)
{
    Matrix level = members;
    for (Index i = 0; i < level.cols(); ++i) {
        level.col(i) -= m_traits[i] * m_slope;
    }
    m_means = clusterCentres(level, Matrix::Identity(level.rows(), level.rows()), count, random);
    m_shares.resize(m_means.cols());
    for (Index i = 0; i < level.cols(); ++i) {
        for (Index k = 0; k < m_means.cols(); ++k) {
            m_shares[k] = (level.col(i) - m_means.col(k)).squaredNorm();
        }
        m_shares.minCoeff(&m_componentOf[i]);
    }
    learn(members);
}

void Prior::start(NormalEquations& belief) const
{
    belief.reset(m_precision, m_slopePull);
    belief.moment().setZero();
}

const Vector& Prior::draw(NormalEquations& belief, Index member, Eigen::Ref<Vector> drawn, Random& random)
{
    belief.factorise();
    belief.moment() += m_traits[member] * m_slopePull;
    m_odds = m_logWeights;
    for (Index k = 0; k < m_means.cols(); ++k) {
        m_whitened.col(k) = belief.moment() + m_pulls.col(k);
        belief.whiten(m_whitened.col(k));
        m_odds[k] += m_whitened.col(k).squaredNorm() / 2 - m_traits[member] * m_means.col(k).dot(m_slopePull);
    }
    const double best = m_odds.maxCoeff();
    std::for_each_n(m_odds.data(), m_odds.size(), [&](double& odds) { odds = std::exp(odds - best); });
    m_odds /= m_odds.sum();

    int component = 0;
    for (double left = random.uniform(); component + 1 < m_odds.size() && left > m_odds[component];
         ++component) {
        left -= m_odds[component];
    }
    m_componentOf[member] = component;
    for (Index k = 0; k < drawn.size(); ++k) {
        drawn[k] = m_whitened(k, component) + random.normal(0, 1);
    }
    belief.colour(drawn);
    m_expected = m_whitened.lazyProduct(m_odds);
    belief.colour(m_expected);
    return m_expected;
}

void Prior::learn(const Matrix& members)
{
    const Index size = members.rows();
    if (!m_isPinned) {
        // Each component starts with one member at the mean of all, so none runs empty.
        m_means.colwise() = mean(m_meanTrait);
        m_shares.setOnes();
        for (Index i = 0; i < members.cols(); ++i) {
            auto centre = m_means.col(m_componentOf[i]);
            centre += (members.col(i) - m_traits[i] * m_slope - centre) / ++m_shares[m_componentOf[i]];
        }
        m_shares /= m_shares.sum();
        m_slope.setZero();
        for (Index i = 0; i < members.cols(); ++i) {
            m_slope += m_traits[i] * (members.col(i) - m_means.col(m_componentOf[i]));
        }
        // A trait has to vary among many members before it counts.
        constexpr double scepticism = 200;
        m_slope /= m_traits.squaredNorm() + scepticism;
    }
    const auto imagined = double(size);
    m_covariance = imagined * m_variance * Matrix::Identity(size, size);
    Vector deviation(size);
    for (Index i = 0; i < members.cols(); ++i) {
        deviation = members.col(i) - m_means.col(m_componentOf[i]) - m_traits[i] * m_slope;
        for (Index k = 0; k < size; ++k) {
            m_covariance.col(k) += deviation[k] * deviation;
        }
    }
    m_covariance /= imagined + double(members.cols());
    updatePulls();
}

Vector Prior::mean(double trait) const
{
    return m_means.lazyProduct(m_shares) + (trait - m_meanTrait) * m_slope;
}

Matrix Prior::covariance() const
{
    Matrix total = m_covariance;
    for (Index k = 0; k < m_means.cols(); ++k) {
        const Vector offset = m_means.col(k) - mean(m_meanTrait);
        total += m_shares[k] * offset.lazyProduct(offset.transpose());
    }
    return total;
}

void Prior::updatePulls()
{
    m_precision = inverseOf(m_covariance);
    m_pulls = m_precision.lazyProduct(m_means);
    m_slopePull = m_precision.lazyProduct(m_slope);
    m_logWeights.resize(m_means.cols());
    for (Index k = 0; k < m_means.cols(); ++k) {
        m_logWeights[k] = std::log(m_shares[k]) - m_means.col(k).dot(m_pulls.col(k)) / 2;
    }
    m_whitened.resizeLike(m_means);
}

} // namespace plotloom::factors
