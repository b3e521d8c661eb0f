#include "model/mission/plays_table.h"

#include "model/core/limits.h"

namespace plotloom {
namespace {

int columnOf(PlayField field)
{
    return int(field);
}

/// All but its performance. Without a column of times, the turn is taken to come at `rowNumber`.
Play readTurn(TableReader& table, PlayLog& log, qsizetype rowNumber)
{
    using enum PlayField;
    const auto label = [&](PlayField field) { return log.labels.add(table.text(columnOf(field))); };
    return {.player = log.players.add(table.requiredText(columnOf(Player)), table.flag(columnOf(Simulated))),
            .task = log.tasks.add(table.requiredText(columnOf(Task))),
            .level = table.wholeNumber(columnOf(Level), limits::level),
            .mission = label(Mission),
            .battle = label(Battle),
            .measure = label(Measure),
            .time = table.has(columnOf(Time)) ? table.time(columnOf(Time)) : double(rowNumber),
            .action = label(Action),
            .target = label(Target)};
}

/// Telemetry often has words for success and failure.
double readOutcome(TableReader& table, int column)
{
    static const QStringList successes{"true",   "yes",     "win",     "won",    "pass",
                                       "passed", "success", "correct", "solved", "hit"};
    static const QStringList failures{"false",  "no",      "loss",      "lose",  "lost",     "fail",
                                      "failed", "failure", "incorrect", "wrong", "unsolved", "miss"};
    const QString cell = table.text(column);
    if (cell.isEmpty() || !cell.front().isLetter()) {
        return table.number(column);
    }
    if (successes.contains(cell, Qt::CaseInsensitive)) {
        return 1;
    }
    return failures.contains(cell, Qt::CaseInsensitive) ? 0 : table.number(column);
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

Result<PlaysRead> readPlays(const SourceFile& file, Progress& progress, const PlaysMapping& mapping)
{
    const QList<Column> columns = playColumns(mapping);
    auto table = TableReader::open(file, columns);
    if (!table) {
        return failure(table);
    }
    PlayLog log;
    qsizetype rowNumber = 0;
    const auto read = table->forEachRow(progress, [&] {
        ++rowNumber;
        const qsizetype before = log.rows.size();
        for (int column = columnOf(PlayField::Performance); column < columns.size(); ++column) {
            if (table->isMissing(column)) {
                continue;
            }
            Play& play = log.rows.emplaceBack(readTurn(*table, log, rowNumber));
            play.performance = readOutcome(*table, column);
            if (mapping.performances.size() > 1) {
                play.measure = log.labels.add(
                    (log.labels[play.measure] + ' ' + columns[column].names.first()).trimmed());
            }
        }
        if (log.rows.size() == before) {
            table->skip();
        }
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
    auto table = TableReader::open(file, playColumns({}).first(columnOf(PlayField::Performance)));
    if (!table) {
        return failure(table);
    }
    PlayQueries queries{.header = table->header()};
    const auto read = table->forEachRow(progress, [&] {
        queries.log.rows += readTurn(*table, queries.log, 0);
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
