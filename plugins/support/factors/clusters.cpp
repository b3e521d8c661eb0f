#include "plugins/support/factors/clusters.h"

#include <numeric>

namespace plotloom::factors {
namespace {

/// More columns than this move the centres too little to be worth their time.
constexpr size_t mostColumns = 2000;
constexpr int attempts = 5;
constexpr int passes = 20;

struct Clustering {
    std::vector<int> clusterOf;
    double cost = std::numeric_limits<double>::infinity();
};

/// Each next centre is drawn by its squared distance from the earlier ones (k-means++).
Matrix spreadCentres(const Matrix& points, int count, Random& random)
{
    Matrix centres(points.rows(), count);
    std::vector<double> distances(size_t(points.cols()), std::numeric_limits<double>::infinity());
    Index next = random.below(points.cols());
    for (int k = 0; k < count; ++k) {
        centres.col(k) = points.col(next);
        for (Index i = 0; i < points.cols(); ++i) {
            distances[i] = std::min(distances[i], (points.col(i) - centres.col(k)).squaredNorm());
        }
        double left = random.uniform(0, std::reduce(distances.begin(), distances.end()));
        for (next = 0; next + 1 < points.cols() && left > distances[next]; ++next) {
            left -= distances[next];
        }
    }
    return centres;
}

/// Moves each centre that has members to their mean, and gives the number of members of each.
std::vector<int> average(const Matrix& points, const std::vector<int>& clusterOf, Matrix& centres)
{
    std::vector<int> sizes(size_t(centres.cols()));
    for (Index i = 0; i < points.cols(); ++i) {
        auto centre = centres.col(clusterOf[i]);
        centre += (points.col(i) - centre) / ++sizes[clusterOf[i]];
    }
    return sizes;
}

Clustering cluster(const Matrix& points, int count, Random& random)
{
    Matrix centres = spreadCentres(points, count, random);
    Clustering result{std::vector<int>(size_t(points.cols()))};
    for (int pass = 0; pass < passes; ++pass) {
        result.cost = 0;
        for (Index i = 0; i < points.cols(); ++i) {
            double nearest = std::numeric_limits<double>::infinity();
            for (int k = 0; k < count; ++k) {
                if (const double distance = (points.col(i) - centres.col(k)).squaredNorm();
                    distance < nearest) {
                    nearest = distance;
                    result.clusterOf[i] = k;
                }
            }
            result.cost += nearest;
        }
        average(points, result.clusterOf, centres);
    }
    return result;
}

} // namespace

Matrix clusterCentres(const Matrix& columns, const Matrix& metric, int count, Random& random)
{
    std::vector<int> order(size_t(columns.cols()));
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    Matrix sample(columns.rows(), Index(std::min(order.size(), mostColumns)));
    for (Index i = 0; i < sample.cols(); ++i) {
        sample.col(i) = columns.col(order[i]);
    }
    const Matrix points = Matrix(choleskyOf(metric).transpose()).lazyProduct(sample);
    Clustering best;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (Clustering tried = cluster(points, count, random); attempt == 0 || tried.cost < best.cost) {
            best = std::move(tried);
        }
    }

    Matrix centres = Matrix::Zero(columns.rows(), count);
    std::vector<int> sizes = average(sample, best.clusterOf, centres);
    Matrix sorted(columns.rows(), count - std::ranges::count(sizes, 0));
    for (Index k = 0; k < sorted.cols(); ++k) {
        const auto largest = std::ranges::max_element(sizes);
        sorted.col(k) = centres.col(largest - sizes.begin());
        *largest = 0;
    }
    return sorted;
}

void findTypes(Factors& factors, const Matrix& readers, int count, Random& random)
{
    // A mixture has to match a reader's leading 1 above all, which makes its shares add up to 1.
    constexpr double weightOfSum = 10;
    const PrefixFactors& prefixes = factors.prefixes;
    const Index free = readers.rows();
    // About the mean prefix: a reader who rates everything higher is no other type for that.
    Matrix spread = prefixes.columns.block(1, 0, free, prefixes.pointCount);
    Vector mean = Vector::Zero(free);
    for (Index i = 0; i < spread.cols(); ++i) {
        mean += spread.col(i) / double(spread.cols());
    }
    spread.colwise() -= mean;
    Matrix metric = spread.lazyProduct(spread.transpose());
    metric /= std::max(metric.trace(), 1e-12);
    metric.diagonal().array() += 1e-9;

    const Matrix centres = clusterCentres(readers, metric, count, random);
    factors.types.setOnes(free + 1, centres.cols());
    factors.types.bottomRows(free) = centres;
    factors.metric.setZero(free + 1, free + 1);
    factors.metric(0, 0) = weightOfSum;
    factors.metric.bottomRightCorner(free, free) = metric;
}

} // namespace plotloom::factors
