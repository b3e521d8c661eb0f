#include "model/story/story_count.h"

#include "model/core/name_table.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace plotloom {
namespace {

using Nodes = StoryGraph::Nodes;
using Count = boost::multiprecision::cpp_int;

/// Counting paths without repeats is #P-complete, so inside loops they are walked one by one, this far.
constexpr qsizetype mostTriesInLoops = 3'000'000;

/// A path that meets no node twice never returns to a group that it has left. So groups are taken in order,
/// each passing on how many paths leave it, and the longest.
class Counter {
public:
    explicit Counter(const StoryGraph& graph)
        : m_graph(graph), m_groups(graph.groups()), m_entering(size_t(graph.size())),
          m_reaching(m_entering.size()), m_isOnPath(m_entering.size()),
          m_triesLeft(graph.size() + graph.linkCount() + mostTriesInLoops)
    {
    }

    /// Nothing if the loops hold too many paths.
    std::optional<StoryCount> run()
    {
        for (const int start : m_graph.starts()) {
            m_entering[start].count = 1;
        }
        bool hasLoops = false;
        for (const Nodes& group : m_groups.members) {
            for (const int node : group) {
                const Paths entering = std::exchange(m_entering[node], {});
                hasLoops = hasLoops || (entering.count != 0 && m_graph.isLoop(group));
                if (entering.count != 0 && !walkFrom(node, entering)) {
                    return std::nullopt;
                }
            }
            std::ranges::for_each(group, [&](int node) { leave(node); });
        }
        Paths stories;
        for (const int ending : m_graph.endings()) {
            stories.add(m_reaching[ending].count, m_reaching[ending].longest);
        }
        Nodes longest;
        for (int step = stories.longest.lastStep; step != noIndex; step = m_steps[step].before) {
            longest.push_back(m_steps[step].node);
        }
        std::ranges::reverse(longest);
        return StoryCount{QString::fromStdString(stories.count.str()), longest,
                          hasLoops ? LoopRule::NoRepeats : LoopRule::None};
    }

private:
    /// Paths share their beginnings: each is a step and the path before it.
    struct Step {
        int node;
        int before;
    };
    struct Path {
        int lastStep = noIndex;
        int length = 0;
    };
    struct Paths {
        Count count;
        Path longest;

        void add(const Count& more, Path path)
        {
            count += more;
            longest = path.length > longest.length ? path : longest;
        }
    };

    /// Follows every path from the node that stays in its group and meets no node twice.
    bool walkFrom(int first, const Paths& entering)
    {
        struct Frame {
            int node;
            Path path;
            size_t tried = 0;
        };
        std::vector<Frame> stack;
        const auto stepTo = [&](int node, Path before) {
            stack.push_back({node, {int(m_steps.size()), before.length + 1}});
            m_steps.push_back({node, before.lastStep});
            m_reaching[node].add(entering.count, stack.back().path);
            m_isOnPath[node] = true;
        };
        stepTo(first, entering.longest);
        while (!stack.empty() && --m_triesLeft >= 0) {
            Frame& frame = stack.back();
            const Nodes& successors = m_graph.successors(frame.node);
            if (frame.tried == successors.size()) {
                m_isOnPath[frame.node] = false;
                stack.pop_back();
            } else if (const int next = successors[frame.tried++];
                       m_groups.groupOf[next] == m_groups.groupOf[first] && !m_isOnPath[next]) {
                stepTo(next, frame.path);
            }
        }
        return stack.empty();
    }

    void leave(int node)
    {
        for (const int next : m_graph.successors(node)) {
            if (m_groups.groupOf[next] != m_groups.groupOf[node]) {
                m_entering[next].add(m_reaching[node].count, m_reaching[node].longest);
            }
        }
        if (!m_graph.successors(node).empty()) {
            m_reaching[node] = {}; // The numbers can be long.
        }
    }

    const StoryGraph& m_graph;
    StoryGraph::Groups m_groups;
    std::vector<Paths> m_entering; ///< From a start or another group, up to the node before.
    std::vector<Paths> m_reaching;
    std::vector<bool> m_isOnPath;
    std::vector<Step> m_steps;
    qsizetype m_triesLeft;
};

StoryGraph withoutTraps(const StoryGraph& graph)
{
    const std::vector<int> toEnding = graph.stepsToEnding();
    StoryGraph::Links links(toEnding.size());
    for (int node = 0; node < graph.size(); ++node) {
        std::ranges::copy_if(graph.successors(node), std::back_inserter(links[node]),
                             [&](int next) { return toEnding[next] != StoryGraph::unreachable; });
    }
    return {std::move(links), graph.starts(), graph.endings()};
}

} // namespace

StoryCount countStories(const StoryGraph& graph)
{
    const StoryGraph useful = withoutTraps(graph);
    if (const auto count = Counter(useful).run()) {
        return *count;
    }
    const StoryGraph acyclic(useful.withoutLoops().successors, graph.starts(), graph.endings());
    StoryCount count = Counter(acyclic).run().value();
    count.loops = LoopRule::Cut;
    return count;
}

} // namespace plotloom
