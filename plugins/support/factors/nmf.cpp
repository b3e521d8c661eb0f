#include "plugins/support/factors/nmf.h"

#include "model/core/scale.h"
#include "plugins/support/factors/known_types.h"

namespace plotloom::factors {
namespace {

/// Ratings are moved onto 0 to this, so that they are non-negative and one ridge suits every scale.
constexpr double innerRange = 4;
/// The ridge pulls towards this share of the mean factors. Short of 1, so that neither side can escape it
/// by growing while the other shrinks.
constexpr double pullTowardsMean = 0.9;

/// The readers or the prefixes: a column for each, and a row for each player type.
struct Side {
    Observations observed;
    Matrix factors;
    Index fixedRows = 0;

    Index freeRows() const { return factors.rows() - fixedRows; }
    Vector centre() const { return pullTowardsMean * meanOfObserved(factors, observed).tail(freeRows()); }

    void improve(const Matrix& others, double ridge, const Progress& progress)
    {
        const Index free = freeRows();
        const Vector target = centre();
        NormalEquations problem(free);
        for (int i = 0; i < observed.size() && free > 0 && !progress.isCancelled(); ++i) {
            problem.reset(ridge, target);
            for (const auto [other, value] : observed.of(i)) {
                const double given = others.col(other).head(fixedRows).dot(factors.col(i).head(fixedRows));
                problem.add(others.col(other).tail(free), 1, value - given);
            }
            problem.improveNonNegative(factors.col(i).tail(free), 5);
        }
    }

    /// With the second term, centre() is the best centre for the factors, so moving it never adds to the
    /// loss.
    double penalty() const
    {
        const Vector target = centre();
        double sum = 0;
        for (int i = 0; i < observed.size(); ++i) {
            if (!observed.of(i).empty()) {
                sum += (factors.col(i).tail(freeRows()) - target).squaredNorm() +
                       (1 / pullTowardsMean - 1) * target.squaredNorm();
            }
        }
        return sum;
    }
};

double squaredError(const Side& readers, const Matrix& items)
{
    double sum = 0;
    for (int reader = 0; reader < readers.observed.size(); ++reader) {
        for (const auto [item, value] : readers.observed.of(reader)) {
            sum += std::pow(value - items.col(item).dot(readers.factors.col(reader)), 2);
        }
    }
    return sum;
}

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
    const Scale scale = scaleOf(data.ratings.rows + data.typeRatings, &Rating::value);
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
    Side readers{Observations::byReader(data.ratings, units),
                 startingFactors(rank, data.ratings.players.names.size(), random)};
    Side items{Observations::byItem(data.ratings, units),
               startingFactors(rank, int(tree.items().size()), random), fixed};
    if (fixed > 0) {
        items.factors.topRows(fixed) = itemColumns(*known, tree);
    }
    Factors factors{.foldIn = Factors::FoldIn::NonNegative, .units = units, .noise = ridge};
    for (int iteration = 0; iteration < iterations; ++iteration) {
        items.improve(readers.factors, ridge, progress);
        readers.improve(items.factors, ridge, progress);
        factors.losses +=
            squaredError(readers, items.factors) + ridge * (readers.penalty() + items.penalty());
        if (!progress.report(iteration + 1, iterations)) {
            return cancelled();
        }
    }

    factors.prefixes =
        PrefixFactors::fromItems(items.factors, items.observed, tree, settings["keep"].toDouble());
    if (fixed > 0) {
        // What is known of unrated prefixes and plot points stands, in place of what they would inherit.
        const PrefixFactors learned = std::exchange(factors.prefixes, *known);
        Matrix& columns = factors.prefixes.columns;
        columns.conservativeResize(rank, Eigen::NoChange);
        columns.bottomLeftCorner(rank - fixed, learned.pointCount + 1) =
            learned.columns.bottomLeftCorner(rank - fixed, learned.pointCount + 1);
        columns.bottomRightCorner(rank - fixed, items.factors.cols()) =
            itemColumns(learned, tree).bottomRows(rank - fixed);
        factors.typeNames = data.knownTypes.isEmpty() ? data.styles : data.knownTypes;
    }
    factors.newcomer = meanOfObserved(readers.factors, readers.observed);
    factors.centre = readers.centre();
    factors.metric.setIdentity(rank, rank);
    // A known type is its column as it stands. A learned one is a reader who has only that factor.
    factors.types = factors.metric * factors.newcomer.sum();
    factors.types.diagonal().head(fixed).setOnes();
    return factors;
}

} // namespace plotloom::factors
