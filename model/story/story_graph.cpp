#include "model/story/story_graph.h"

#include "model/core/name_table.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/depth_first_search.hpp>
#include <boost/graph/strong_components.hpp>

namespace plotloom {
namespace {

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS>;

/// Adds one last vertex that leads to the sources, so that one search covers them all.
Graph withRoot(const StoryGraph::Links& links, const StoryGraph::Nodes& sources)
{
    Graph graph(links.size() + 1);
    for (size_t from = 0; from <= links.size(); ++from) {
        for (const int to : from < links.size() ? links[from] : sources) {
            boost::add_edge(from, size_t(to), graph);
        }
    }
    return graph;
}

std::vector<int> stepsFrom(const StoryGraph::Links& links, const StoryGraph::Nodes& sources)
{
    // The root stands at -1, which puts the sources at 0.
    std::vector<int> steps(links.size() + 1, StoryGraph::unreachable);
    const auto record = boost::record_distances(steps.data(), boost::on_tree_edge());
    boost::breadth_first_search(withRoot(links, sources), links.size(),
                                boost::visitor(boost::make_bfs_visitor(record)));
    steps.pop_back();
    return steps;
}

} // namespace

StoryGraph::StoryGraph(const Book& book) : m_successors(book.passages.size())
{
    std::vector<int> lastLinkedFrom(m_successors.size(), noIndex);
    for (int node = 0; node < size(); ++node) {
        for (const Choice& choice : book.passages[node].choices) {
            const int to = book.indexOf(choice.to);
            if (to != noIndex && std::exchange(lastLinkedFrom[to], node) != node) {
                m_successors[node].push_back(to);
            }
        }
        if (book.passages[node].isEnding()) {
            m_endings.push_back(node);
        }
    }
    for (const PassageId start : book.starts) {
        if (const int node = book.indexOf(start); node != noIndex) {
            m_starts.push_back(node);
        }
    }
}

StoryGraph::StoryGraph(Links successors, Nodes starts, Nodes endings)
    : m_successors(std::move(successors)), m_starts(std::move(starts)), m_endings(std::move(endings))
{
}

qsizetype StoryGraph::linkCount() const
{
    qsizetype count = 0;
    for (const Nodes& nodes : m_successors) {
        count += std::ssize(nodes);
    }
    return count;
}

std::vector<int> StoryGraph::stepsFromStart() const
{
    return stepsFrom(m_successors, m_starts);
}

std::vector<int> StoryGraph::stepsToEnding() const
{
    return stepsFrom(reversed(m_successors), m_endings);
}

StoryGraph::Acyclic StoryGraph::withoutLoops() const
{
    const size_t root = m_successors.size();
    std::vector<int> finished(root + 1);
    int clock = 0;
    const auto stamp = boost::stamp_times(finished.data(), clock, boost::on_finish_vertex());
    boost::depth_first_search(withRoot(m_successors, m_starts),
                              boost::visitor(boost::make_dfs_visitor(stamp)).root_vertex(root));

    // Only a link that closes a loop leads to a node that finishes no earlier.
    Acyclic acyclic{m_successors, Nodes(root)};
    for (int node = 0; node < size(); ++node) {
        std::erase_if(acyclic.successors[node], [&](int to) { return finished[to] >= finished[node]; });
        acyclic.order[node] = node;
    }
    std::ranges::sort(acyclic.order, std::greater(), [&](int node) { return finished[node]; });
    return acyclic;
}

StoryGraph::Groups StoryGraph::groups() const
{
    // Boost numbers the groups against the direction of the links. The added root, alone, comes last.
    std::vector<int> numbers(m_successors.size() + 1);
    const int count = boost::strong_components(withRoot(m_successors, {}), numbers.data()) - 1;
    Groups groups{std::vector<Nodes>(size_t(count))};
    for (int node = 0; node < size(); ++node) {
        groups.groupOf.push_back(count - 1 - numbers[node]);
        groups.members[groups.groupOf.back()].push_back(node);
    }
    return groups;
}

bool StoryGraph::isLoop(const Nodes& group) const
{
    return group.size() > 1 || std::ranges::count(m_successors[group.front()], group.front()) > 0;
}

StoryGraph::Nodes StoryGraph::shortestWayTo(const Nodes& targets) const
{
    const std::vector<int> steps = stepsFrom(reversed(m_successors), targets);
    const auto nearest = [&](const Nodes& nodes) {
        // As an unsigned number, `unreachable` is the farthest.
        return std::ranges::min(nodes, {}, [&](int node) { return unsigned(steps[node]); });
    };
    if (m_starts.empty() || steps[nearest(m_starts)] == unreachable) {
        return {};
    }
    Nodes way{nearest(m_starts)};
    while (steps[way.back()] > 0) {
        way.push_back(nearest(m_successors[way.back()]));
    }
    return way;
}

StoryGraph::Links reversed(const StoryGraph::Links& links)
{
    StoryGraph::Links back(links.size());
    for (size_t from = 0; from < links.size(); ++from) {
        for (const int to : links[from]) {
            back[to].push_back(int(from));
        }
    }
    return back;
}

} // namespace plotloom
