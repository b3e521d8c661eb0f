#pragma once

#include "model/core/progress.h"
#include "model/core/tables/table_options.h"
#include "model/project/edit.h"

// Each import adds all of a file's rows or none, unless the options skip the bad ones. Rows that the project
// already has are not added twice.

namespace plotloom {

using TableImport =
    std::function<Result<Outcome>(const Project&, const QString& path, Progress&, const TableOptions&)>;

Result<Outcome> importRatings(const Project& project, const QString& path, Progress& progress,
                              const TableOptions& options = {});

/// Gives passages the style labels in a table (see withStyleLabels). Others keep theirs.
Result<Outcome> importStyleLabels(const Project& project, const QString& path, Progress& progress,
                                  const TableOptions& options = {});

/// Ratings, plays, a curve or style labels, going by the table's columns.
Result<Outcome> importAnyTable(const Project& project, const QString& path, Progress& progress,
                               const TableOptions& options = {});

/// Stores what one person rated while reading. Never under a simulated player's name.
Result<Outcome> recordRatings(const Project& project, const QString& player,
                              const QList<PrefixRating>& ratings);

} // namespace plotloom
