#include "model/project/plays_import.h"

#include "model/core/limits.h"
#include "model/mission/plays_table.h"
#include "model/project/batch_addition.h"
#include "model/project/mission_design.h"

namespace plotloom {
namespace {

bool sharesNames(const PlayLog& data, const PlayLog& earlier)
{
    return startsWith(data.tasks.names(), earlier.tasks.names()) &&
           startsWith(data.labels.names(), earlier.labels.names());
}

/// Missions can use only what the domain has, so a misspelt task would quietly tell them nothing.
Diagnostics domainWarnings(const Project& project, const PlayLog& log, const QString& path)
{
    const auto domain = domainOf(project);
    if (!domain) {
        return {};
    }
    QStringList known;
    std::ranges::transform(domain->tasks, std::back_inserter(known), &TaskType::id);
    const NameTable knownTasks(known);
    QStringList unknown = log.tasks.names();
    unknown.removeIf([&](const QString& task) { return knownTasks.indexOf(task) != noIndex; });
    Diagnostics warnings;
    if (!unknown.isEmpty()) {
        warnings +=
            warning("unknown-tasks", path,
                    Tr::tr("The domain “%1” does not have these tasks, so no mission will use them: %2.")
                        .arg(domain->name, listSome(unknown)),
                    Tr::tr("Check their spelling against the domain's: %1.").arg(listSome(known)));
    }
    if (const int top = std::ranges::max(log.rows, {}, &Play::level).level; top >= domain->levels.size()) {
        warnings += warning("unknown-levels", path,
                            Tr::tr("The log has level %1, but the domain's last is %2.")
                                .arg(top)
                                .arg(domain->levels.size() - 1),
                            Tr::tr("Check that the log counts its levels from 0."));
    }
    return warnings;
}

} // namespace

Result<Outcome> importPlays(const Project& project, const QString& path, Progress& progress,
                            const PlaysMapping& mapping)
{
    return readSourceFile(path, limits::tableBytes)
        .and_then([&](const SourceFile& file) { return readPlays(file, progress, mapping); })
        .map([&](const PlaysRead& read) {
            return addBatch(project.playBatches, path, read.log, Tr::tr("Import play log"),
                            read.warnings + domainWarnings(project, read.log, path), sharesNames);
        });
}

} // namespace plotloom
