#include "plugins/support/factors/known_types.h"

namespace plotloom::factors {
namespace {

/// Gives every item a column of its own.
PrefixFactors withOwnColumns(const Matrix& points, const Matrix& items, double keep)
{
    PrefixFactors factors{.keep = keep, .pointCount = int(points.cols()) - 1};
    factors.columns.resize(points.rows(), points.cols() + items.cols());
    factors.columns.leftCols(points.cols()) = points;
    factors.columns.rightCols(items.cols()) = items;
    factors.doubts.setZero(factors.columns.cols());
    for (Index item = 0; item < items.cols(); ++item) {
        factors.ownColumns += int(points.cols() + item);
    }
    return factors;
}

void normaliseColumns(Matrix& matrix)
{
    for (Index i = 0; i < matrix.cols(); ++i) {
        Vector column = matrix.col(i);
        column.stableNormalize();
        matrix.col(i) = column;
    }
}

} // namespace

Result<PrefixFactors> styleFactors(const StoryData& data, double keep)
{
    if (data.styles.isEmpty()) {
        return failure("no-labels", {}, Tr::tr("No passage has a style label."),
                       Tr::tr("Import style labels, or give passages theirs in the Write workspace."));
    }
    const int count = int(data.labels.size());
    PrefixFactors labels{
        .keep = keep, .columns = Matrix::Zero(data.styles.size(), count + 1), .pointCount = count};
    for (int point = 0; point < count; ++point) {
        labels.columns.col(point) = Vector::Map(data.labels[point].data(), labels.size()).cwiseMax(0);
        labels.columns.col(count) += labels.columns.col(point) / count;
    }
    Matrix items = itemColumns(labels, data.ratings.items);
    normaliseColumns(items);
    normaliseColumns(labels.columns);
    return withOwnColumns(labels.columns, items, keep);
}

PrefixFactors tableFactors(const StoryData& data, Units units, double keep)
{
    const PrefixTree& tree = data.ratings.items;
    Matrix points(data.knownTypes.size(), tree.points().size() + 1);
    Matrix items(points.rows(), tree.items().size());
    for (int type = 0; type < points.rows(); ++type) {
        RatingSet own{.items = tree, .rows = data.typeRatings};
        own.rows.removeIf([&](const Rating& row) { return row.player != type; });
        const Observations byItem = Observations::byItem(own, units);
        Matrix given = Matrix::Zero(1, items.cols());
        for (int item = 0; item < byItem.size(); ++item) {
            for (const Observations::Entry& entry : byItem.of(item)) {
                given(0, item) += entry.value / double(byItem.of(item).size());
            }
        }
        const PrefixFactors filled = PrefixFactors::fromItems(given, byItem, tree, keep);
        points.row(type) = filled.columns.leftCols(points.cols());
        items.row(type) = itemColumns(filled, tree);
    }
    return withOwnColumns(points, items, keep);
}

Matrix itemColumns(const PrefixFactors& factors, const PrefixTree& tree)
{
    Matrix items(factors.size(), tree.items().size());
    for (int item = 0; item < items.cols(); ++item) {
        const auto [parent, point] = tree.items()[item];
        const int own = factors.ownColumn(item);
        items.col(item) = factors.columns.col(own == noIndex ? point : own);
        if (own == noIndex && parent != noIndex) {
            items.col(item) += factors.keep * (items.col(parent) - items.col(item));
        }
    }
    return items;
}

} // namespace plotloom::factors
