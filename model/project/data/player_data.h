#pragma once

#include "model/analysis/data_rows.h"
#include "model/project/edit.h"

namespace plotloom {

/// The ratings or the plays, with those that are excluded.
analysis::DataRows dataRowsOf(const Project& project, PluginKind kind);

/// Leaves rows out of all training and prediction, or takes them back in. `data` may be of an earlier state
/// of the project: it fails if the rows have moved since.
Result<Outcome> setExcluded(const Project& project, const analysis::DataRows& data,
                            const analysis::RowList& rows, bool areExcluded);

/// Removes the players' ratings, plays, recorded readings and names. Fails if one of them is unknown.
Result<Outcome> deletePlayers(const Project& project, const QStringList& players);

} // namespace plotloom
