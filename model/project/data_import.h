#pragma once

#include "model/core/progress.h"
#include "model/project/edit.h"

// Each import adds all of a file's rows or none. Rows that the project already holds as one batch are
// not added twice.

namespace plotloom {

Result<Outcome> importRatings(const Project& project, const QString& path, Progress& progress);

/// Gives passages the style labels in a table (see withStyleLabels). Others keep theirs.
Result<Outcome> importStyleLabels(const Project& project, const QString& path, Progress& progress);

/// Ratings, plays, a curve or style labels, going by the table's columns.
Result<Outcome> importAnyTable(const Project& project, const QString& path, Progress& progress);

/// Stores what one person rated while reading. Never under a simulated player's name.
Result<Outcome> recordRatings(const Project& project, const QString& player,
                              const QList<PrefixRating>& ratings);

} // namespace plotloom
