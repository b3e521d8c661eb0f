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
      m_traits(Vector::Zero(members)), m_slope(Vector::Zero(size)), m_dice(size + 1, members),
      m_deviations(int(members), int(size))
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

void Prior::rollDice(Random& random)
{
    for (Index member = 0; member < m_dice.cols(); ++member) {
        m_dice(0, member) = random.uniform();
        std::generate_n(&m_dice(1, member), m_dice.rows() - 1, [&] { return random.normal(0, 1); });
    }
}

Prior::Odds Prior::oddsOf(Batch& batch, const Lanes& traits) const
{
    const int count = int(m_means.cols());
    Odds odds{filledLanes(1)};
    if (count == 1) {
        return odds;
    }
    Lanes best = filledLanes(std::numeric_limits<double>::lowest());
    for (int k = 0; k < count; ++k) {
        batch.x = batch.equations.moment();
        addInLanes(batch.x, m_pulls.col(k).data(), filledLanes(1));
        batch.equations.whiten(batch.x);
        const Lanes fit = dotInLanes(batch.x, batch.x);
        for (int lane = 0; lane < laneCount; ++lane) {
            odds[k][lane] = m_logWeights[k] + fit[lane] / 2 - traits[lane] * m_tilts[k];
            best[lane] = std::max(best[lane], odds[k][lane]);
        }
    }
    for (int lane = 0; lane < batch.count; ++lane) {
        double total = 0;
        for (int k = 0; k < count; ++k) {
            odds[k][lane] = std::exp(odds[k][lane] - best[lane]);
            total += odds[k][lane];
        }
        std::for_each_n(odds.begin(), count, [&](Lanes& chance) { chance[lane] /= total; });
    }
    return odds;
}

void Prior::draw(Batch& batch, std::span<const int> members)
{
    LaneEquations& belief = batch.equations;
    Lanes traits{};
    std::ranges::transform(members, traits.begin(), [&](int member) { return m_traits[member]; });
    belief.addToGram(m_precision.data());
    belief.factorise();
    addInLanes(belief.moment(), m_slopePull.data(), traits);
    const Odds odds = oddsOf(batch, traits);

    batch.spare = belief.moment();
    for (int k = 0; k < m_means.cols(); ++k) {
        addInLanes(batch.spare, m_pulls.col(k).data(), odds[k]);
    }
    belief.whiten(batch.spare);
    belief.colour(batch.spare);

    batch.x = belief.moment();
    for (int lane = 0; lane < batch.count; ++lane) {
        int component = 0;
        for (double left = m_dice(0, members[lane]);
             component + 1 < m_means.cols() && left > odds[component][lane]; ++component) {
            left -= odds[component][lane];
        }
        m_componentOf[members[lane]] = component;
        addToLane(batch.x, lane, m_pulls.col(component).data());
    }
    belief.whiten(batch.x);
    for (int lane = 0; lane < batch.count; ++lane) {
        addToLane(batch.x, lane, &m_dice(1, members[lane]));
    }
    belief.colour(batch.x);
}

void Prior::learn(const Matrix& members)
{
    const Index size = members.rows();
    if (!m_isPinned) {
        // Each component starts with one member at the mean of all, so none runs empty.
        m_means.colwise() = mean(m_meanTrait);
        m_shares.setOnes();
        Vector traitSums = Vector::Zero(m_means.cols());
        Vector pull = Vector::Zero(size);
        for (Index i = 0; i < members.cols(); ++i) {
            m_means.col(m_componentOf[i]) += members.col(i);
            ++m_shares[m_componentOf[i]];
            traitSums[m_componentOf[i]] += m_traits[i];
            pull += m_traits[i] * members.col(i);
        }
        for (Index k = 0; k < m_means.cols(); ++k) {
            m_means.col(k) = (m_means.col(k) - traitSums[k] * m_slope) / m_shares[k];
            pull -= traitSums[k] * m_means.col(k);
        }
        m_shares /= m_shares.sum();
        // A trait has to vary among many members before it counts.
        constexpr double scepticism = 200;
        m_slope = pull / (m_traits.squaredNorm() + scepticism);
    }
    const auto imagined = double(size);
    for (int i = 0; i < members.cols(); ++i) {
        Vector::Map(m_deviations[i], size) =
            members.col(i) - m_means.col(m_componentOf[i]) - m_traits[i] * m_slope;
    }
    m_covariance = imagined * m_variance * Matrix::Identity(size, size) + gramOf(m_deviations);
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
    m_tilts = m_means.transpose().lazyProduct(m_slopePull);
}

} // namespace plotloom::factors
