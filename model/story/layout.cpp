#include "model/story/layout.h"

#include "model/story/story_graph.h"

namespace plotloom {
namespace {

using Nodes = StoryGraph::Nodes;
using Links = StoryGraph::Links;
using Rows = std::vector<Nodes>;

constexpr int sweeps = 8;

Rows assignRows(const StoryGraph::Acyclic& graph, const Links& predecessors)
{
    std::vector<size_t> rowOf(graph.order.size());
    Rows rows;
    Nodes loose;
    for (const int node : graph.order) {
        if (graph.successors[node].empty() && predecessors[node].empty()) {
            loose.push_back(node);
            continue;
        }
        for (const int next : graph.successors[node]) {
            rowOf[next] = std::max(rowOf[next], rowOf[node] + 1);
        }
        rows.resize(std::max(rows.size(), rowOf[node] + 1));
        rows[rowOf[node]].push_back(node);
    }
    // The depth-first order runs against the order in which choices are written.
    for (Nodes& row : rows) {
        std::ranges::reverse(row);
    }
    // Passages without links form a block at the bottom rather than one endless row.
    std::ranges::sort(loose);
    const size_t perRow = std::max(size_t(6), size_t(std::sqrt(double(loose.size()))));
    for (size_t i = 0; i < loose.size(); ++i) {
        if (i % perRow == 0) {
            rows.emplace_back();
        }
        rows.back().push_back(loose[i]);
    }
    return rows;
}

/// Moves a row's nodes as near to the mean column of their neighbours as they can be, by least squares,
/// while keeping one column apart: nodes that would collide are pooled and centred together.
void alignRow(Nodes& row, const Links& neighbours, std::vector<double>& column)
{
    for (const int node : row) {
        double sum = 0;
        for (const int neighbour : neighbours[node]) {
            sum += column[neighbour];
        }
        column[node] = neighbours[node].empty() ? column[node] : sum / double(neighbours[node].size());
    }
    std::ranges::stable_sort(row, {}, [&](int node) { return column[node]; });

    struct Pool {
        double offsetSum;
        int size;
        double offset() const { return offsetSum / size; }
    };
    std::vector<Pool> pools;
    for (int place = 0; place < std::ssize(row); ++place) {
        Pool pool{column[row[place]] - place, 1};
        for (; !pools.empty() && pools.back().offset() > pool.offset(); pools.pop_back()) {
            pool = {pool.offsetSum + pools.back().offsetSum, pool.size + pools.back().size};
        }
        pools.push_back(pool);
    }
    int place = 0;
    for (const Pool& pool : pools) {
        for (int i = 0; i < pool.size; ++i, ++place) {
            column[row[place]] = pool.offset() + place;
        }
    }
}

} // namespace

QList<QPointF> layeredLayout(const Book& book)
{
    const StoryGraph::Acyclic graph = StoryGraph(book).withoutLoops();
    const Links predecessors = reversed(graph.successors);
    Rows rows = assignRows(graph, predecessors);

    std::vector<double> column(graph.order.size());
    for (const Nodes& row : rows) {
        for (int place = 0; place < std::ssize(row); ++place) {
            column[row[place]] = place - double(row.size() - 1) / 2;
        }
    }
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        std::for_each(rows.begin(), rows.end(), [&](Nodes& row) { alignRow(row, predecessors, column); });
        std::for_each(rows.rbegin(), rows.rend(),
                      [&](Nodes& row) { alignRow(row, graph.successors, column); });
    }
    std::ranges::for_each(rows, [&](Nodes& row) { alignRow(row, predecessors, column); });

    QList<QPointF> positions(book.passages.size());
    const double leftmost = column.empty() ? 0 : std::ranges::min(column);
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (const int node : rows[row]) {
            positions[node] = {std::round((column[node] - leftmost) * layoutStep.x()), row * layoutStep.y()};
        }
    }
    return positions;
}

Book laidOut(Book book, const QList<PassageId>& only)
{
    const QList<QPointF> positions = layeredLayout(book);
    for (qsizetype i = 0; i < positions.size(); ++i) {
        if (only.isEmpty() || only.contains(book.passages[i].id)) {
            book.passages[i].position = positions[i];
        }
    }
    return book;
}

void placeUnplaced(Book& book)
{
    Book unplaced{.starts = book.starts};
    double top = 0;
    for (const Passage& passage : std::as_const(book.passages)) {
        if (passage.position) {
            top = std::max(top, passage.position->y() + layoutStep.y());
        } else {
            unplaced.passages += passage;
        }
    }
    const QList<QPointF> positions = layeredLayout(unplaced);
    for (qsizetype i = 0; i < positions.size(); ++i) {
        book.passages[book.indexOf(unplaced.passages.at(i).id)].position = positions[i] + QPointF(0, top);
    }
}

QPointF freeSpotBelow(const Book& book, const Passage& passage)
{
    const QPointF below = passage.position.value_or(QPointF()) + QPointF(0, layoutStep.y());
    for (int attempt = 0;; ++attempt) {
        const int columns = (attempt + 1) / 2 * (attempt % 2 == 0 ? -1 : 1);
        const QPointF spot = below + QPointF(columns * layoutStep.x(), 0);
        const bool isTaken = std::ranges::any_of(book.passages, [&](const Passage& other) {
            const QPointF apart = other.position.value_or(QPointF()) - spot;
            return std::abs(apart.x()) < layoutStep.x() && std::abs(apart.y()) < layoutStep.y();
        });
        if (!isTaken) {
            return spot;
        }
    }
}

} // namespace plotloom
