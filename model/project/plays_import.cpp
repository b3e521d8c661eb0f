#include "model/project/plays_import.h"

#include "model/core/limits.h"
#include "model/mission/plays_table.h"
#include "model/project/batch_addition.h"

namespace plotloom {
namespace {

bool sharesNames(const PlayLog& data, const PlayLog& earlier)
{
    return startsWith(data.tasks.names(), earlier.tasks.names()) &&
           startsWith(data.labels.names(), earlier.labels.names());
}

} // namespace

Result<Outcome> importPlays(const Project& project, const QString& path, Progress& progress)
{
    return readSourceFile(path, limits::tableBytes)
        .and_then([&](const SourceFile& file) { return readPlays(file, progress); })
        .map([&](const PlaysRead& read) {
            return addBatch(project.playBatches, path, read.log, Tr::tr("Import play log"), read.warnings,
                            sharesNames);
        });
}

} // namespace plotloom
