#pragma once

#include <optional>
#include <vector>

namespace plotloom {

/// All that a model knows of one player, in terms that only that model understands.
using PlayerState = std::vector<double>;

struct Prediction {
    double value = 0;
    /// The standard deviation of the belief in that value, from backends that have one.
    std::optional<double> deviation;
};

} // namespace plotloom
