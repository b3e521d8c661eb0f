#pragma once

#include "model/mission/plays.h"
#include "model/mission/plays_mapping.h"

namespace plotloom {

struct PlaysRead {
    PlayLog log;
    Diagnostics warnings;
    bool hasDates = false; ///< The times were dates, and are now seconds since 1970.
    bool hasTimes = true;  ///< Otherwise the rows are numbered from 1.
};

Result<PlaysRead> readPlays(const StreamedFile& file, Progress& progress, const PlaysMapping& mapping = {},
                            const TableOptions& options = {});

/// A table of plays without their performance.
struct PlayQueries {
    PlayLog log;
    QStringList header;
    QList<QStringList> cells; ///< For each row of the log.
    Diagnostics warnings;
};

Result<PlayQueries> readPlayQueries(const StreamedFile& file, Progress& progress,
                                    const TableOptions& options = {});

/// With `showsDates`, times are written as dates in UTC.
QString playsToCsv(const PlayLog& log, bool showsDates = false);

} // namespace plotloom
