#include "plugins/stories/als/members.h"

namespace plotloom::factors {
namespace {

/// Of each bias and factor, for ratings with a variance of 1.
constexpr double firstVariance = 0.15;

} // namespace

Members::Members(Observations observed, int rank)
    : m_observed(std::move(observed)), m_batches(m_observed), m_rank(rank),
      m_heads(size_t(m_observed.size())), m_factors(m_observed.size(), rank), m_doubts(Vector::Ones(rank)),
      m_priors(Vector::Constant(rank + 1, firstVariance))
{
}

/// Subspace iteration towards the leading eigenvectors of the members' covariance. From a random start, least
/// squares would do just that for its first passes, at several times the cost.
void Members::start(Members& others, Random& random, const Progress& progress)
{
    constexpr int rounds = 4;
    for (int member = 0; member < m_observed.size(); ++member) {
        std::generate_n(m_factors[member], m_rank, [&] { return random.normal(0, 1); });
    }
    for (int round = 0; round < rounds; ++round) {
        others.gather(*this, false, progress);
        gather(others, true, progress);
        decorrelate();
    }
}

/// Sets each member's factors to the sum of the others', each times its rating. The echo is what comes back
/// of its own, which says nothing new.
void Members::gather(const Members& others, bool dropsEcho, const Progress& progress)
{
    m_batches.run(0, 0, progress, [&](Batch& batch) {
        RowTable sum(1, m_rank);
        for (int member = batch.first; member < batch.first + batch.count; ++member) {
            double squares = 0;
            const auto terms = batch.termsOf(m_observed, member, 1, [&](const auto& entry) {
                squares += entry.value * entry.value;
                return entry.value;
            });
            sumRows(others.m_factors, terms, &Term::moment, sum[0]);
            for (int k = 0; k < m_rank; ++k) {
                m_factors[member][k] = sum[0][k] - (dropsEcho ? squares * m_factors[member][k] : 0);
            }
        }
    });
}

/// Leaves each factor with the first variance, unless the data leave no room for it.
void Members::decorrelate()
{
    Matrix covariance = gramOf(m_factors) / (firstVariance * m_observed.size());
    covariance.diagonal().array() += 1e-9 * (covariance.trace() + 1);
    NormalEquations whitener(m_rank);
    whitener.reset(covariance, Vector::Zero(m_rank));
    whitener.factorise();
    for (int member = 0; member < m_observed.size(); ++member) {
        whitener.whiten(Vector::Map(m_factors[member], m_rank));
    }
}

double Members::improve(const Members& others, double noise, const Progress& progress)
{
    const int size = m_rank + 1;
    const Matrix ridges = (noise * m_priors.cwiseInverse()).asDiagonal();
    const Vector sums = m_batches.run(size, FirstSquare + size + m_rank, progress, [&](Batch& batch) {
        batch.equations.clear();
        batch.equations.addToGram(ridges.data());
        for (int lane = 0; lane < batch.count; ++lane) {
            pose(batch, lane, others);
            findDoubt(batch, lane, noise);
        }
        batch.solve();
        for (int lane = 0; lane < batch.count; ++lane) {
            keep(batch, lane);
        }
    });
    const auto count = double(m_observed.size());
    m_doubts = count * noise * sums.tail(m_rank).cwiseInverse();
    Vector squares = sums.segment(FirstSquare, size);
    squares[0] += sums[BiasVariances];
    squares.tail(m_rank) += sums[Doubts] * m_doubts;
    // The members' errors hold what the ridges cost, and each variance adds one noise less its ridge's.
    const double errors = sums[Errors] + count * size * noise - ridges.diagonal().dot(squares);
    m_priors = (squares / count).cwiseMax(leastVariance);
    m_biasErrors = sums[RatedBiasVariances];
    m_divergence = (squares.array() / m_priors.array() + count * m_priors.array().log()).sum() -
                   sums[LogDoubts] - count * m_doubts.array().log().sum();
    return errors + others.m_biasErrors;
}

Matrix Members::columns() const
{
    Matrix columns(m_rank + 1, m_observed.size());
    std::ranges::transform(m_heads, columns.row(0).begin(), &Head::bias);
    columns.bottomRows(m_rank) = columnsOf(m_factors);
    return columns;
}

void Members::pose(Batch& batch, int lane, const Members& others) const
{
    double squares = 0;
    double doubts = 0;
    const auto terms = batch.termsOf(m_observed, batch.first + lane, 1, [&](const auto& entry) {
        const Head& other = others.m_heads[entry.other];
        const double rest = entry.value - other.bias;
        squares += rest * rest;
        doubts += other.doubt;
        return rest;
    });
    batch.sums[Errors] += squares;
    batch.equations.add(lane, others.m_factors, terms);
    // Doubt about the other side acts as a further ridge.
    for (int k = 0; k < m_rank; ++k) {
        batch.equations.gram(k + 1, k + 1)[lane] += doubts * others.m_doubts[k];
    }
}

void Members::findDoubt(Batch& batch, int lane, double noise)
{
    const auto bendOf = [&](int k) { return batch.equations.gram(k + 1, k + 1)[lane]; };
    double bend = 0;
    for (int k = 0; k < m_rank; ++k) {
        bend += m_doubts[k] * bendOf(k);
    }
    const double doubt = m_heads[batch.first + lane].doubt = m_rank * noise / bend;
    for (int k = 0; k < m_rank; ++k) {
        batch.sums[FirstSquare + m_rank + 1 + k] += doubt * bendOf(k);
    }
    const double biasVariance = noise / batch.equations.gram(0, 0)[lane];
    batch.sums[Doubts] += doubt;
    batch.sums[LogDoubts] += m_rank * std::log(doubt) + std::log(biasVariance);
    batch.sums[BiasVariances] += biasVariance;
    batch.sums[RatedBiasVariances] += double(m_observed.of(batch.first + lane).size()) * biasVariance;
}

void Members::keep(Batch& batch, int lane)
{
    const int member = batch.first + lane;
    double explained = 0;
    for (int k = 0; k <= m_rank; ++k) {
        const double x = batch.x[k][lane];
        (k == 0 ? m_heads[member].bias : m_factors[member][k - 1]) = x;
        explained += x * batch.equations.moment()[k][lane];
        batch.sums[FirstSquare + k] += x * x;
    }
    batch.sums[Errors] -= explained;
}

} // namespace plotloom::factors
