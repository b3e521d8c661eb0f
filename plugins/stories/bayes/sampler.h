#pragma once

#include "plugins/support/factors/factor_model.h"

namespace plotloom::factors {

/// Draws readers' and plot points' factors by Gibbs sampling, learns their priors, the noise and the length
/// of readers' memory on the way, and keeps the mean of the plot points' draws with their spread.
Result<Factors> fitBayes(const StoryData& data, const Settings& settings, Seed seed, Progress& progress);

} // namespace plotloom::factors
