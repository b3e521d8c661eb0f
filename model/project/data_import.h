#pragma once

#include "model/core/progress.h"
#include "model/project/edit.h"

// Each import adds all of a file's rows or none. Rows that the project already holds as one batch are
// not added twice.

namespace plotloom {

Result<Outcome> importRatings(const Project& project, const QString& path, Progress& progress);
Result<Outcome> importPlays(const Project& project, const QString& path, Progress& progress);

/// Stores what one person rated while reading.
Outcome recordRatings(const QString& player, const QList<PrefixRating>& ratings);

} // namespace plotloom
