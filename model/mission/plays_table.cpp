#include "model/mission/plays_table.h"

#include "model/core/limits.h"

namespace plotloom {
namespace {

enum Field { Player, Task, Time, Level, Mission, Battle, Measure, Action, Target, Simulated, Performance };

QList<Column> queryColumns()
{
    return {playerColumn(),
            {{"task", "task id"}},
            {{"time", "turn", "timestamp"}},
            {{"level"}, Column::Optional},
            {{"mission"}, Column::Optional},
            {{"battle"}, Column::Optional},
            {{"measure"}, Column::Optional},
            {{"action"}, Column::Optional},
            {{"target"}, Column::Optional},
            simulatedColumn()};
}

Play& addRow(TableReader& table, PlayLog& log)
{
    return log.rows.emplaceBack(
        Play{.player = log.players.add(table.requiredText(Player), table.flag(Simulated)),
             .task = log.tasks.add(table.requiredText(Task)),
             .level = table.wholeNumber(Level, limits::level),
             .mission = log.labels.add(table.text(Mission)),
             .battle = log.labels.add(table.text(Battle)),
             .measure = log.labels.add(table.text(Measure)),
             .time = table.time(Time),
             .action = log.labels.add(table.text(Action)),
             .target = log.labels.add(table.text(Target))});
}

/// True where each task, though met more than once, always has the same outcome.
bool tasksFixTheOutcome(const PlayLog& log)
{
    QList<std::optional<double>> outcomes(log.tasks.size());
    for (const Play& row : log.rows) {
        if (std::exchange(outcomes[row.task], row.performance).value_or(row.performance) != row.performance) {
            return false;
        }
    }
    return log.rows.size() >= 2 * outcomes.size();
}

} // namespace

Result<PlaysRead> readPlays(const SourceFile& file, Progress& progress)
{
    auto table = TableReader::open(file, queryColumns() << Column{{"performance", "score"}});
    if (!table) {
        return failure(table);
    }
    PlayLog log;
    const auto read = table->forEachRow(progress, [&] {
        if (table->isMissing(Performance)) {
            table->skip();
            return;
        }
        Play& play = addRow(*table, log);
        play.performance = table->number(Performance);
    });
    if (!read) {
        return failure(read);
    }
    Diagnostics warnings = table->warnings();
    if (tasksFixTheOutcome(log)) {
        warnings +=
            warning("no-variance", file.path,
                    Tr::tr("Each task always has the same performance, so a model can learn nothing "
                           "about players."),
                    Tr::tr("A task should name what the game sets, such as the enemy, and leave out the "
                           "player's answer."));
    }
    return PlaysRead{log, warnings};
}

Result<PlayQueries> readPlayQueries(const SourceFile& file, Progress& progress)
{
    auto table = TableReader::open(file, queryColumns());
    if (!table) {
        return failure(table);
    }
    PlayQueries queries{.header = table->header()};
    const auto read = table->forEachRow(progress, [&] {
        addRow(*table, queries.log);
        queries.cells += table->cells();
    });
    return read.map([&] { return queries; });
}

QString playsToCsv(const PlayLog& log)
{
    const auto isUsed = [&](int Play::* field) {
        return std::ranges::any_of(log.rows, [&](const Play& row) { return row.*field != 0; });
    };
    const QList<bool> isWritten{true,
                                true,
                                true,
                                true,
                                isUsed(&Play::level),
                                isUsed(&Play::mission),
                                isUsed(&Play::battle),
                                isUsed(&Play::measure),
                                isUsed(&Play::action),
                                isUsed(&Play::target),
                                !log.players.simulated.isEmpty()};
    const auto line = [&](const QStringList& all) {
        QStringList cells;
        for (qsizetype column = 0; column < all.size(); ++column) {
            if (isWritten[column]) {
                cells += all[column];
            }
        }
        return csvLine(cells);
    };

    QString csv = line({"player", "task", "time", "performance", "level", "mission", "battle", "measure",
                        "action", "target", "simulated"});
    for (const Play& row : log.rows) {
        const QString& player = log.players.names[row.player];
        csv += line({player, log.tasks[row.task], csvNumber(row.time), csvNumber(row.performance),
                     QString::number(row.level), log.labels[row.mission], log.labels[row.battle],
                     log.labels[row.measure], log.labels[row.action], log.labels[row.target],
                     log.players.simulated.contains(player) ? "yes" : "no"});
    }
    return csv;
}

} // namespace plotloom
