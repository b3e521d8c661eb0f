#include "plugins/stories/als/als.h"

#include "plugins/stories/als/members.h"
#include "plugins/support/factors/clusters.h"

namespace plotloom::factors {
namespace {

/// Restates the model for readers whose bias and factors are standard normal, as FoldIn::Gaussian has them.
Factors forStandardReaders(const Members& readers, const Members& items, const PrefixTree& tree,
                           const Settings& settings, Random& random)
{
    const Vector deviations = readers.deviations();
    Matrix partners = items.columns();
    Matrix columns(partners.rows() + 1, partners.cols());
    columns.row(0) = partners.row(0);
    partners.row(0).setOnes();
    columns.bottomRows(partners.rows()) = deviations.asDiagonal() * partners;
    Factors factors{
        .prefixes = PrefixFactors::fromItems(columns, items.observed(), tree, settings["keep"].toDouble()),
        .newcomer = Vector::Unit(columns.rows(), 0)};
    findTypes(factors, deviations.cwiseInverse().asDiagonal() * readers.columns(), settings["types"].toInt(),
              random);
    return factors;
}

} // namespace

Result<Factors> fitAls(const StoryData& data, const Settings& settings, Seed seed, Progress& progress)
{
    const int iterations = settings["iterations"].toInt();
    const int rank = settings["rank"].toInt();
    const Units units = Units::standardising(data.ratings.rows);
    auto [byReader, byItem] = observeBothWays(data.ratings, units);
    if (progress.isCancelled()) {
        return cancelled();
    }
    Members readers(std::move(byReader), rank);
    Members items(std::move(byItem), rank);
    Random random(seed);
    items.start(readers, random, progress);
    const auto count = double(data.ratings.rows.size());
    double noise = 0.5;
    QList<double> losses;
    for (int iteration = 0; iteration < iterations; ++iteration) {
        readers.improve(items, noise, progress);
        const double errors = items.improve(readers, noise, progress);
        noise = std::max(errors / count, leastVariance);
        losses += (errors / noise + count * std::log(noise) + readers.divergence() + items.divergence()) / 2;
        if (!progress.report(iteration + 1, iterations)) {
            return cancelled();
        }
    }
    Factors factors = forStandardReaders(readers, items, data.ratings.items, settings, random);
    factors.units = units;
    factors.noise = noise;
    factors.losses = losses;
    return factors;
}

} // namespace plotloom::factors
