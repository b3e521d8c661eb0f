#include "plugins/support/factors/ppca.h"

#include "plugins/support/factors/clusters.h"

#include <numbers>

namespace plotloom::factors {
namespace {

/// A rank as high as the data's would take the noise to zero, and the likelihood to infinity.
constexpr double leastNoise = 1e-6;
/// Loadings bear a much stronger prior than means, whose scale is the ratings' own.
constexpr double mostRidgeOnMeans = 4;

/// A column of `m_items` is a prefix's mean and then its loadings. A reader is a 1 and then their factors.
class Ppca {
public:
    Ppca(const RatingSet& ratings, Units units, int rank, double ridge, Random& random)
        : m_byReader(Observations::byReader(ratings, units)), m_byItem(Observations::byItem(ratings, units)),
          m_rank(rank), m_ridges(Vector::Constant(rank + 1, ridge)),
          m_items(normalDraws(rank + 1, m_byItem.size(), 0.1, random)),
          m_readers(Matrix::Ones(rank + 1, m_byReader.size())),
          m_covariances(size_t(m_byReader.size()), Matrix::Zero(rank + 1, rank + 1))
    {
        m_items.row(0).setZero();
        m_ridges[0] = std::min(ridge, mostRidgeOnMeans);
    }

    /// Works out the belief in each reader's factors, and gives the loss.
    double expect()
    {
        double twiceLoss = 0;
        for (Index item = 0; item < m_items.cols(); ++item) {
            twiceLoss += penalty(m_items.col(item));
        }
        NormalEquations belief(m_rank);
        for (int reader = 0; reader < m_byReader.size(); ++reader) {
            belief.reset(1, Vector::Zero(m_rank));
            for (const auto [item, value] : m_byReader.of(reader)) {
                const double centred = value - m_items(0, item);
                belief.add(m_items.col(item).tail(m_rank), 1 / m_noise, centred / m_noise);
                twiceLoss += centred * centred / m_noise;
            }
            belief.factorise();
            const Vector mean = belief.solution();
            twiceLoss += belief.logDeterminant() - mean.dot(belief.moment());
            m_readers.col(reader).tail(m_rank) = mean;
            m_covariances[reader].bottomRightCorner(m_rank, m_rank) = belief.inverse();
        }
        return (twiceLoss + double(m_byReader.all().size()) * std::log(2 * std::numbers::pi * m_noise)) / 2;
    }

    void maximise(const Progress& progress)
    {
        double squares = 0;
        const Matrix prior = (m_noise * m_ridges).asDiagonal();
        NormalEquations problem(m_rank + 1);
        for (int item = 0; item < m_byItem.size() && !progress.isCancelled(); ++item) {
            problem.reset(prior, Vector::Zero(m_rank + 1));
            for (const auto [reader, value] : m_byItem.of(item)) {
                problem.add(m_readers.col(reader), 1, value);
                problem.addToGram(m_covariances[reader]);
                squares += value * value;
            }
            problem.factorise();
            const Vector factors = problem.solution();
            squares -= factors.dot(problem.moment()) + m_noise * penalty(factors);
            m_items.col(item) = factors;
        }
        m_noise = std::max(leastNoise, squares / double(m_byItem.all().size()));
    }

    Factors result(const PrefixTree& tree, double keep, int types, Random& random) const
    {
        Factors factors{.prefixes = PrefixFactors::fromItems(m_items, m_byItem, tree, keep),
                        .noise = m_noise,
                        .newcomer = Vector::Unit(m_rank + 1, 0)};
        findTypes(factors, m_readers.bottomRows(m_rank), types, random);
        return factors;
    }

private:
    double penalty(const VectorView& item) const { return m_ridges.dot(item.cwiseAbs2()); }

    Observations m_byReader;
    Observations m_byItem;
    int m_rank;
    Vector m_ridges;
    double m_noise = 0.5;
    Matrix m_items;
    Matrix m_readers;
    std::vector<Matrix> m_covariances;
};

} // namespace

Result<Factors> fitPpca(const StoryData& data, const Settings& settings, Seed seed, Progress& progress)
{
    const int iterations = settings["iterations"].toInt();
    const Units units = Units::standardising(data.ratings.rows);
    Random random(seed);
    Ppca ppca(data.ratings, units, settings["rank"].toInt(), settings["regularisation"].toDouble(), random);
    QList<double> losses;
    ppca.expect();
    for (int iteration = 0; iteration < iterations; ++iteration) {
        ppca.maximise(progress);
        losses += ppca.expect();
        if (!progress.report(iteration + 1, iterations)) {
            return cancelled();
        }
    }
    Factors factors =
        ppca.result(data.ratings.items, settings["keep"].toDouble(), settings["types"].toInt(), random);
    factors.units = units;
    factors.losses = losses;
    return factors;
}

} // namespace plotloom::factors
