#pragma once

#include "plugins/support/factors/factor_model.h"

namespace plotloom::factors {

/// Non-negative factorisation by alternating ridge-penalised least squares over the ratings that exist.
/// Known player types, from labels or a table, are its first factors and do not change.
Result<Factors> fitNmf(const StoryData& data, const Settings& settings, Seed seed, Progress& progress);

} // namespace plotloom::factors
