#include "model/story/layered/rows.h"

#include "model/core/backend_failure.h"
#include "model/core/name_table.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace plotloom::layered {
namespace {

/// In nodes and edges looked at.
constexpr qsizetype budget = 80'000'000;

/// Keeps a spanning tree of edges that are one row long. While some subtree would shorten more edges than it
/// stretches by moving away from its parent, it moves until another edge holds it, which joins the tree.
class Simplex {
public:
    Simplex(int nodes, std::vector<Edge> edges)
        : m_root(nodes), m_edges(std::move(edges)), m_row(size_t(nodes) + 1), m_pull(m_row.size()),
          m_holds(m_row.size(), {m_root, true}), m_isMoving(m_row.size())
    {
        m_row[m_root] = -1;
        std::ranges::stable_sort(m_edges, {}, &Edge::upper);
        for (const Edge& edge : m_edges) {
            if (slack(edge) < 0) {
                m_row[edge.lower] = m_row[edge.upper] + 1;
                m_holds[edge.lower].parent = edge.upper;
            }
            m_pull[edge.upper] += edge.weight;
            m_pull[edge.lower] -= edge.weight;
        }
    }

    std::vector<int> run()
    {
        // The limit also ends the rare run of moves by zero rows that would go round for ever.
        const qsizetype size = std::ssize(m_row) + std::ssize(m_edges);
        for (qsizetype left = std::min(4 * size, budget / size); left > 0; --left) {
            stopIfCancelled();
            const int subtree = keenestSubtree();
            if (subtree == noIndex) {
                break;
            }
            move(subtree);
        }
        m_row.pop_back();
        const int top = std::ranges::min(m_row);
        std::ranges::for_each(m_row, [top](int& row) { row -= top; });
        return m_row;
    }

private:
    struct Hold {
        int parent;
        bool isBelowParent;
    };

    int slack(const Edge& edge) const { return m_row[edge.lower] - m_row[edge.upper] - 1; }

    int keenestSubtree()
    {
        std::vector<int> children(m_row.size());
        for (int node = 0; node < m_root; ++node) {
            ++children[m_holds[node].parent];
        }
        std::vector<int> pull = m_pull;
        m_leavesFirst.clear();
        int keenest = noIndex;
        int bestGain = 0;
        for (int leaf = 0; leaf < m_root; ++leaf) {
            for (int node = leaf; node != m_root && children[node] == 0; node = m_holds[node].parent) {
                const auto [parent, isBelowParent] = m_holds[node];
                if (const int gain = isBelowParent ? pull[node] : -pull[node]; gain > bestGain) {
                    bestGain = gain;
                    keenest = node;
                }
                m_leavesFirst.push_back(node);
                pull[parent] += pull[node];
                --children[parent];
                children[node] = -1;
            }
        }
        return keenest;
    }

    void move(int subtree)
    {
        for (const int node : std::views::reverse(m_leavesFirst)) {
            m_isMoving[node] = int(node == subtree) | m_isMoving[m_holds[node].parent];
        }
        const int direction = m_holds[subtree].isBelowParent ? 1 : -1;
        Edge holder;
        int distance = std::numeric_limits<int>::max();
        for (const Edge& edge : m_edges) {
            if (m_isMoving[edge.upper] - m_isMoving[edge.lower] == direction && slack(edge) < distance) {
                distance = slack(edge);
                holder = edge;
            }
        }
        for (int node = 0; node < m_root; ++node) {
            m_row[node] += m_isMoving[node] * direction * distance;
        }
        // The subtree now hangs from the holder, so the way from there to its old top turns round.
        int node = direction > 0 ? holder.upper : holder.lower;
        Hold hold{direction > 0 ? holder.lower : holder.upper, direction < 0};
        while (hold.parent != subtree) {
            const Hold old = std::exchange(m_holds[node], hold);
            hold = {std::exchange(node, old.parent), !old.isBelowParent};
        }
    }

    int m_root; ///< An added node that holds those without an edge from above, but has no pull on them.
    std::vector<Edge> m_edges;
    std::vector<int> m_row;
    std::vector<int> m_pull; ///< What is gained by moving each node down a row.
    std::vector<Hold> m_holds;
    std::vector<int> m_isMoving;
    std::vector<int> m_leavesFirst;
};

} // namespace

std::vector<int> assignRows(int nodes, std::vector<Edge> edges)
{
    return Simplex(nodes, std::move(edges)).run();
}

} // namespace plotloom::layered
