#pragma once

#include <vector>

namespace plotloom::layered {

struct Edge {
    int upper = 0;
    int lower = 0;
    int weight = 1;
};

/// A row from 0 for each node, such that every edge leads down and their weighted lengths sum to the least
/// (the network simplex of Gansner, Koutsofios, North and Vo). Each edge's upper node must have the lower
/// number. Very large graphs stop short of the least.
std::vector<int> assignRows(int nodes, std::vector<Edge> edges);

} // namespace plotloom::layered
