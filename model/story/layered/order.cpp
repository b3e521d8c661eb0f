#include "model/core/random.h"
#include "model/story/layered/layers.h"

#include "model/core/backend_failure.h"

#include <numeric>
#include <span>

namespace plotloom::layered {
namespace {

using Links = StoryGraph::Links;

constexpr int patience = 6;
constexpr int mostSwapPasses = 8;
/// Two hubs side by side are left to the sorting.
constexpr size_t mostPairsCompared = 40'000;

/// Sorts rows by the middle of their neighbours, down and up in turn, and swaps neighbours in a row where
/// that uncrosses links. When that stalls it starts afresh from another walk of the graph.
class Orderer {
public:
    explicit Orderer(const Layers& layers)
        : m_layers(layers), m_place(size_t(layers.size())), m_key(m_place.size())
    {
    }

    Ordering run(int sweeps)
    {
        Order best;
        qint64 fewest = std::numeric_limits<qint64>::max();
        for (int attempt = 0; sweeps > 0 && fewest > 0; ++attempt) {
            startFromWalk(attempt);
            qint64 fewestOfAttempt = std::numeric_limits<qint64>::max();
            for (int sweep = 0, stalled = 0; stalled < patience && fewest > 0 && sweeps-- > 0; ++sweep) {
                stopIfCancelled();
                if (sweep > 0) {
                    sortRows((sweep + attempt) % 2 == 1);
                }
                swapNeighbours(sweep % 4 >= 2);
                const qint64 count = crossings();
                stalled = count < fewestOfAttempt ? 0 : stalled + 1;
                fewestOfAttempt = std::min(fewestOfAttempt, count);
                if (count < fewest) {
                    fewest = count;
                    best = m_order;
                }
            }
        }
        return {best, fewest};
    }

private:
    /// Depth first, which leaves a tree without crossings. Only the first walk keeps to the given order.
    void startFromWalk(int attempt)
    {
        m_order.assign(size_t(std::ranges::max(m_layers.rowOf)) + 1, {});
        std::vector<bool> isPlaced(m_place.size());
        Nodes open(size_t(m_layers.cards));
        std::iota(open.rbegin(), open.rend(), 0);
        open.push_back(attempt == 0 ? 0 : m_random.below(m_layers.cards));
        while (!open.empty()) {
            const int node = open.back();
            open.pop_back();
            if (isPlaced[node]) {
                continue;
            }
            isPlaced[node] = true;
            Nodes& row = m_order[m_layers.rowOf[node]];
            m_place[node] = int(row.size());
            row.push_back(node);
            for (const Links* links : {&m_layers.above, &m_layers.below}) {
                const Nodes& next = (*links)[node];
                std::span added(open.insert(open.end(), next.rbegin(), next.rend()), next.size());
                if (attempt > 0) {
                    m_random.shuffle(added);
                }
            }
        }
    }

    void sortRows(bool isDownwards)
    {
        const Links& fixed = isDownwards ? m_layers.above : m_layers.below;
        Nodes movable;
        for (size_t i = 0; i < m_order.size(); ++i) {
            Nodes& row = m_order[isDownwards ? i : m_order.size() - 1 - i];
            movable.clear();
            for (const int node : row) {
                if (!fixed[node].empty()) {
                    const auto addPlace = [&](double sum, int other) { return sum + m_place[other]; };
                    m_key[node] = std::accumulate(fixed[node].begin(), fixed[node].end(), 0.0, addPlace) /
                                  double(fixed[node].size());
                    movable.push_back(node);
                }
            }
            std::ranges::sort(movable, {}, [&](int node) { return std::pair(m_key[node], m_place[node]); });
            // A node with no neighbour on that side keeps its place.
            auto next = movable.begin();
            for (int place = 0; int& node : row) {
                node = fixed[node].empty() ? node : *next++;
                m_place[node] = place++;
            }
        }
    }

    /// How many of the two nodes' links cross as they stand, and how many would if they swapped.
    std::pair<int, int> crossingsOf(int left, int right) const
    {
        std::pair<int, int> counts;
        for (const Links* links : {&m_layers.above, &m_layers.below}) {
            if ((*links)[left].size() * (*links)[right].size() > mostPairsCompared) {
                return {};
            }
            for (const int ofLeft : (*links)[left]) {
                for (const int ofRight : (*links)[right]) {
                    counts.first += int(m_place[ofLeft] > m_place[ofRight]);
                    counts.second += int(m_place[ofLeft] < m_place[ofRight]);
                }
            }
        }
        return counts;
    }

    /// Swapping on a tie moves a crossing along two links, to where it may come undone.
    bool swapInRow(Nodes& row, bool swapsTies)
    {
        bool hasGained = false;
        for (size_t place = 1; place < row.size(); ++place) {
            const auto [now, swapped] = crossingsOf(row[place - 1], row[place]);
            if (swapped < now || (swapsTies && now > 0 && swapped == now)) {
                std::swap(m_place[row[place - 1]], m_place[row[place]]);
                std::swap(row[place - 1], row[place]);
                hasGained = hasGained || swapped < now;
            }
        }
        return hasGained;
    }

    void swapNeighbours(bool swapsTies)
    {
        // Rows stand one further on here, so that each has two neighbours.
        std::vector<bool> isDue(m_order.size() + 2, true);
        for (int pass = 0; pass < mostSwapPasses; ++pass) {
            for (size_t row = 0; row < m_order.size(); ++row) {
                if (isDue[row + 1]) {
                    isDue[row + 1] = false;
                    if (swapInRow(m_order[row], swapsTies)) {
                        isDue[row] = isDue[row + 1] = isDue[row + 2] = true;
                    }
                }
            }
        }
    }

    /// With a Fenwick tree of where the links from further left end (Barth, Jünger and Mutzel).
    qint64 crossings() const
    {
        qint64 count = 0;
        std::vector<int> ends;
        for (size_t row = 0; row + 1 < m_order.size(); ++row) {
            const int width = int(m_order[row + 1].size());
            ends.assign(size_t(width) + 1, 0);
            for (const int node : m_order[row]) {
                for (const int lower : m_layers.below[node]) {
                    for (int i = width - m_place[lower] - 1; i > 0; i -= i & -i) {
                        count += ends[i];
                    }
                }
                for (const int lower : m_layers.below[node]) {
                    for (int i = width - m_place[lower]; i <= width; i += i & -i) {
                        ++ends[i];
                    }
                }
            }
        }
        return count;
    }

    const Layers& m_layers;
    Order m_order;
    std::vector<int> m_place;
    std::vector<double> m_key;
    Random m_random{1};
};

} // namespace

Ordering orderRows(const Layers& layers, int sweeps)
{
    return Orderer(layers).run(sweeps);
}

} // namespace plotloom::layered
