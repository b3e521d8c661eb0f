#include "plugins/support/factors/ppca.h"

#include "plugins/support/factors/batches.h"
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
    Ppca(std::pair<Observations, Observations> observed, int rank, double ridge, Random& random)
        : m_byReader(std::move(observed.first)), m_byItem(std::move(observed.second)),
          m_readerBatches(m_byReader), m_itemBatches(m_byItem), m_rank(rank),
          m_ridges(Vector::Constant(rank + 1, ridge)),
          m_items(normalDraws(rank + 1, m_byItem.size(), 0.1, random)), m_readers(m_byReader.size(), rank),
          m_covariances(m_byReader.size(), rank * (rank + 1) / 2)
    {
        m_items.row(0).setZero();
        m_ridges[0] = std::min(ridge, mostRidgeOnMeans);
    }

    /// Works out the belief in each reader's factors, and gives the loss.
    double expect(const Progress& progress)
    {
        const RowTable loadings = tableOf(m_items, 1);
        const Matrix prior = Matrix::Identity(m_rank, m_rank);
        const double precision = 1 / m_noise;
        const double twiceLoss = m_readerBatches.run(m_rank, 1, progress, [&](Batch& batch) {
            batch.equations.clear();
            batch.equations.addToGram(prior.data());
            double squares = 0;
            const auto momentOf = [&](const Observations::Entry& entry) {
                const double centred = entry.value - m_items(0, entry.other);
                squares += centred * centred;
                return precision * centred;
            };
            for (int lane = 0; lane < batch.count; ++lane) {
                batch.equations.add(lane, loadings,
                                    batch.termsOf(m_byReader, batch.first + lane, precision, momentOf));
            }
            batch.solve();
            batch.sums[0] += precision * squares + keepReaders(batch);
        })[0];
        return (twiceLoss + m_ridges.dot(m_items.rowwise().squaredNorm()) +
                double(m_byReader.all().size()) * std::log(2 * std::numbers::pi * m_noise)) /
               2;
    }

    void maximise(const Progress& progress)
    {
        const Matrix prior = (m_noise * m_ridges).asDiagonal();
        const double squares = m_itemBatches.run(m_rank + 1, 1, progress, [&](Batch& batch) {
            batch.equations.clear();
            batch.equations.addToGram(prior.data());
            RowTable doubt(1, m_covariances.size());
            for (int lane = 0; lane < batch.count; ++lane) {
                poseItem(batch, lane, doubt[0]);
            }
            batch.solve();
            for (int lane = 0; lane < batch.count; ++lane) {
                for (int k = 0; k <= m_rank; ++k) {
                    const double x = m_items(k, batch.first + lane) = batch.x[k][lane];
                    batch.sums[0] -= x * (batch.equations.moment()[k][lane] + prior(k, k) * x);
                }
            }
        })[0];
        m_noise = std::max(leastNoise, squares / double(m_byItem.all().size()));
    }

    Factors result(const PrefixTree& tree, double keep, int types, Random& random) const
    {
        Factors factors{.prefixes = PrefixFactors::fromItems(m_items, m_byItem, tree, keep),
                        .noise = m_noise,
                        .newcomer = Vector::Unit(m_rank + 1, 0)};
        findTypes(factors, columnsOf(m_readers), types, random);
        return factors;
    }

private:
    /// Stores the means and covariances of a solved batch, and gives their part in twice the loss.
    double keepReaders(Batch& batch)
    {
        double twiceLoss = 0;
        for (int j = 0, place = 0; j < m_rank; place += m_rank - j, ++j) {
            LaneVector& column = batch.spare;
            std::ranges::fill(column, Lanes{});
            column[j].fill(1);
            batch.equations.whiten(column);
            batch.equations.colour(column);
            for (int lane = 0; lane < batch.count; ++lane) {
                const double mean = m_readers[batch.first + lane][j] = batch.x[j][lane];
                twiceLoss -=
                    2 * std::log(batch.equations.gram(j, j)[lane]) + mean * batch.equations.moment()[j][lane];
                for (int i = j; i < m_rank; ++i) {
                    m_covariances[batch.first + lane][place + i - j] = column[i][lane];
                }
            }
        }
        return twiceLoss;
    }

    void poseItem(Batch& batch, int lane, double* doubt) const
    {
        double squares = 0;
        const auto terms = batch.termsOf(m_byItem, batch.first + lane, 1, [&](const auto& entry) {
            squares += entry.value * entry.value;
            return entry.value;
        });
        batch.sums[0] += squares;
        batch.equations.add(lane, m_readers, terms);
        sumRows(m_covariances, terms, &Term::weight, doubt);
        for (int j = 1; j <= m_rank; ++j) {
            for (int i = j; i <= m_rank; ++i) {
                batch.equations.gram(i, j)[lane] += *doubt++;
            }
        }
    }

    Observations m_byReader;
    Observations m_byItem;
    Batches m_readerBatches;
    Batches m_itemBatches;
    int m_rank;
    Vector m_ridges;
    double m_noise = 0.5;
    Matrix m_items;
    RowTable m_readers;
    RowTable m_covariances; ///< Each reader's lower triangle, by columns.
};

} // namespace

Result<Factors> fitPpca(const StoryData& data, const Settings& settings, Seed seed, Progress& progress)
{
    const int iterations = settings["iterations"].toInt();
    const Units units = Units::standardising(data.ratings.rows);
    Random random(seed);
    Ppca ppca(observeBothWays(data.ratings, units), settings["rank"].toInt(),
              settings["regularisation"].toDouble(), random);
    QList<double> losses;
    ppca.expect(progress);
    for (int iteration = 0; iteration < iterations; ++iteration) {
        ppca.maximise(progress);
        losses += ppca.expect(progress);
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
