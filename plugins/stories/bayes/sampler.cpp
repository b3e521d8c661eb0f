#include "plugins/stories/bayes/sampler.h"

#include "model/core/parallel.h"
#include "plugins/stories/bayes/parts.h"
#include "plugins/stories/bayes/prior.h"
#include "plugins/support/factors/clusters.h"

#include <future>
#include <numeric>

namespace plotloom::factors {
namespace {

/// Of each factor, for ratings with a variance of 1.
constexpr double guessedVariance = 0.05;
/// For how many ratings the noise of all readers counts in each one's own.
constexpr double firmness = 6;

/// Every vector is a bias and then factors. A rating is the reader's bias, plus the prefix's, plus the
/// product of their factors. So this is what the other side's vector is multiplied by.
void setPartner(Vector& partner, const VectorView& vector)
{
    partner = vector;
    partner[0] = 1;
}

/// The same vectors as the kernels take them.
struct Partners {
    Partners(int count, int rank) : biases(Vector::Zero(count)), factors(count, rank) {}

    void set(int member, const double* vector)
    {
        biases[member] = vector[0];
        std::copy_n(vector + 1, factors.size(), factors[member]);
    }

    Vector biases;
    RowTable factors;
};

/// Plot points or residuals.
struct Group {
    Group(Index size, int firstPart, int count, double variance, const Parts& parts, const Progress& progress)
        : firstPart(firstPart), waves(parts.wavesOf(firstPart, count, progress)),
          prior(size, count, variance), draws(Matrix::Zero(size, count)), means(draws),
          doubts(Vector::Zero(count))
    {
    }

    int firstPart;
    std::vector<Parts::Wave> waves;
    Prior prior;
    Matrix draws;
    Matrix means;
    Vector doubts;
};

/// Stores one lane's draw, and moves the mean over the sweeps `weight` of the way to this sweep's.
void keepDraw(const Batch& batch, int lane, double weight, double* draw, double* mean)
{
    for (size_t k = 0; k < batch.x.size(); ++k) {
        draw[k] = batch.x[k][lane];
        mean[k] += weight * (batch.spare[k][lane] - mean[k]);
    }
}

/// Once it is cancelled its state is of no use.
class Sampler {
public:
    Sampler(const RatingSet& ratings, Units units, int rank, Seed seed, const Progress& progress)
        : m_progress(progress), m_tree(ratings.items), m_byReader(Observations::byReader(ratings, units)),
          m_readerBatches(m_byReader), m_parts(m_tree, m_byReader, progress), m_size(rank + 1),
          m_random(seed), m_readerPrior(m_size, m_byReader.size(), guessedVariance),
          m_readers(normalDraws(m_size, m_byReader.size(), 0.3, m_random)), m_readerMeans(m_readers),
          m_points(m_size, 0, m_parts.pointCount(), guessedVariance, m_parts, progress),
          m_residuals(m_size, m_parts.pointCount(), m_parts.residualCount(), guessedVariance / 10, m_parts,
                      progress),
          m_readerRows(m_byReader.size(), rank), m_itemRows(int(m_tree.items().size()), rank),
          m_errors(m_byReader.all().size()), m_keep(m_parts.hasHistory() ? 0.4 : 0)
    {
        Vector popularity(m_parts.pointCount());
        for (int point = 0; point < popularity.size(); ++point) {
            popularity[point] = std::log1p(m_parts.popularity(point));
        }
        m_points.prior.setTraits(popularity);
        Vector activity(m_byReader.size());
        for (int reader = 0; reader < activity.size(); ++reader) {
            activity[reader] = std::log1p(m_byReader.of(reader).size());
        }
        m_readerPrior.setTraits(activity);
        m_residuals.prior.pinToZero();
        for (int reader = 0; reader < m_byReader.size(); ++reader) {
            m_readerRows.set(reader, &m_readers(0, reader));
        }
    }

    /// `kept` is how many sweeps the means will hold after this one, and 0 while the chain settles.
    void sweep(int kept)
    {
        const double weight = 1.0 / std::max(kept, 1);
        if (kept <= 1) {
            learnKeep();
        }
        m_readerPrior.rollDice(m_random);
        // The dice have to be rolled in order, but many are worth rolling beside other work.
        const bool areMany = m_points.draws.size() > 10'000 && threadCount() > 1;
        auto dice = std::async(areMany ? std::launch::async : std::launch::deferred, [this] {
            m_points.prior.rollDice(m_random);
            m_residuals.prior.rollDice(m_random);
        });
        drawReaders(weight);
        dice.get();
        const Matrix moments = readerMoments();
        m_parts.setKeep(m_keep);
        for (Group* group : {&m_points, &m_residuals}) {
            if (group->draws.cols() > 0 && !m_progress.isCancelled()) {
                drawParts(*group, weight, moments);
                composeItems(m_keep);
                updateErrors();
            }
        }
        learnNoise();
    }

    /// Lets plot points be of several kinds, such as fights and puzzles.
    void allowKinds()
    {
        constexpr int pointsForAKind = 10;
        const int kinds = std::min(Prior::mostComponents, m_parts.pointCount() / pointsForAKind);
        if (kinds > 1) {
            m_points.prior.split(m_points.draws, kinds, m_random);
        }
    }

    Factors result(int types)
    {
        const int points = m_parts.pointCount();
        PrefixFactors prefixes{.keep = m_keep, .pointCount = points};
        Matrix columns(m_size, points + 1 + m_parts.residualCount());
        prefixes.doubts.resize(columns.cols());
        columns.leftCols(points) = m_points.means;
        prefixes.doubts.head(points) = m_points.doubts;
        columns.col(points) = m_points.prior.mean(0);
        prefixes.doubts[points] = readerMoments().cwiseProduct(m_points.prior.covariance()).sum();

        Matrix items;
        findItemFactors(items, m_points.means, m_residuals.means, m_keep);
        Vector doubts(items.cols());
        for (int item = 0; item < items.cols(); ++item) {
            const auto [parent, point] = m_tree.items()[item];
            const int residual = m_parts.residualOf(item);
            doubts[item] = parent == noIndex ? m_points.doubts[point]
                                             : std::pow(m_keep, 2) * doubts[parent] +
                                                   std::pow(1 - m_keep, 2) * m_points.doubts[point];
            prefixes.ownColumns += residual == noIndex ? noIndex : points + 1 + residual;
            if (residual != noIndex) {
                columns.col(points + 1 + residual) = items.col(item);
                prefixes.doubts[points + 1 + residual] = doubts[item] + m_residuals.doubts[residual];
            }
        }
        return forStandardReaders(std::move(prefixes), columns, types);
    }

private:
    void findItemFactors(Matrix& items, const Matrix& points, const Matrix& residuals, double keep) const
    {
        items.resize(m_size, m_tree.items().size());
        for (int item = 0; item < items.cols(); ++item) {
            const auto [parent, point] = m_tree.items()[item];
            items.col(item) = points.col(point);
            if (parent != noIndex) {
                items.col(item) += keep * (items.col(parent) - points.col(point));
            }
            if (const int residual = m_parts.residualOf(item); residual != noIndex) {
                items.col(item) += residuals.col(residual);
            }
        }
    }

    /// Works out the prefixes' rows from the present draws.
    void composeItems(double keep)
    {
        findItemFactors(m_items, m_points.draws, m_residuals.draws, keep);
        for (int item = 0; item < m_items.cols(); ++item) {
            m_itemRows.set(item, &m_items(0, item));
        }
    }

    /// Sets the errors of one reader's ratings, and gives the sum of their squares.
    double updateErrors(int reader, Batch& batch)
    {
        const auto entries = m_byReader.of(reader);
        const auto terms = batch.termsOf(m_byReader, reader, 1, [](const auto& /*entry*/) { return 0.0; });
        multiplyRows(m_itemRows.factors, terms, m_readerRows.factors[reader]);
        const double bias = m_readerRows.biases[reader];
        double* errors = m_errors.data() + m_byReader.startOf(reader);
        double squares = 0;
        for (size_t i = 0; i < entries.size(); ++i) {
            errors[i] = entries[i].value - bias - m_itemRows.biases[entries[i].other] - terms[i].moment;
            squares += errors[i] * errors[i];
        }
        return squares;
    }

    /// The same for all readers.
    double updateErrors()
    {
        m_readerBatches.run(0, 0, m_progress, [&](Batch& batch) {
            for (int reader = batch.first; reader < batch.first + batch.count; ++reader) {
                m_squaredErrors[reader] = updateErrors(reader, batch);
            }
        });
        return m_squaredErrors.sum();
    }

    /// One step of Newton's method on the squared error.
    void learnKeep()
    {
        constexpr double step = 0.05;
        constexpr double highest = 0.9;
        if (!m_parts.hasHistory()) {
            return;
        }
        const auto errorAt = [&](double keep) {
            composeItems(keep);
            return updateErrors();
        };
        const double below = errorAt(m_keep - step);
        const double above = errorAt(m_keep + step);
        if (const double bend = below + above - 2 * errorAt(m_keep); bend > 1e-9) {
            m_keep =
                std::clamp(m_keep + step * std::clamp((below - above) / (2 * bend), -1.0, 1.0), 0.0, highest);
            composeItems(m_keep);
        }
    }

    /// Some readers use the whole scale and others hardly any of it. With one noise for all, the factors
    /// would be spent on saying so.
    void learnNoise()
    {
        // One imagined rating keeps the noise above 0 even for constant ratings.
        m_noise = (m_squaredErrors.sum() + 1) / double(m_errors.size() + 1);
        for (int reader = 0; reader < m_byReader.size(); ++reader) {
            m_precisions[reader] = (firmness + double(m_byReader.of(reader).size())) /
                                   (firmness * m_noise + m_squaredErrors[reader]);
        }
    }

    void drawReaders(double weight)
    {
        m_readerBatches.run(m_size, 0, m_progress, [&](Batch& batch) {
            batch.equations.clear();
            std::array<int, laneCount> readers{};
            std::iota(readers.begin(), readers.end(), batch.first);
            for (int lane = 0; lane < batch.count; ++lane) {
                const double precision = m_precisions[readers[lane]];
                const auto terms =
                    batch.termsOf(m_byReader, readers[lane], precision, [&](const auto& entry) {
                        return precision * (entry.value - m_itemRows.biases[entry.other]);
                    });
                batch.equations.add(lane, m_itemRows.factors, terms);
            }
            m_readerPrior.draw(batch, std::span(readers).first(batch.count));
            for (int lane = 0; lane < batch.count; ++lane) {
                const int reader = readers[lane];
                keepDraw(batch, lane, weight, &m_readers(0, reader), &m_readerMeans(0, reader));
                m_readerRows.set(reader, &m_readers(0, reader));
                updateErrors(reader, batch);
            }
        });
        m_readerPrior.learn(m_readers);
    }

    /// The mean over readers of partner × partnerᵀ.
    Matrix readerMoments() const
    {
        Vector mean;
        setPartner(mean, m_readerPrior.mean());
        Matrix moments = m_readerPrior.covariance();
        moments.row(0).setZero();
        moments.col(0).setZero();
        return moments + mean.lazyProduct(mean.transpose());
    }

    /// The errors are left out of date.
    void drawParts(Group& group, double weight, const Matrix& moments)
    {
        for (const Parts::Wave& wave : group.waves) {
            wave.batches.run(m_size, 0, m_progress, [&](Batch& batch) {
                const auto members = std::span(wave.members).subspan(batch.first, batch.count);
                gatherEvidence(group, members, batch);
                group.prior.draw(batch, members);
                for (int lane = 0; lane < batch.count; ++lane) {
                    const int member = members[lane];
                    if (&wave != &group.waves.back()) {
                        passOnChange(group, member, batch, lane);
                    }
                    keepDraw(batch, lane, weight, &group.draws(0, member), &group.means(0, member));
                }
                updateDoubts(group, members, batch, weight, moments);
            });
        }
        group.prior.learn(group.draws);
    }

    void gatherEvidence(const Group& group, std::span<const int> members, Batch& batch) const
    {
        batch.equations.clear();
        std::ranges::fill(batch.x, Lanes{});
        for (int lane = 0; lane < batch.count; ++lane) {
            batch.equations.add(
                lane, m_readerRows.factors,
                m_parts.termsOf(group.firstPart + members[lane], m_errors, m_precisions, batch));
            addToLane(batch.x, lane, group.draws.col(members[lane]).data());
        }
        // The errors are what is left after the last draws, so those are put back.
        batch.equations.multiply(batch.x, batch.equations.moment());
    }

    /// Brings the errors up to date with a part's new draw, which is not stored yet.
    void passOnChange(const Group& group, int member, Batch& batch, int lane)
    {
        RowTable change(1, m_size - 1);
        for (int k = 1; k < m_size; ++k) {
            change[0][k - 1] = group.draws(k, member) - batch.x[k][lane];
        }
        const auto terms = m_parts.readersOf(group.firstPart + member, batch);
        multiplyRows(m_readerRows.factors, terms, change[0]);
        for (Term& term : terms) {
            term.moment += group.draws(0, member) - batch.x[0][lane];
        }
        m_parts.spread(group.firstPart + member, terms, m_errors);
    }

    /// A doubt is the mean square of what the draws' distance from their mean does to readers' ratings.
    void updateDoubts(Group& group, std::span<const int> members, Batch& batch, double weight,
                      const Matrix& moments) const
    {
        for (int lane = 0; lane < batch.count; ++lane) {
            for (int k = 0; k < m_size; ++k) {
                batch.x[k][lane] -= group.means(k, members[lane]);
            }
        }
        LaneEquations& metric = batch.equations;
        metric.clear();
        metric.addToGram(moments.data());
        metric.multiply(batch.x, metric.moment());
        const Lanes squares = dotInLanes(batch.x, metric.moment());
        for (int lane = 0; lane < batch.count; ++lane) {
            group.doubts[members[lane]] += weight * (squares[lane] - group.doubts[members[lane]]);
        }
    }

    /// Restates the model for readers whose factors are standard normal, as FoldIn::Gaussian has them.
    Factors forStandardReaders(PrefixFactors prefixes, const Matrix& columns, int types)
    {
        const Vector mean = m_readerPrior.mean(0);
        const Matrix spread = choleskyOf(m_readerPrior.covariance());
        prefixes.columns.resize(m_size + 1, columns.cols());
        Vector partner;
        for (Index i = 0; i < columns.cols(); ++i) {
            setPartner(partner, columns.col(i));
            prefixes.columns(0, i) = columns(0, i) + partner.dot(mean);
            for (Index k = 0; k < m_size; ++k) {
                prefixes.columns(k + 1, i) = partner.dot(spread.col(k));
            }
        }
        NormalEquations standardiser(m_size);
        standardiser.reset(m_readerPrior.covariance(), mean);
        standardiser.factorise();
        Matrix readers = m_readerMeans.colwise() - mean;
        for (Index reader = 0; reader < readers.cols(); ++reader) {
            standardiser.whiten(readers.col(reader));
        }
        Factors factors;
        factors.prefixes = std::move(prefixes);
        factors.noise = m_noise;
        factors.firmness = firmness;
        factors.newcomer = Vector::Unit(m_size + 1, 0);
        factors.drift = Vector::Zero(m_size + 1);
        factors.drift.tail(m_size) = m_readerPrior.mean(1) - mean;
        standardiser.whiten(factors.drift.tail(m_size));
        findTypes(factors, readers, types, m_random);
        return factors;
    }

    const Progress& m_progress;
    const PrefixTree& m_tree;
    Observations m_byReader;
    Batches m_readerBatches;
    Parts m_parts;
    int m_size;
    Random m_random;

    Prior m_readerPrior;
    Matrix m_readers;
    Matrix m_readerMeans;
    Group m_points;
    Group m_residuals;
    Matrix m_items;
    Partners m_readerRows;
    Partners m_itemRows;
    std::vector<double> m_errors; ///< Each rating less what the present draws predict.
    double m_keep;
    double m_noise = 0.5;
    Vector m_precisions = Vector::Constant(m_byReader.size(), 1 / m_noise); ///< For each reader.
    Vector m_squaredErrors = Vector::Zero(m_byReader.size());               ///< For each reader.
};

} // namespace

Result<Factors> fitBayes(const StoryData& data, const Settings& settings, Seed seed, Progress& progress)
{
    const int sweeps = settings["iterations"].toInt();
    const int settling = sweeps / 2;
    const Units units = Units::standardising(data.ratings.rows);
    if (progress.isCancelled()) {
        return cancelled();
    }
    Sampler sampler(data.ratings, units, settings["rank"].toInt(), seed, progress);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        if (progress.isCancelled()) {
            return cancelled();
        }
        sampler.sweep(std::max(0, sweep + 1 - settling));
        if (sweep == settling / 2) {
            sampler.allowKinds();
        }
        if (!progress.report(sweep + 1, sweeps)) {
            return cancelled();
        }
    }
    Factors factors = sampler.result(settings["types"].toInt());
    factors.units = units;
    return factors;
}

} // namespace plotloom::factors
