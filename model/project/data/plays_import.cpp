#include "model/project/data/plays_import.h"

#include "model/mission/plays_table.h"
#include "model/mission/skill_predictor.h"
#include "model/project/data/batch_addition.h"
#include "model/project/data/turn_numbering.h"
#include "model/project/missions/mission_design.h"

namespace plotloom {
namespace {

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

/// A log on another scale, such as percentages among scores of 0 to 2, would spoil its measure's model.
Diagnostics scaleWarnings(const PlayLog& earlier, const PlayLog& log, const QString& path)
{
    Diagnostics warnings;
    for (const QString& measure : earlier.rows.isEmpty() ? QStringList() : log.measures()) {
        const QList<Play> known = onlyMeasure(earlier, measure).rows;
        if (known.size() < 5) {
            continue;
        }
        const Scale usual = scaleOf(known, &Play::performance);
        // A handful of turns may well cover only part of their scale.
        const double slack = usual.span() * (known.size() < 100 || usual.low == usual.high ? 4 : 1);
        QStringList strays;
        for (const Play& row : onlyMeasure(log, measure).rows) {
            if (std::abs(row.performance - usual.clamp(row.performance)) > slack && strays.size() < 10) {
                strays += Tr::tr("%1 by %2", "a value, and whose it is")
                              .arg(csvNumber(row.performance), excerpt(log.players.names[row.player]));
            }
        }
        if (!strays.isEmpty()) {
            warnings += warning(
                "stray-performance", path,
                Tr::tr("The project's other values of “%1” lie between %2 and %3, but this log has: %4.")
                    .arg(measure.isEmpty() ? fieldName(PlayField::Performance) : excerpt(measure),
                         csvNumber(usual.low), csvNumber(usual.high), listSome(strays)),
                Tr::tr("If it uses another scale, take it out again, and convert it or give it a measure of "
                       "its own."));
        }
    }
    return warnings;
}

} // namespace

Result<Outcome> importPlays(const Project& project, const QString& path, Progress& progress,
                            const PlaysMapping& mapping, const TableOptions& options)
{
    return openTableFile(path)
        .and_then([&](const StreamedFile& file) { return readPlays(file, progress, mapping, options); })
        .and_then([&](PlaysRead read) {
            if (!read.hasTimes) {
                numberTurns(read.log, project.playBatches, options.keepsRepeats == true);
            }
            const Diagnostics warnings = read.warnings + domainWarnings(project, read.log, path) +
                                         scaleWarnings(project.plays(), read.log, path);
            return addBatch(project, path, read.log, warnings, options, progress);
        });
}

} // namespace plotloom
