#pragma once

#include "model/core/progress.h"
#include "model/mission/domain.h"
#include "model/mission/mission.h"

#include <functional>

namespace plotloom {

struct Genome {
    std::vector<Challenge> challenges;
    std::vector<double> plotKeys; ///< For unfoldPlot().
};

using CostFunction = std::function<double(const Genome&)>;

/// The cheapest mission that a genetic algorithm finds. Every genome has the domain's challenge shape.
Result<Genome> evolve(const Domain& domain, const CostFunction& cost, Random& random, Progress& progress);

} // namespace plotloom
