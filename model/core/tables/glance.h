#pragma once

#include "model/core/tables/table_start.h"

// Counts over a file's bytes, which take a small part of the time that reading it would. They serve to refuse
// a table that is past a limit, so they may come out too low, and stop once cancelled.

namespace plotloom {

bool hasMoreLinesThan(qsizetype most, const StreamedFile& file, const Progress& progress);

/// Counts the cells that hold a digit, below the header and at these positions. Only of separated text.
bool hasMoreNumbersThan(qsizetype most, const StreamedFile& file, const TableStart& start,
                        const QList<int>& positions, const Progress& progress);

} // namespace plotloom
