#include "plugins/formats/pdf/page_layout.h"

#include <algorithm>
#include <optional>

namespace plotloom::pdf {
namespace {

constexpr int mostSplits = 3;
constexpr int guttersTried = 100;
constexpr qsizetype fewestColumnLines = 3;

QRectF boundsOf(const QList<Row>& runs)
{
    QRectF bounds;
    for (const Row& run : runs) {
        bounds |= run.box;
    }
    return bounds;
}

/// Running text, unlike the cell of a table, fills much of its column.
bool isRunningText(const Row& run, const QRectF& bounds)
{
    return run.words.size() >= 4 && run.box.width() > bounds.width() / 5;
}

bool crosses(const Row& run, double gutter)
{
    return run.box.left() < gutter && run.box.right() > gutter;
}

/// A vertical line with running text on both sides, which as few runs as possible cross.
std::optional<double> findGutter(const QList<Row>& runs, const QRectF& bounds)
{
    std::optional<double> best;
    qsizetype fewestCrossing = runs.size();
    for (int step = guttersTried / 4; step <= guttersTried * 3 / 4; ++step) {
        const double x = bounds.left() + bounds.width() * step / guttersTried;
        qsizetype left = 0;
        qsizetype right = 0;
        qsizetype crossing = 0;
        for (const Row& run : runs) {
            if (crosses(run, x)) {
                ++crossing;
            } else if (isRunningText(run, bounds)) {
                ++(run.box.left() < x ? left : right);
            }
        }
        if (std::min(left, right) >= fewestColumnLines && crossing < fewestCrossing) {
            fewestCrossing = crossing;
            best = x;
        }
    }
    return best;
}

QList<Row> joinedIntoRows(const QList<Row>& runs, const QRectF& column)
{
    QList<Row> rows;
    double middle = 0;
    double height = 0;
    for (const Row& run : runs) {
        if (rows.isEmpty() || run.box.center().y() - middle > std::min(height, run.box.height()) * 0.45) {
            rows += Row{.column = column};
            middle = run.box.center().y();
            height = run.box.height();
        }
        rows.last().words += run.words;
        rows.last().words.last().hasSpaceAfter = true;
        rows.last().box |= run.box;
    }
    for (Row& row : rows) {
        std::ranges::stable_sort(row.words, {}, [](const Word& word) { return word.box.left(); });
    }
    return rows;
}

QList<Row> ordered(const QList<Row>& runs, int splits);

/// Runs of which none crosses the gutter.
QList<Row> orderedBand(const QList<Row>& band, double gutter, const QRectF& bounds, int splits)
{
    QList<Row> left;
    QList<Row> right;
    for (const Row& run : band) {
        (run.box.left() < gutter ? left : right) += run;
    }
    const auto lines = [&](const QList<Row>& side) {
        return std::ranges::count_if(side, [&](const Row& run) { return isRunningText(run, bounds); });
    };
    return lines(left) < 2 || lines(right) < 2 ? joinedIntoRows(band, bounds)
                                               : ordered(left, splits + 1) + ordered(right, splits + 1);
}

/// `runs` are sorted from top to bottom.
QList<Row> ordered(const QList<Row>& runs, int splits)
{
    const QRectF bounds = boundsOf(runs);
    const auto gutter = splits < mostSplits ? findGutter(runs, bounds) : std::nullopt;
    if (!gutter) {
        return joinedIntoRows(runs, bounds);
    }
    QList<Row> rows;
    for (auto start = runs.begin(); start != runs.end();) {
        const bool isWide = crosses(*start, *gutter);
        const auto end =
            std::find_if(start, runs.end(), [&](const Row& run) { return crosses(run, *gutter) != isWide; });
        const QList<Row> band(start, end);
        rows += isWide ? joinedIntoRows(band, bounds) : orderedBand(band, *gutter, bounds, splits);
        start = end;
    }
    return rows;
}

/// How many runs at the start of a range stand in a row apart from the rest, as a header or a footer does.
template <typename Iterator>
qsizetype marginRuns(const Iterator& first, const Iterator& last)
{
    const auto offset = [&](const Row& run) {
        return std::abs(run.box.center().y() - first->box.center().y());
    };
    const auto rest =
        std::find_if(first, last, [&](const Row& run) { return offset(run) > first->box.height() / 2; });
    return rest != last && offset(*rest) > 1.9 * std::max(first->box.height(), rest->box.height())
               ? rest - first
               : 0;
}

} // namespace

QList<Row> inReadingOrder(QList<Row> runs)
{
    std::ranges::stable_sort(runs, {}, [](const Row& run) { return run.box.center().y(); });
    const qsizetype header = marginRuns(runs.cbegin(), runs.cend());
    const qsizetype footer = marginRuns(runs.crbegin(), runs.crend() - header);
    const QRectF bounds = boundsOf(runs);
    return joinedIntoRows(runs.first(header), bounds) +
           ordered(runs.sliced(header, runs.size() - header - footer), 0) +
           joinedIntoRows(runs.last(footer), bounds);
}

} // namespace plotloom::pdf
