#include "model/story/ending_chances.h"

#include <map>
#include <queue>
#include <ranges>
#include <set>

namespace plotloom {
namespace {

/// Where most choices lead back to the start, the chance of getting through in one go is too small for a
/// double.
using Real = long double;

struct Effort {
    qsizetype bypasses;
    qsizetype flowSteps;
};
/// Where links multiply fastest, readers also mix and leave fastest, so a little bypassing is tried first.
constexpr std::array efforts{Effort{50'000, 20'000'000}, Effort{1'000'000, 100'000'000}};
/// This many nodes can be taken out however they are linked.
constexpr size_t fewNodes = 250;

constexpr Real negligible = 1e-13L;

/// Finds how often a random walk is expected to visit each node, which for an ending is its chance.
///
/// Nodes are taken out, cheapest first, with links added to bypass them (Grassmann, Taksar and Heyman). This
/// never subtracts, so it stays accurate where a solver of linear equations would not. Should the links
/// multiply too far, readers flow through the rest until next to none are left.
class Walk {
public:
    explicit Walk(const StoryGraph& graph) : m_nodes(size_t(graph.size()))
    {
        const std::vector<int> toEnding = graph.stepsToEnding();
        for (int node = 0; node < graph.size(); ++node) {
            if (toEnding[node] == 0 || toEnding[node] == StoryGraph::unreachable) {
                m_nodes[node].stops = 1;
                continue;
            }
            for (const int next : graph.successors(node)) {
                link(node, next, 1 / Real(graph.successors(node).size()));
            }
        }
        for (const int start : graph.starts()) {
            m_nodes[start].arriving += 1 / Real(graph.starts().size());
        }
    }

    bool solve(Effort effort)
    {
        const std::vector<int> takenOut = takeOutCheapNodes(effort.bypasses);
        if (!flowThroughRest(effort.flowSteps)) {
            return false;
        }
        for (const int index : std::views::reverse(takenOut)) {
            Node& node = m_nodes[index];
            for (const auto& [from, visitsForEach] : node.fedBy) {
                node.visits += m_nodes[from].visits * visitsForEach;
            }
        }
        return true;
    }

    double visits(int node) const { return double(m_nodes[node].visits); }

private:
    using Shares = std::vector<std::pair<int, Real>>;

    struct Node {
        std::map<int, Real> to; ///< Never to itself: that is the chance which is left over.
        std::set<int> from;
        Real stops = 0;
        Real arriving = 0;
        Real visits = 0;
        bool isTakenOut = false;
        Shares fedBy; ///< The links that led here when it was taken out.

        qsizetype cost() const { return std::ssize(to) * std::ssize(from); }

        Real leaves() const
        {
            Real sum = stops;
            for (const auto& [next, chance] : to) {
                sum += chance;
            }
            return sum;
        }
    };

    void link(int from, int to, Real chance)
    {
        if (from == to) {
            return;
        }
        const auto [entry, isNew] = m_nodes[from].to.try_emplace(to, 0);
        entry->second += chance;
        if (isNew) {
            m_nodes[to].from.insert(from);
        }
    }

    template <typename Links>
    void passOn(Node& node, const Links& links, Real leaves)
    {
        const Real visits = std::exchange(node.arriving, 0) / leaves;
        node.visits += visits;
        for (const auto& [next, chance] : links) {
            m_nodes[next].arriving += visits * chance;
        }
    }

    void takeOut(int index)
    {
        Node& node = m_nodes[index];
        const Real leaves = node.leaves();
        passOn(node, node.to, leaves);
        for (const int from : node.from) {
            const Real share = m_nodes[from].to.extract(index).mapped() / leaves;
            node.fedBy.emplace_back(from, share);
            m_nodes[from].stops += share * node.stops;
            for (const auto& [next, chance] : node.to) {
                link(from, next, share * chance);
            }
        }
        for (const auto& [next, chance] : node.to) {
            m_nodes[next].from.erase(index);
        }
        node.isTakenOut = true;
    }

    std::vector<int> takeOutCheapNodes(qsizetype mostBypasses)
    {
        using Entry = std::pair<qsizetype, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        const auto enqueue = [&](int index) { queue.emplace(m_nodes[index].cost(), index); };
        for (int index = 0; index < std::ssize(m_nodes); ++index) {
            enqueue(index);
        }
        std::vector<int> takenOut;
        for (qsizetype bypasses = 0; !queue.empty();) {
            const auto [cost, index] = queue.top();
            queue.pop();
            Node& node = m_nodes[index];
            if (node.isTakenOut || cost != node.cost()) {
                continue;
            }
            if (bypasses + cost > mostBypasses && m_nodes.size() - takenOut.size() > fewNodes) {
                break;
            }
            takeOut(index);
            takenOut.push_back(index);
            bypasses += cost;
            std::ranges::for_each(std::exchange(node.from, {}), enqueue);
            for (const auto& [next, chance] : std::exchange(node.to, {})) {
                enqueue(next);
            }
        }
        return takenOut;
    }

    bool flowThroughRest(qsizetype mostSteps)
    {
        std::vector<std::tuple<Node*, Shares, Real>> rest;
        for (Node& node : m_nodes) {
            if (!node.isTakenOut) {
                rest.emplace_back(&node, Shares(node.to.begin(), node.to.end()), node.leaves());
            }
        }
        for (qsizetype steps = 0; steps < mostSteps;) {
            Real moved = 0;
            for (const auto& [node, links, leaves] : rest) {
                moved += node->arriving;
                passOn(*node, links, leaves);
                steps += 1 + std::ssize(links);
            }
            if (moved < negligible) {
                return true;
            }
        }
        return false;
    }

    std::vector<Node> m_nodes;
};

} // namespace

std::optional<std::vector<double>> endingChances(const StoryGraph& graph)
{
    for (const Effort effort : efforts) {
        if (Walk walk(graph); walk.solve(effort)) {
            std::vector<double> chances;
            for (const int ending : graph.endings()) {
                chances.push_back(walk.visits(ending));
            }
            const bool isInRange =
                std::ranges::all_of(chances, [](double chance) { return std::isfinite(chance); });
            return isInRange ? std::optional(chances) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace plotloom
