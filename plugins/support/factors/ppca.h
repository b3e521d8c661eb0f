#pragma once

#include "plugins/support/factors/factor_model.h"

namespace plotloom::factors {

/// Probabilistic PCA (Tipping and Bishop 1999) by EM over the ratings that exist, with a normal prior on
/// prefixes' factors. The loss is the negative logarithm of likelihood times prior.
Result<Factors> fitPpca(const StoryData& data, const Settings& settings, Seed seed, Progress& progress);

} // namespace plotloom::factors
