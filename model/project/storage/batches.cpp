#include "model/core/limits.h"
#include "model/project/storage/query.h"
#include "model/project/storage/storage.h"

namespace plotloom::storage {
namespace {

const QString ratingsKind = "ratings";
const QString playsKind = "plays";
const QString taskKind = "task";
const QString labelKind = "label";

/// The batches of one kind with their players, and no rows yet.
template <typename Data>
QList<Batch<Data>> readHeads(SQLite::Database& database, const QString& kind)
{
    QList<Batch<Data>> batches;
    Query row(database, "SELECT id, name FROM batches WHERE kind = ? ORDER BY id");
    Query player(database, "SELECT name, simulated FROM players WHERE batch = ? ORDER BY number");
    for (row.with(kind); row.next();) {
        Batch<Data>& batch = batches.emplaceBack(Batch<Data>{{row.integer(0)}, row.text(1)});
        for (player.with(batch.id); player.next();) {
            batch.data.players.add(player.text(0), player.integer(1) != 0);
        }
    }
    return batches;
}

template <typename Data>
void writeHeads(SQLite::Database& database, const Exchange<Batch<Data>>& change, const QString& kind)
{
    runForEach(database, "DELETE FROM batches WHERE id = ?", change.before);
    Query insertPlayer(database, "INSERT INTO players VALUES (?, ?, ?, ?)");
    for (const Batch<Data>& batch : change.after) {
        Query(database, "INSERT INTO batches VALUES (?, ?, ?)").run(batch.id, kind, batch.name);
        int number = 0;
        for (const QString& name : batch.data.players.names.names()) {
            insertPlayer.run(batch.id, number++, name, batch.data.players.simulated.contains(name));
        }
    }
}

void readNames(SQLite::Database& database, BatchId batch, const QString& kind, NameTable& names)
{
    Query row(database, "SELECT name FROM names WHERE batch = ? AND kind = ? ORDER BY number");
    for (row.with(batch, kind); row.next();) {
        names.add(row.text(0));
    }
}

void writeNames(SQLite::Database& database, BatchId batch, const QString& kind, const NameTable& names)
{
    Query insert(database, "INSERT INTO names VALUES (?, ?, ?, ?)");
    for (int number = 0; number < names.size(); ++number) {
        insert.run(batch, kind, number, names[number]);
    }
}

} // namespace

QList<RatingBatch> readRatings(SQLite::Database& database)
{
    QList<RatingBatch> batches = readHeads<RatingSet>(database, ratingsKind);
    Query item(database, "SELECT parent + 1, book, passage, name FROM items WHERE batch = ? ORDER BY number");
    Query row(database, "SELECT player, item, rating FROM ratings WHERE batch = ? ORDER BY number");
    for (auto& [id, name, data] : batches) {
        for (item.with(id); item.next();) {
            const int parent = item.index(0, data.items.items().size() + 1) - 1;
            data.items.add(parent, {{item.integer(1)}, {item.integer(2)}, item.text(3)});
        }
        for (row.with(id); row.next();) {
            data.rows += Rating{row.index(0, data.players.names.size()),
                                row.index(1, data.items.items().size()), row.real(2)};
        }
    }
    return batches;
}

void write(SQLite::Database& database, const Exchange<RatingBatch>& change)
{
    writeHeads(database, change, ratingsKind);
    Query insertItem(database, "INSERT INTO items VALUES (?, ?, ?, ?, ?, ?)");
    Query insertRow(database, "INSERT INTO ratings VALUES (?, ?, ?, ?, ?)");
    for (const auto& [id, name, data] : change.after) {
        qsizetype number = 0;
        for (const PrefixTree::Item& item : data.items.items()) {
            const PlotPoint& point = data.items.points()[item.point];
            insertItem.run(id, number++, item.parent, point.book, point.passage, point.plainItem);
        }
        number = 0;
        for (const Rating& row : data.rows) {
            insertRow.run(id, number++, row.player, row.item, row.value);
        }
    }
}

QList<PlayBatch> readPlays(SQLite::Database& database)
{
    QList<PlayBatch> batches = readHeads<PlayLog>(database, playsKind);
    Query row(database, "SELECT player, task, level, mission, battle, measure, time, performance, "
                        "action, target FROM plays WHERE batch = ? ORDER BY number");
    for (auto& [id, name, data] : batches) {
        readNames(database, id, taskKind, data.tasks);
        readNames(database, id, labelKind, data.labels);
        const int labels = data.labels.size();
        for (row.with(id); row.next();) {
            data.rows += Play{.player = row.index(0, data.players.names.size()),
                              .task = row.index(1, data.tasks.size()),
                              .level = row.index(2, limits::level + 1),
                              .mission = row.index(3, labels),
                              .battle = row.index(4, labels),
                              .measure = row.index(5, labels),
                              .time = row.real(6),
                              .performance = row.real(7),
                              .action = row.index(8, labels),
                              .target = row.index(9, labels)};
        }
    }
    return batches;
}

void write(SQLite::Database& database, const Exchange<PlayBatch>& change)
{
    writeHeads(database, change, playsKind);
    Query insertRow(database, "INSERT INTO plays VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const auto& [id, name, data] : change.after) {
        writeNames(database, id, taskKind, data.tasks);
        writeNames(database, id, labelKind, data.labels);
        qsizetype number = 0;
        for (const Play& row : data.rows) {
            insertRow.run(id, number++, row.player, row.task, row.level, row.mission, row.battle, row.measure,
                          row.time, row.performance, row.action, row.target);
        }
    }
}

} // namespace plotloom::storage
