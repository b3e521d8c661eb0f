#pragma once

#include "model/story/story_graph.h"

namespace plotloom::layered {

using Nodes = StoryGraph::Nodes;

/// A graph whose edges all join neighbouring rows. The first nodes are cards. The others are
/// waypoints, one wherever a long link passes through a row.
struct Layers {
    int cards = 0;
    std::vector<int> rowOf;
    StoryGraph::Links above;
    StoryGraph::Links below;

    int size() const { return int(rowOf.size()); }
    bool isCard(int node) const { return node < cards; }
};

/// Each row's nodes from left to right.
using Order = std::vector<Nodes>;

struct Ordering {
    Order order;
    qint64 crossings = 0;
};

/// An order with few crossings, from about this many sweeps over the graph. Where it costs no crossing, the
/// nodes below a node stay in the order of Layers::below.
Ordering orderRows(const Layers& layers, int sweeps);

/// The middle of each node in whole units of Passage::position, such that neighbours keep their distance,
/// links are short, and long links run straight down.
std::vector<double> assignColumns(const Layers& layers, const Order& order);

} // namespace plotloom::layered
