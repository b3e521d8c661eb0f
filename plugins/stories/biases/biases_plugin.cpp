#include "plugins/support/factors/factor_model.h"

namespace plotloom::factors {
namespace {

/// Sets the biases of one side for those of the other, and gives the sum of squared errors.
double fitSide(Vector& biases, const Observations& observed, const Vector& others, double ridge)
{
    double squares = 0;
    for (int i = 0; i < observed.size(); ++i) {
        double sum = 0;
        for (const auto [other, value] : observed.of(i)) {
            sum += value - others[other];
        }
        biases[i] = sum / (double(observed.of(i).size()) + ridge);
        for (const auto [other, value] : observed.of(i)) {
            squares += std::pow(value - others[other] - biases[i], 2);
        }
    }
    return squares;
}

} // namespace

class BiasesPlugin : public QObject, public FactorBackend {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_STORY_BACKEND_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::StoryBackend)

private:
    Result<Factors> fit(const StoryData& data, const Settings& settings, Seed /*seed*/,
                        Progress& progress) const override
    {
        const int iterations = settings["iterations"].toInt();
        const double ridge = settings["regularisation"].toDouble();
        Factors factors;
        factors.units = Units::standardising(data.ratings.rows);
        factors.newcomer = Vector::Unit(2, 0);
        const Observations byReader = Observations::byReader(data.ratings, factors.units);
        const Observations byItem = Observations::byItem(data.ratings, factors.units);
        Vector readers = Vector::Zero(byReader.size());
        Vector items = Vector::Zero(byItem.size());
        for (int iteration = 0; iteration < iterations; ++iteration) {
            fitSide(items, byItem, readers, ridge);
            const double squares = fitSide(readers, byReader, items, ridge);
            factors.losses += squares + ridge * (readers.squaredNorm() + items.squaredNorm());
            if (!progress.report(iteration + 1, iterations)) {
                return cancelled();
            }
        }
        // With this loading, folding in solves the same problem as fitSide() does for a reader.
        factors.noise = std::max(factors.losses.last() / double(byReader.all().size()), 1e-6);
        Matrix columns = Matrix::Constant(2, items.size(), std::sqrt(factors.noise / ridge));
        columns.row(0) = items;
        factors.prefixes =
            PrefixFactors::fromItems(columns, byItem, data.ratings.items, settings["keep"].toDouble());
        return factors;
    }
};

} // namespace plotloom::factors

#include "biases_plugin.moc"
