#pragma once

#include "plugins/support/factors/factor_model.h"

namespace plotloom::factors {

/// The centres of at most `count` clusters of the columns, by k-means, the largest cluster first.
/// Columns a and b are (a − b)ᵀ metric (a − b) apart.
Matrix clusterCentres(const Matrix& columns, const Matrix& metric, int count, Random& random);

/// Gives a model with FoldIn::Gaussian its player types: clusters of readers who would rate alike.
/// `readers` has a column for each, without the leading 1.
void findTypes(Factors& factors, const Matrix& readers, int count, Random& random);

} // namespace plotloom::factors
