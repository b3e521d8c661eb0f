#include "model/mission/plays_table.h"

#include "model/core/limits.h"
#include "model/core/tables/cell_values.h"

#include <QDateTime>

namespace plotloom {
namespace {

int columnOf(PlayField field)
{
    return int(field);
}

/// Where dates stand in a column that is not read, or -1.
int unreadDates(const TableReader& table)
{
    for (const int position : table.firstRows().isEmpty() ? QList<int>() : table.unreadPositions()) {
        const bool isNamedSo = table.header()[position].compare(u"date", Qt::CaseInsensitive) == 0;
        if (isNamedSo || dateIn(table.firstRows().first().value(position)).isValid()) {
            return position;
        }
    }
    return -1;
}

/// A column called "time" may hold how long a turn took, or a time of day that is spelt like a number.
Diagnostics orderWarnings(const TableReader& table, int datePosition, const QString& path)
{
    const int timePosition = table.position(columnOf(PlayField::Time));
    const auto valueOf = [](const QString& cell) {
        return (numberIn(cell).isValid() ? numberIn(cell) : dateIn(cell)).either().value_or(0);
    };
    if (datePosition < 0 || timePosition < 0 || table.hasDates()) {
        return {};
    }
    QHash<QString, std::pair<double, double>> latest;
    for (const QStringList& row : table.firstRows()) {
        const std::pair now(valueOf(row.value(datePosition)), valueOf(row.value(timePosition)));
        const QString player = row.value(table.position(columnOf(PlayField::Player)));
        const auto before = latest.value(player, now);
        if ((now.first - before.first) * (now.second - before.second) < 0) {
            return {warning(
                "unread-dates", path,
                Tr::tr("The turns are ordered by “%1”, but the dates in “%2” give another order.")
                    .arg(excerpt(table.header()[timePosition]), excerpt(table.header()[datePosition])),
                Tr::tr("If the dates are right, take the log out again, and choose their column for the "
                       "time."))};
        }
        latest[player] = now;
    }
    return {};
}

double readTime(TableReader& table, int dayColumn)
{
    const int column = columnOf(PlayField::Time);
    const std::optional<double> clock = table.has(dayColumn) ? table.clockTime(column) : std::nullopt;
    return clock ? table.time(dayColumn) + *clock : table.time(column);
}

/// All but its performance. Without a column of times, the turn is taken to come at `rowNumber`. The log gets
/// no name from a row that is rejected.
Play readTurn(TableReader& table, PlayLog& log, qsizetype rowNumber, int dayColumn)
{
    using enum PlayField;
    const QString player = table.requiredText(columnOf(Player));
    const QString task = table.requiredText(columnOf(Task));
    const bool isSimulated = table.flag(columnOf(Simulated));
    const int level = table.wholeNumber(columnOf(Level), limits::level);
    const double time = table.has(columnOf(Time)) ? readTime(table, dayColumn) : double(rowNumber);
    if (table.isRejected()) {
        return {};
    }
    const auto label = [&](PlayField field) {
        return table.has(columnOf(field)) ? log.labels.add(table.text(columnOf(field))) : 0;
    };
    return {.player = log.players.add(player, isSimulated),
            .task = log.tasks.add(task),
            .level = level,
            .mission = label(Mission),
            .battle = label(Battle),
            .measure = label(Measure),
            .time = time,
            .action = label(Action),
            .target = label(Target)};
}

bool isMoment(const QString& cell)
{
    // In milliseconds, the year 2286. A longer number is an id.
    constexpr double latestTimestamp = 1e13;
    const double number = numberIn(cell).either().value_or(0);
    return dateIn(cell).isValid() || (number >= earliestTimestamp && number < latestTimestamp);
}

bool risesForEachPlayer(const QList<QStringList>& rows, qsizetype column)
{
    QHash<QString, double> latest;
    return std::ranges::all_of(rows, [&](const QStringList& row) {
        const std::optional<double> value = numberIn(row[column]).either();
        const bool falls = value && *value < latest.value(row[0], *value);
        if (value) {
            latest[row[0]] = *value;
        }
        return !falls;
    });
}

/// Times rise, where outcomes do not. In a log that is out of order, they vary more.
bool hasTimesBeforeOutcomes(const QList<QStringList>& rows)
{
    const bool rises = risesForEachPlayer(rows, 2);
    return !isMoment(rows.first()[3]) &&
           (rises == risesForEachPlayer(rows, 3) ? distinctCells(rows, 2) >= distinctCells(rows, 3) : rises);
}

/// Only the documented order is plain.
QStringList guessPlaysHeader(const QList<QStringList>& rows, bool hasOutcomes)
{
    const QStringList names = QStringList{"player", "task", "time", "performance"}.first(hasOutcomes ? 4 : 3);
    const QStringList& first = rows.first();
    if (first.size() != names.size()) {
        return {};
    }
    const bool countsTurns = holdsNumbers(rows, 2) && !isMoment(first[0]) && !isMoment(first[1]) &&
                             (!hasOutcomes || hasTimesBeforeOutcomes(rows));
    return isMoment(first[2]) || countsTurns ? names : QStringList();
}

QString dateText(double seconds)
{
    constexpr double endOfYear9999 = 253'402'300'799;
    return std::abs(seconds) > endOfYear9999
               ? csvNumber(seconds)
               : QDateTime::fromMSecsSinceEpoch(std::llround(seconds * 1000), Qt::UTC)
                     .toString("yyyy-MM-dd HH:mm:ss.zzz 'UTC'")
                     .remove(".000");
}

/// Telemetry often has words for success and failure. A spreadsheet saves truth values in its own language.
double readOutcome(TableReader& table, int column)
{
    static const QStringList successes{"true",    "yes",    "win", "won", "pass", "passed", "success",
                                       "correct", "solved", "hit", "ja",  "wahr", "oui",    "vrai"};
    static const QStringList failures{"false",  "no",      "loss",      "lose",  "lost",     "fail",
                                      "failed", "failure", "incorrect", "wrong", "unsolved", "miss",
                                      "nein",   "falsch",  "non",       "faux"};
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

/// For a log that lacks nothing but its times.
Diagnostic withHintAtTimes(Diagnostic error, const StreamedFile& file, PlaysMapping mapping,
                           const TableOptions& options, Progress& progress)
{
    mapping.columns[PlayField::Time] = QString();
    if (error.code == "missing-column" &&
        TableReader::open(file, {playColumns(mapping)}, options, progress)) {
        error.remedy.prepend(
            Tr::tr("If the rows are in the order of play, “--column time=” does without times.") + ' ');
    }
    return error;
}

} // namespace

Result<PlaysRead> readPlays(const StreamedFile& file, Progress& progress, const PlaysMapping& mapping,
                            const TableOptions& options)
{
    const QList<Column> columns = playColumns(mapping);
    const auto guess = [](const QList<QStringList>& rows) { return guessPlaysHeader(rows, true); };
    auto table = TableReader::open(file, {columns, guess}, options, progress);
    if (!table) {
        return Failure(withHintAtTimes(table.error(), file, mapping, options, progress));
    }
    const int datePosition = unreadDates(*table);
    const int dayColumn = table->addColumn(datePosition);
    PlayLog log;
    qsizetype rowNumber = 0;
    QList<std::pair<int, double>> outcomes;
    const auto read = table->forEachRow(progress, [&] {
        if (table->skipIfSummary(columnOf(PlayField::Player))) {
            return;
        }
        ++rowNumber;
        outcomes.clear();
        for (int column = columnOf(PlayField::Performance); column < columns.size(); ++column) {
            if (!table->isMissing(column)) {
                outcomes.emplaceBack(column, readOutcome(*table, column));
            }
        }
        if (outcomes.isEmpty()) {
            table->skip();
            return;
        }
        const Play turn = readTurn(*table, log, rowNumber, dayColumn);
        for (qsizetype i = 0; i < outcomes.size() && !table->isRejected(); ++i) {
            Play& play = log.rows.emplaceBack(turn);
            play.performance = outcomes[i].second;
            if (mapping.performances.size() > 1) {
                play.measure = log.labels.add(
                    (log.labels[play.measure] + ' ' + columns[outcomes[i].first].names.first()).trimmed());
            }
        }
    });
    if (!read) {
        return failure(read);
    }
    Diagnostics warnings = table->warnings() + orderWarnings(*table, datePosition, file.path());
    if (tasksFixTheOutcome(log)) {
        warnings +=
            warning("no-variance", file.path(),
                    Tr::tr("Each task always has the same performance, so a model can learn nothing "
                           "about players."),
                    Tr::tr("A task should name what the game sets, such as the enemy, and leave out the "
                           "player's answer."));
    }
    return PlaysRead{log, warnings, table->hasDates(), table->has(columnOf(PlayField::Time))};
}

Result<PlayQueries> readPlayQueries(const StreamedFile& file, Progress& progress, const TableOptions& options)
{
    const auto guess = [](const QList<QStringList>& rows) { return guessPlaysHeader(rows, false); };
    auto table = TableReader::open(file, {playColumns({}).first(columnOf(PlayField::Performance)), guess},
                                   options, progress);
    if (!table) {
        return failure(table);
    }
    const int dayColumn = table->addColumn(unreadDates(*table));
    PlayQueries queries{.header = table->header()};
    const auto read = table->forEachRow(progress, [&] {
        queries.log.rows += readTurn(*table, queries.log, 0, dayColumn);
        queries.cells += table->cells();
    });
    queries.warnings = table->warnings();
    return read.map([&] { return queries; });
}

QString playsToCsv(const PlayLog& log, bool showsDates)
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
        csv += line({player, log.tasks[row.task], showsDates ? dateText(row.time) : csvNumber(row.time),
                     csvNumber(row.performance), QString::number(row.level), log.labels[row.mission],
                     log.labels[row.battle], log.labels[row.measure], log.labels[row.action],
                     log.labels[row.target], log.players.simulated.contains(player) ? "yes" : "no"});
    }
    return csv;
}

} // namespace plotloom
