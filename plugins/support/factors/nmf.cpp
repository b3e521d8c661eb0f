#include "plugins/support/factors/nmf.h"

#include "model/core/scale.h"
#include "plugins/support/factors/batches.h"
#include "plugins/support/factors/known_types.h"

#include <numeric>

namespace plotloom::factors {
namespace {

/// Ratings are moved onto 0 to this, so that they are non-negative and one ridge suits every scale.
constexpr double innerRange = 4;
/// The ridge pulls towards this share of the mean factors. Short of 1, so that neither side can escape it
/// by growing while the other shrinks.
constexpr double pullTowardsMean = 0.9;

/// The readers or the prefixes: each has a factor for each player type, of which the first may be fixed.
class Side {
public:
    Side(Observations observed, const Matrix& factors, Index fixedRows, double ridge)
        : m_observed(std::move(observed)), m_batches(m_observed), m_table(tableOf(factors)),
          m_fixed(int(fixedRows)), m_free(int(factors.rows() - fixedRows)), m_ridge(ridge),
          m_centre(pullTowardsMean * meanOfObserved(factors, m_observed).tail(m_free))
    {
    }

    const Observations& observed() const { return m_observed; }
    const Vector& centre() const { return m_centre; }
    double squaredError() const { return m_squaredError; }
    double penalty() const { return m_penalty; }

    Matrix factors() const { return columnsOf(m_table); }

    void improve(const Side& others, const Progress& progress)
    {
        if (m_free == 0) {
            return;
        }
        const Matrix gram = m_ridge * Matrix::Identity(m_free, m_free);
        const RowTable freeRows = m_fixed > 0 ? tableOf(others.factors(), m_fixed) : RowTable(0, 0);
        const Vector sums = m_batches.run(m_free, FirstFactor + m_free, progress, [&](Batch& batch) {
            batch.equations.clear();
            batch.equations.addToGram(gram.data());
            addInLanes(batch.equations.moment(), m_centre.data(), filledLanes(m_ridge));
            for (int lane = 0; lane < batch.count; ++lane) {
                pose(batch, lane, others.m_table, m_fixed > 0 ? freeRows : others.m_table);
            }
            batch.equations.improveNonNegative(batch.x, 5, batch.spare);
            for (int lane = 0; lane < batch.count; ++lane) {
                keep(batch, lane);
            }
        });
        m_squaredError = sums[Errors];
        // This is the best centre for a penalty of |x − centre|² + (1 / pull − 1) |centre|² on each member,
        // so moving it never adds to the loss.
        m_centre = pullTowardsMean * sums.tail(m_free) / std::max(sums[Members], 1.0);
        m_penalty = m_ridge * (sums[Squares] - m_centre.dot(sums.tail(m_free)));
    }

private:
    /// Over the members that have ratings.
    enum Sum { Members, Errors, Squares, FirstFactor };

    void pose(Batch& batch, int lane, const RowTable& others, const RowTable& freeRows) const
    {
        const double* own = m_table[batch.first + lane];
        double squares = 0;
        const auto terms = batch.termsOf(m_observed, batch.first + lane, 1, [&](const auto& entry) {
            const double rest =
                entry.value - std::inner_product(own, own + m_fixed, others[entry.other], 0.0);
            squares += rest * rest;
            return rest;
        });
        batch.equations.add(lane, freeRows, terms);
        batch.sums[Errors] += squares;
        for (int k = 0; k < m_free; ++k) {
            batch.x[k][lane] = own[m_fixed + k];
        }
    }

    void keep(Batch& batch, int lane)
    {
        const int member = batch.first + lane;
        const double share = m_observed.of(member).empty() ? 0 : 1;
        double errors = 0;
        double squares = 0;
        for (int k = 0; k < m_free; ++k) {
            const double x = m_table[member][m_fixed + k] = batch.x[k][lane];
            // xᵀ G x − 2 bᵀ x, less the ridge's part in it.
            errors -= x * (batch.equations.moment()[k][lane] + batch.spare[k][lane] +
                           m_ridge * (x - 2 * m_centre[k]));
            squares += x * x;
            batch.sums[FirstFactor + k] += share * x;
        }
        batch.sums[Members] += share;
        batch.sums[Errors] += share * errors;
        batch.sums[Squares] += share * squares;
    }

    Observations m_observed;
    Batches m_batches;
    RowTable m_table;
    int m_fixed;
    int m_free;
    double m_ridge;
    Vector m_centre;
    double m_squaredError = 0;
    double m_penalty = 0;
};

Matrix startingFactors(int rank, int count, Random& random)
{
    Matrix factors(rank, count);
    std::generate_n(factors.data(), factors.size(),
                    [&] { return std::sqrt(innerRange / 2 / rank) * random.uniform(0.5, 1.5); });
    return factors;
}

/// Has no rows where no types are known.
Result<PrefixFactors> knownFactors(const StoryData& data, const Settings& settings, Units units)
{
    const double keep = settings["keep"].toDouble();
    if (!settings["labels"].toBool()) {
        return data.knownTypes.isEmpty() ? PrefixFactors() : tableFactors(data, units, keep);
    }
    if (!data.knownTypes.isEmpty()) {
        return failure("bad-setting", typesFileSetting,
                       Tr::tr("Known types come from the labels or from a table, not from both."),
                       Tr::tr("Leave one of the two out."));
    }
    return styleFactors(data, keep).map([](PrefixFactors styles) {
        styles.columns *= innerRange;
        return styles;
    });
}

} // namespace

Result<Factors> fitNmf(const StoryData& data, const Settings& settings, Seed seed, Progress& progress)
{
    Scale scale = scaleOf(data.ratings.rows, &Rating::value);
    for (const Rating& row : data.typeRatings) {
        scale = {std::min(scale.low, row.value), std::max(scale.high, row.value)};
    }
    const Units units{scale.low, scale.span() / innerRange};
    const auto known = knownFactors(data, settings, units);
    if (!known) {
        return failure(known);
    }
    const PrefixTree& tree = data.ratings.items;
    const Index fixed = known->size();
    const int rank = std::max(settings["rank"].toInt(), int(fixed));
    const int iterations = settings["iterations"].toInt();
    const double ridge = settings["regularisation"].toDouble();

    Random random(seed);
    auto [byReader, byItem] = observeBothWays(data.ratings, units);
    if (progress.isCancelled()) {
        return cancelled();
    }
    Side readers(std::move(byReader), startingFactors(rank, data.ratings.players.names.size(), random), 0,
                 ridge);
    Matrix itemFactors = startingFactors(rank, int(tree.items().size()), random);
    if (fixed > 0) {
        itemFactors.topRows(fixed) = itemColumns(*known, tree);
    }
    Side items(std::move(byItem), itemFactors, fixed, ridge);
    Factors factors{.foldIn = Factors::FoldIn::NonNegative, .units = units, .noise = ridge};
    for (int iteration = 0; iteration < iterations; ++iteration) {
        items.improve(readers, progress);
        readers.improve(items, progress);
        factors.losses += readers.squaredError() + readers.penalty() + items.penalty();
        if (!progress.report(iteration + 1, iterations)) {
            return cancelled();
        }
    }

    factors.prefixes =
        PrefixFactors::fromItems(items.factors(), items.observed(), tree, settings["keep"].toDouble());
    if (fixed > 0) {
        // What is known of unrated prefixes and plot points stands, in place of what they would inherit.
        const PrefixFactors learned = std::exchange(factors.prefixes, *known);
        Matrix& columns = factors.prefixes.columns;
        columns.conservativeResize(rank, Eigen::NoChange);
        columns.bottomLeftCorner(rank - fixed, learned.pointCount + 1) =
            learned.columns.bottomLeftCorner(rank - fixed, learned.pointCount + 1);
        columns.bottomRightCorner(rank - fixed, itemFactors.cols()) =
            itemColumns(learned, tree).bottomRows(rank - fixed);
        factors.typeNames = data.knownTypes.isEmpty() ? data.styles : data.knownTypes;
    }
    factors.newcomer = meanOfObserved(readers.factors(), readers.observed());
    factors.centre = readers.centre();
    factors.metric.setIdentity(rank, rank);
    // A known type is its column as it stands. A learned one is a reader who has only that factor.
    factors.types = factors.metric * factors.newcomer.sum();
    factors.types.diagonal().head(fixed).setOnes();
    return factors;
}

} // namespace plotloom::factors
