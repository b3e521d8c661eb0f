#pragma once

#include "plugins/support/factors/factor_model.h"

namespace plotloom::factors {

/// Biases and factors by alternating least squares, with ridges that are learned by variational Bayes. The
/// loss is the negative lower bound on the log evidence, up to a constant.
Result<Factors> fitAls(const StoryData& data, const Settings& settings, Seed seed, Progress& progress);

} // namespace plotloom::factors
