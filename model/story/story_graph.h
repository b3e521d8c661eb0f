#pragma once

#include "model/story/book.h"

#include <vector>

namespace plotloom {

/// A book's links without its text. Nodes are places in Book::passages; broken links are left out.
class StoryGraph {
public:
    using Nodes = std::vector<int>;
    /// For each node, those that it leads to, each once.
    using Links = std::vector<Nodes>;

    static constexpr int unreachable = -1;

    explicit StoryGraph(const Book& book);
    /// For nodes that stand for something else than passages.
    StoryGraph(Links successors, Nodes starts, Nodes endings);

    int size() const { return int(m_successors.size()); }
    qsizetype linkCount() const;
    const Nodes& starts() const { return m_starts; }
    const Nodes& endings() const { return m_endings; }
    const Nodes& successors(int node) const { return m_successors[node]; }

    /// The fewest choices from a start to each node, or `unreachable`.
    std::vector<int> stepsFromStart() const;
    /// The fewest choices from each node to an ending, or `unreachable`.
    std::vector<int> stepsToEnding() const;

    struct Acyclic {
        Links successors;
        Nodes order; ///< Every node comes before those that it leads to.
    };
    /// Leaves out each link that, in a depth-first walk from the starts, leads back onto the way there.
    Acyclic withoutLoops() const;

    /// The strongly connected components: nodes that all lead to each other, or one alone.
    struct Groups {
        std::vector<Nodes> members; ///< Every group comes before those that it leads to.
        std::vector<int> groupOf;
    };
    Groups groups() const;
    /// Whether a reader can go round in the group.
    bool isLoop(const Nodes& group) const;

    /// A path with the fewest choices from a start to the nearest of these nodes. Empty if there is none.
    Nodes shortestWayTo(const Nodes& targets) const;

private:
    Links m_successors;
    Nodes m_starts;
    Nodes m_endings;
};

StoryGraph::Links reversed(const StoryGraph::Links& links);

} // namespace plotloom
