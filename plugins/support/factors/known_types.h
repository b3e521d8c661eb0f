#pragma once

#include "plugins/support/factors/prefix_factors.h"

namespace plotloom::factors {

/// Factors that are how well each prefix suits each play style: the cosine between its label and that pure
/// style. Fails if no passage has a label.
Result<PrefixFactors> styleFactors(const StoryData& data, double keep);

/// Factors that are each known type's rating of each prefix. Where the table has none, a prefix takes after
/// its parent and its plot point.
PrefixFactors tableFactors(const StoryData& data, Units units, double keep);

/// A column for each item of the tree.
Matrix itemColumns(const PrefixFactors& factors, const PrefixTree& tree);

} // namespace plotloom::factors
