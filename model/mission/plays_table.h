#pragma once

#include "model/mission/plays.h"
#include "model/mission/plays_mapping.h"

namespace plotloom {

struct PlaysRead {
    PlayLog log;
    Diagnostics warnings;
};

Result<PlaysRead> readPlays(const SourceFile& file, Progress& progress, const PlaysMapping& mapping = {});

/// A table of plays without their performance.
struct PlayQueries {
    PlayLog log;
    QStringList header;
    QList<QStringList> cells; ///< For each row of the log.
};

Result<PlayQueries> readPlayQueries(const SourceFile& file, Progress& progress);

QString playsToCsv(const PlayLog& log);

} // namespace plotloom
