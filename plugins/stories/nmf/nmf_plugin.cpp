#include "model/core/packing.h"
#include "model/core/scale.h"
#include "model/extension/story_backend.h"
#include "plugins/stories/nmf/ridge_nnls.h"

namespace plotloom::nmf {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Ratings are moved onto 0 to this, so that they are non-negative and one ridge suits every scale.
constexpr double innerRange = 4;
/// The ridge pulls towards this share of the mean factors. Short of 1, so that neither side can escape it
/// by growing while the other shrinks.
constexpr double pullTowardsMean = 0.9;
/// How much of its parent's factors an unrated prefix inherits; the rest are its plot point's.
constexpr double parentShare = 0.3;

QList<double> toList(const MatrixXd& matrix)
{
    return {matrix.data(), matrix.data() + matrix.size()};
}

/// Factors are stored one column for each thing, and one row for each player type.
struct Factors {
    Scale scale;
    double ridge = 0;
    MatrixXd items;
    MatrixXd points; ///< The mean over the rated prefixes that end on each.
    VectorXd meanItem;
    VectorXd meanReader;
};

class NmfModel : public StoryModel {
public:
    explicit NmfModel(Factors factors) : m_factors(std::move(factors)) {}

    PlayerState foldIn(std::span<const RatedPrefix> ratings) const override
    {
        VectorXd reader = m_factors.meanReader;
        if (!ratings.empty()) {
            RidgeNnls problem(reader.size());
            problem.reset(m_factors.ridge, pullTowardsMean * m_factors.meanReader);
            for (const RatedPrefix& rated : ratings) {
                problem.addRow(factorsOf(rated.prefix), innerRange * m_factors.scale.toUnit(rated.rating));
            }
            problem.improve(reader, 1000);
        }
        return {reader.begin(), reader.end()};
    }

    std::vector<Prediction> predict(const PlayerState& reader,
                                    std::span<const PrefixKey> prefixes) const override
    {
        const Eigen::Map<const VectorXd> mixture(reader.data(), std::ssize(reader));
        std::vector<Prediction> predictions;
        for (const PrefixKey& prefix : prefixes) {
            const double unit = factorsOf(prefix).dot(mixture) / innerRange;
            predictions.push_back({m_factors.scale.low + unit * m_factors.scale.span()});
        }
        return predictions;
    }

    QByteArray save() const override
    {
        return pack(m_factors.scale.low, m_factors.scale.high, m_factors.ridge, toList(m_factors.items),
                    toList(m_factors.points), toList(m_factors.meanItem), toList(m_factors.meanReader));
    }

private:
    VectorXd factorsOf(const PrefixKey& prefix) const
    {
        constexpr double negligible = 1e-4;
        const auto holds = [](const MatrixXd& matrix, int column) {
            return column >= 0 && column < matrix.cols();
        };
        VectorXd sum = VectorXd::Zero(m_factors.meanItem.size());
        double weight = 1;
        for (auto step = prefix.rbegin(); step != prefix.rend() && weight > 0; ++step) {
            if (holds(m_factors.items, step->item)) {
                return sum + weight * m_factors.items.col(step->item);
            }
            const bool isLast = step + 1 == prefix.rend() || weight < negligible;
            const double own = isLast ? weight : weight * (1 - parentShare);
            if (holds(m_factors.points, step->point)) {
                sum += own * m_factors.points.col(step->point);
            } else {
                sum += own * m_factors.meanItem;
            }
            weight -= own;
        }
        return sum;
    }

    Factors m_factors;
};

/// The ratings of each reader, or of each item.
struct Observation {
    int other;
    double value;
};
using Observations = std::vector<std::vector<Observation>>;

VectorXd meanOfObserved(const MatrixXd& factors, const Observations& observed)
{
    VectorXd sum = VectorXd::Zero(factors.rows());
    double count = 0;
    for (Eigen::Index i = 0; i < factors.cols(); ++i) {
        if (!observed[i].empty()) {
            sum += factors.col(i);
            ++count;
        }
    }
    return sum / count;
}

/// Improves one side's factors with the other side's held fixed.
void improveSide(MatrixXd& side, const Observations& observed, const MatrixXd& fixed, double ridge,
                 const Progress& progress)
{
    const VectorXd centre = pullTowardsMean * meanOfObserved(side, observed);
    RidgeNnls problem(side.rows());
    for (Eigen::Index i = 0; i < side.cols() && !progress.isCancelled(); ++i) {
        problem.reset(ridge, centre);
        for (const Observation& observation : observed[i]) {
            problem.addRow(fixed.col(observation.other), observation.value);
        }
        problem.improve(side.col(i), 5);
    }
}

/// Works out the plot points' factors, and from them those of prefixes that were only passed through.
void fillUnrated(Factors& factors, const PrefixTree& tree, const Observations& byItem)
{
    factors.points = factors.meanItem.replicate(1, tree.points().size());
    VectorXd weights = VectorXd::Zero(tree.points().size());
    for (int item = 0; item < tree.items().size(); ++item) {
        const int point = tree.items()[item].point;
        if (const auto weight = double(byItem[item].size()); weight > 0) {
            weights[point] += weight;
            factors.points.col(point) +=
                weight / weights[point] * (factors.items.col(item) - factors.points.col(point));
        }
    }
    for (int item = 0; item < tree.items().size(); ++item) {
        const auto [parent, point] = tree.items()[item];
        if (byItem[item].empty()) {
            factors.items.col(item) = factors.points.col(point);
            if (parent != noIndex) {
                factors.items.col(item) +=
                    parentShare * (factors.items.col(parent) - factors.points.col(point));
            }
        }
    }
}

Result<Factors> factorise(const RatingSet& ratings, const Settings& settings, Seed seed, Progress& progress)
{
    const int rank = settings["rank"].toInt();
    const int iterations = settings["iterations"].toInt();
    Factors factors{.scale = scaleOf(ratings.rows, &Rating::value),
                    .ridge = settings["regularisation"].toDouble()};

    Observations byReader(size_t(ratings.players.names.size()));
    Observations byItem(size_t(ratings.items.items().size()));
    double mean = 0;
    for (const Rating& rating : ratings.rows) {
        const double value = innerRange * factors.scale.toUnit(rating.value);
        byReader[rating.player].push_back({rating.item, value});
        byItem[rating.item].push_back({rating.player, value});
        mean += value / double(ratings.rows.size());
    }

    Random random(seed);
    const auto draw = [&](const Observations& side) {
        MatrixXd matrix(rank, std::ssize(side));
        for (double& factor : matrix.reshaped()) {
            factor = std::sqrt(mean / rank) * random.uniform(0.5, 1.5);
        }
        return matrix;
    };
    MatrixXd readers = draw(byReader);
    factors.items = draw(byItem);
    for (int iteration = 0; iteration < iterations; ++iteration) {
        improveSide(factors.items, byItem, readers, factors.ridge, progress);
        improveSide(readers, byReader, factors.items, factors.ridge, progress);
        if (!progress.report(iteration + 1, iterations)) {
            return cancelled();
        }
    }
    factors.meanItem = meanOfObserved(factors.items, byItem);
    factors.meanReader = meanOfObserved(readers, byReader);
    fillUnrated(factors, ratings.items, byItem);
    return factors;
}

} // namespace

class NmfPlugin : public QObject, public StoryBackend {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_STORY_BACKEND_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::StoryBackend)

public:
    Result<std::unique_ptr<StoryModel>> train(const RatingSet& ratings, const Settings& settings, Seed seed,
                                              Progress& progress) const override
    {
        return factorise(ratings, settings, seed, progress)
            .map([](Factors factors) -> std::unique_ptr<StoryModel> {
                return std::make_unique<NmfModel>(std::move(factors));
            });
    }

    std::unique_ptr<StoryModel> load(const QByteArray& saved) const override
    {
        Factors factors;
        QList<double> items;
        QList<double> points;
        QList<double> meanItem;
        QList<double> meanReader;
        if (!unpack(saved, factors.scale.low, factors.scale.high, factors.ridge, items, points, meanItem,
                    meanReader) ||
            meanItem.isEmpty() || meanReader.size() != meanItem.size()) {
            return nullptr;
        }
        const auto toMatrix = [rank = meanItem.size()](const QList<double>& values) {
            return MatrixXd::Map(values.data(), rank, values.size() / rank);
        };
        factors.items = toMatrix(items);
        factors.points = toMatrix(points);
        factors.meanItem = toMatrix(meanItem);
        factors.meanReader = toMatrix(meanReader);
        return std::make_unique<NmfModel>(std::move(factors));
    }
};

} // namespace plotloom::nmf

#include "nmf_plugin.moc"
