#include "model/core/name_table.h"
#include "model/story/layered/layers.h"
#include "model/story/layout.h"

#include "model/core/backend_failure.h"

#include <numeric>
#include <ranges>

namespace plotloom::layered {
namespace {

constexpr double waypointWidth = 16;
/// A slight pull to the middle, without which a long book drifts sideways.
constexpr double gravity = 0.1;
constexpr int relaxations = 100;
constexpr int straightenings = 6;
constexpr size_t longestBand = 256;
constexpr size_t shortestBand = 16;

double widthOf(const Layers& layers, int node)
{
    return layers.isCard(node) ? layoutStep.x() : waypointWidth;
}

/// The most of these waypoints that can stand right below the waypoints that they continue, which those whose
/// links cross cannot both do: a longest rising subsequence.
Nodes straightWaypoints(const Layers& layers, const Nodes& row, const std::vector<int>& place)
{
    const auto placeAbove = [&](int node) { return place[layers.above[node].front()]; };
    Nodes lastOfLength;
    Nodes before(row.size(), noIndex);
    for (const int node : row) {
        if (layers.isCard(node) || layers.isCard(layers.above[node].front())) {
            continue;
        }
        const auto found = std::ranges::lower_bound(lastOfLength, placeAbove(node), {}, placeAbove);
        before[place[node]] = found == lastOfLength.begin() ? noIndex : *std::prev(found);
        if (found == lastOfLength.end()) {
            lastOfLength.push_back(node);
        } else {
            *found = node;
        }
    }
    Nodes straight;
    for (int node = lastOfLength.empty() ? noIndex : lastOfLength.back(); node != noIndex;
         node = before[place[node]]) {
        straight.push_back(node);
    }
    return straight;
}

/// Places blocks: a card, or waypoints that stand in one vertical line.
class Placer {
public:
    /// No block reaches from one band of so many rows into the next.
    Placer(const Layers& layers, const Order& order, size_t band)
        : m_layers(layers), m_blockOf(size_t(layers.size()), noIndex)
    {
        std::vector<int> place(m_blockOf.size());
        for (size_t number = 0; const Nodes& row : order) {
            for (int next = 0; const int node : row) {
                place[node] = next++;
            }
            for (const int node : number++ % band == 0 ? Nodes() : straightWaypoints(layers, row, place)) {
                m_blockOf[node] = m_blockOf[layers.above[node].front()];
            }
            addRow(row);
        }
        m_toLeft = reversed(m_toRight);
        m_leftToRight = StoryGraph(m_toRight, {}, {}).withoutLoops().order;
        spread();
    }

    double width() const { return std::ranges::max(m_x) - std::ranges::min(m_x); }

    std::vector<double> run()
    {
        for (int round = 0; round < relaxations; ++round) {
            stopIfCancelled();
            relax(round % 2 == 0);
            spread();
        }
        std::ranges::for_each(m_x, [](double& x) { x = std::floor(x + 1e-3); });
        for (int round = 0; round < straightenings; ++round) {
            std::for_each(m_leftToRight.begin(), m_leftToRight.end(), [&](int block) { straighten(block); });
            std::for_each(m_leftToRight.rbegin(), m_leftToRight.rend(),
                          [&](int block) { straighten(block); });
        }
        std::vector<double> columns;
        for (const int block : m_blockOf) {
            columns.push_back(m_x[block]);
        }
        return columns;
    }

private:
    void addRow(const Nodes& row)
    {
        int left = noIndex;
        for (const int node : row) {
            int& block = m_blockOf[node];
            if (block == noIndex) {
                block = int(m_x.size());
                m_x.push_back(0);
                m_width.push_back(widthOf(m_layers, node));
                m_toRight.emplace_back();
                m_linked.emplace_back();
                for (const int upper : m_layers.above[node]) {
                    // A link from card to card counts double, so that it is the long links that bend.
                    const size_t weight = m_layers.isCard(node) && m_layers.isCard(upper) ? 2 : 1;
                    m_linked[block].insert(m_linked[block].end(), weight, m_blockOf[upper]);
                    Nodes& ofUpper = m_linked[m_blockOf[upper]];
                    ofUpper.insert(ofUpper.end(), weight, block);
                }
            }
            if (left != noIndex && (m_toRight[left].empty() || m_toRight[left].back() != block)) {
                m_toRight[left].push_back(block);
            }
            left = block;
        }
    }

    double leftLimit(int block, const std::vector<double>& x) const
    {
        double limit = -std::numeric_limits<double>::infinity();
        for (const int other : m_toLeft[block]) {
            limit = std::max(limit, x[other] + (m_width[other] + m_width[block]) / 2);
        }
        return limit;
    }

    double rightLimit(int block, const std::vector<double>& x) const
    {
        double limit = std::numeric_limits<double>::infinity();
        for (const int other : m_toRight[block]) {
            limit = std::min(limit, x[other] - (m_width[other] + m_width[block]) / 2);
        }
        return limit;
    }

    /// Moves each block to the mean of those that it is linked to, whatever stands there.
    void relax(bool isDownwards)
    {
        for (size_t i = 0; i < m_x.size(); ++i) {
            const size_t block = isDownwards ? i : m_x.size() - 1 - i;
            double sum = 0;
            for (const int other : m_linked[block]) {
                sum += m_x[other];
            }
            m_x[block] = sum / (double(m_linked[block].size()) + gravity);
        }
    }

    /// Pushing blocks to the right makes room for all, and so does pushing them left. So does the mean.
    void spread()
    {
        std::vector<double> pushedRight = m_x;
        for (const int block : m_leftToRight) {
            pushedRight[block] = std::max(pushedRight[block], leftLimit(block, pushedRight));
        }
        for (const int block : std::views::reverse(m_leftToRight)) {
            m_x[block] = std::min(m_x[block], rightLimit(block, m_x));
        }
        std::ranges::transform(m_x, pushedRight, m_x.begin(), [](double a, double b) { return (a + b) / 2; });
    }

    /// Lines a block up with the middle one of those that it is linked to, as far as there is room.
    void straighten(int block)
    {
        Nodes& linked = m_linked[block];
        if (linked.empty()) {
            return;
        }
        std::ranges::sort(linked, {}, [&](int other) { return m_x[other]; });
        const double low = m_x[linked[(linked.size() - 1) / 2]];
        const double high = m_x[linked[linked.size() / 2]];
        const double nearer = m_x[block] - low < high - m_x[block] ? low : high;
        // A fork looks best centred, and a line with one bend rather than two.
        const double wanted = m_width[block] == waypointWidth || high - low < layoutStep.x()
                                  ? nearer
                                  : std::floor((low + high) / 2);
        m_x[block] = std::min(std::max(wanted, leftLimit(block, m_x)), rightLimit(block, m_x));
    }

    const Layers& m_layers;
    std::vector<int> m_blockOf;
    // Of each block. Blocks are numbered from the top down.
    std::vector<double> m_x;
    std::vector<double> m_width;
    StoryGraph::Links m_linked;
    StoryGraph::Links m_toLeft;
    StoryGraph::Links m_toRight;
    Nodes m_leftToRight;
};

} // namespace

std::vector<double> assignColumns(const Layers& layers, const Order& order)
{
    // Straight lines that overlap in height push each other ever further aside, like stairs. Where that makes
    // a long book far wider than its rows need, the lines may bend now and then.
    double widest = 0;
    for (const Nodes& row : order) {
        const auto addWidth = [&](double sum, int node) { return sum + widthOf(layers, node); };
        widest = std::max(widest, std::accumulate(row.begin(), row.end(), 0.0, addWidth));
    }
    for (size_t band = std::min(order.size(), longestBand);; band /= 2) {
        Placer placer(layers, order, band);
        if (band < 2 * shortestBand || placer.width() <= 2 * widest) {
            return placer.run();
        }
    }
}

} // namespace plotloom::layered
