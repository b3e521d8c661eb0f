#include "plugins/stories/bayes/sampler.h"

#include "plugins/stories/bayes/parts.h"
#include "plugins/stories/bayes/prior.h"
#include "plugins/support/factors/clusters.h"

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

/// Plot points or residuals.
struct Group {
    Group(Index size, int firstPart, int count, double variance)
        : firstPart(firstPart), prior(size, count, variance), draws(Matrix::Zero(size, count)), means(draws),
          doubts(Vector::Zero(count))
    {
    }

    int firstPart;
    Prior prior;
    Matrix draws;
    Matrix means;
    Vector doubts;
};

class Sampler {
public:
    Sampler(const RatingSet& ratings, Units units, int rank, Seed seed)
        : m_tree(ratings.items), m_byReader(Observations::byReader(ratings, units)),
          m_parts(m_tree, m_byReader), m_size(rank + 1), m_random(seed),
          m_readerPrior(m_size, m_byReader.size(), guessedVariance),
          m_readers(normalDraws(m_size, m_byReader.size(), 0.3, m_random)), m_readerMeans(m_readers),
          m_points(m_size, 0, m_parts.pointCount(), guessedVariance),
          m_residuals(m_size, m_parts.pointCount(), m_parts.residualCount(), guessedVariance / 10),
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
    }

    /// `kept` is how many sweeps the means will hold after this one, and 0 while the chain settles.
    void sweep(int kept)
    {
        const double weight = 1.0 / std::max(kept, 1);
        if (kept <= 1) {
            learnKeep();
        }
        drawReaders(weight);
        const Matrix moments = readerMoments();
        drawParts(m_points, weight, moments);
        drawParts(m_residuals, weight, moments);
        learnNoise();
    }

    /// Lets plot points be of several kinds, such as fights and puzzles.
    void allowKinds()
    {
        constexpr int mostKinds = 10;
        constexpr int pointsForAKind = 10;
        const int kinds = std::min(mostKinds, m_parts.pointCount() / pointsForAKind);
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

        const Matrix items = itemFactors(m_points.means, m_residuals.means, m_keep);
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
    Matrix itemFactors(const Matrix& points, const Matrix& residuals, double keep) const
    {
        Matrix items(m_size, m_tree.items().size());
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
        return items;
    }

    /// Sets the errors of one reader's ratings, and gives the sum of their squares.
    double updateErrors(int reader, const Matrix& items)
    {
        setPartner(m_partner, m_readers.col(reader));
        double squares = 0;
        for (int rating = m_byReader.startOf(reader); const auto [item, value] : m_byReader.of(reader)) {
            m_errors[rating] = value - m_readers(0, reader) - m_partner.dot(items.col(item));
            squares += std::pow(m_errors[rating++], 2);
        }
        return squares;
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
            const Matrix items = itemFactors(m_points.draws, m_residuals.draws, keep);
            double squares = 0;
            for (int reader = 0; reader < m_byReader.size(); ++reader) {
                squares += updateErrors(reader, items);
            }
            return squares;
        };
        const double below = errorAt(m_keep - step);
        const double above = errorAt(m_keep + step);
        if (const double bend = below + above - 2 * errorAt(m_keep); bend > 1e-9) {
            m_keep =
                std::clamp(m_keep + step * std::clamp((below - above) / (2 * bend), -1.0, 1.0), 0.0, highest);
        }
    }

    /// Some readers use the whole scale and others hardly any of it. With one noise for all, the factors
    /// would be spent on saying so.
    void learnNoise()
    {
        const auto errors = Vector::Map(m_errors.data(), std::ssize(m_errors));
        // One imagined rating keeps the noise above 0 even for constant ratings.
        m_noise = (errors.squaredNorm() + 1) / double(errors.size() + 1);
        for (int reader = 0; reader < m_byReader.size(); ++reader) {
            const auto own = errors.segment(m_byReader.startOf(reader), std::ssize(m_byReader.of(reader)));
            m_precisions[reader] = (firmness + double(own.size())) / (firmness * m_noise + own.squaredNorm());
        }
    }

    void drawReaders(double weight)
    {
        const Matrix items = itemFactors(m_points.draws, m_residuals.draws, m_keep);
        NormalEquations belief(m_size);
        for (int reader = 0; reader < m_byReader.size(); ++reader) {
            const double precision = m_precisions[reader];
            m_readerPrior.start(belief);
            for (const auto [item, value] : m_byReader.of(reader)) {
                setPartner(m_partner, items.col(item));
                belief.add(m_partner, precision, precision * (value - items(0, item)));
            }
            const Vector& mean = m_readerPrior.draw(belief, reader, m_readers.col(reader), m_random);
            m_readerMeans.col(reader) += weight * (mean - m_readerMeans.col(reader));
            updateErrors(reader, items);
        }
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

    void drawParts(Group& group, double weight, const Matrix& moments)
    {
        m_parts.setKeep(m_keep);
        Matrix partners = m_readers;
        partners.row(0).setOnes();
        NormalEquations belief(m_size);
        Vector change(m_size);
        for (int i = 0; i < group.draws.cols(); ++i) {
            auto drawn = group.draws.col(i);
            const std::vector<Parts::Run>& runs = m_parts.runsOf(group.firstPart + i);
            group.prior.start(belief);
            for (const auto& [reader, shares] : runs) {
                double squares = 0;
                double error = 0;
                for (const auto [rating, share] : shares) {
                    squares += share * share;
                    error += share * m_errors[rating];
                }
                const double precision = m_precisions[reader];
                belief.add(partners.col(reader), precision * squares,
                           precision * (error + squares * partners.col(reader).dot(drawn)));
            }
            change = drawn;
            group.means.col(i) +=
                weight * (group.prior.draw(belief, i, drawn, m_random) - group.means.col(i));
            change -= drawn;
            for (const auto& [reader, shares] : runs) {
                const double effect = partners.col(reader).dot(change);
                for (const auto [rating, share] : shares) {
                    m_errors[rating] += share * effect;
                }
            }
            change = drawn - group.means.col(i);
            group.doubts[i] += weight * (change.dot(moments.lazyProduct(change)) - group.doubts[i]);
        }
        group.prior.learn(group.draws);
    }

    /// Restates the model for readers whose factors are standard normal, as FoldIn::Gaussian has them.
    Factors forStandardReaders(PrefixFactors prefixes, const Matrix& columns, int types)
    {
        const Vector mean = m_readerPrior.mean(0);
        const Matrix spread = choleskyOf(m_readerPrior.covariance());
        prefixes.columns.resize(m_size + 1, columns.cols());
        for (Index i = 0; i < columns.cols(); ++i) {
            setPartner(m_partner, columns.col(i));
            prefixes.columns(0, i) = columns(0, i) + m_partner.dot(mean);
            for (Index k = 0; k < m_size; ++k) {
                prefixes.columns(k + 1, i) = m_partner.dot(spread.col(k));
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

    const PrefixTree& m_tree;
    Observations m_byReader;
    Parts m_parts;
    Index m_size;
    Random m_random;

    Prior m_readerPrior;
    Matrix m_readers;
    Matrix m_readerMeans;
    Group m_points;
    Group m_residuals;
    std::vector<double> m_errors; ///< Each rating less what the present draws predict.
    double m_keep;
    double m_noise = 0.5;
    Vector m_precisions = Vector::Constant(m_byReader.size(), 1 / m_noise); ///< For each reader.
    Vector m_partner;
};

} // namespace

Result<Factors> fitBayes(const StoryData& data, const Settings& settings, Seed seed, Progress& progress)
{
    const int sweeps = settings["iterations"].toInt();
    const int settling = sweeps / 2;
    const Units units = Units::standardising(data.ratings.rows);
    Sampler sampler(data.ratings, units, settings["rank"].toInt(), seed);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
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
