#include "model/project/data/player_data.h"

#include "model/project/data/kept_players.h"
#include "model/project/stories/recorded_readings.h"

namespace plotloom {
namespace {

using analysis::DataRows;

QList<Exclusion> exclusionsOf(const Project& project, BatchId batch)
{
    QList<Exclusion> own = project.exclusions;
    own.removeIf([&](const Exclusion& exclusion) { return exclusion.batch != batch; });
    return own;
}

QList<bool> whichAreExcluded(const QList<Exclusion>& exclusions, qsizetype rows)
{
    QList<bool> isExcluded(rows);
    for (const Exclusion& exclusion : exclusions) {
        for (const qsizetype row : exclusion.rows) {
            if (row >= 0 && row < rows) {
                isExcluded[row] = true;
            }
        }
    }
    return isExcluded;
}

/// Puts one exclusion, or none, in place of all of a batch's.
void restateExclusions(Exchange<Exclusion>& change, const Project& project, BatchId batch,
                       const QList<bool>& isExcluded)
{
    change.before += exclusionsOf(project, batch);
    Exclusion exclusion{newId<ExclusionId>(), batch};
    for (qsizetype row = 0; row < isExcluded.size(); ++row) {
        if (isExcluded[row]) {
            exclusion.rows += row;
        }
    }
    if (!exclusion.rows.isEmpty()) {
        change.after += exclusion;
    }
}

template <typename Data>
Data joinBatches(const Project& project, const QList<Batch<Data>>& batches, DataRows& data)
{
    Data all;
    for (const Batch<Data>& batch : batches) {
        data.sources += DataRows::Source{batch.id, batch.name, data.size()};
        data.isExcluded += whichAreExcluded(exclusionsOf(project, batch.id), batch.data.rows.size());
        all.append(batch.data);
    }
    data.players = all.players;
    return all;
}

/// Whether a row of the data is still at its place in its batch.
template <typename Data>
bool isInPlace(const Batch<Data>* batch, const DataRows& data, int row, int place)
{
    return batch && place < batch->data.rows.size() &&
           batch->data.players.names[batch->data.rows[place].player] ==
               data.players.names[data.playerOf(row)];
}

/// Gives the number of rows that change, or nothing if rows have moved.
template <typename Data>
std::optional<int> markRows(Exchange<Exclusion>& change, const Project& project,
                            const QList<Batch<Data>>& batches, const DataRows& data,
                            const analysis::RowList& rows, bool areExcluded)
{
    QList<QList<int>> rowsOf(data.sources.size());
    for (const int row : rows) {
        rowsOf[data.sourceOf(row)] += row;
    }
    int changed = 0;
    for (qsizetype index = 0; index < rowsOf.size(); ++index) {
        const DataRows::Source& source = data.sources[index];
        const Batch<Data>* batch = findById(batches, source.id);
        QList<bool> isExcluded =
            whichAreExcluded(exclusionsOf(project, source.id), batch ? batch->data.rows.size() : 0);
        const int before = changed;
        for (const int row : rowsOf.at(index)) {
            if (!isInPlace(batch, data, row, row - source.first)) {
                return std::nullopt;
            }
            changed += std::exchange(isExcluded[row - source.first], areExcluded) == areExcluded ? 0 : 1;
        }
        if (changed > before) {
            restateExclusions(change, project, source.id, isExcluded);
        }
    }
    return changed;
}

/// Gives the number of rows that go.
template <typename Data>
int dropPlayers(Edit& edit, const Project& project, const QList<Batch<Data>>& batches,
                const QSet<QString>& leaving)
{
    Exchange<Batch<Data>> rows;
    Exchange<Exclusion> exclusions;
    qsizetype dropped = 0;
    for (const Batch<Data>& batch : batches) {
        const std::vector<bool> stays =
            playersThat(batch.data.players, [&](const QString& name) { return !leaving.contains(name); });
        if (std::ranges::count(stays, false) == 0) {
            continue;
        }
        const Batch<Data> rest{batch.id, batch.name, withPlayers(batch.data, stays)};
        rows.before += batch;
        rows.after += rest.data.rows.isEmpty() ? QList<Batch<Data>>() : QList{rest};
        dropped += batch.data.rows.size() - rest.data.rows.size();

        const QList<bool> wasExcluded =
            whichAreExcluded(exclusionsOf(project, batch.id), batch.data.rows.size());
        QList<bool> isExcluded;
        for (qsizetype row = 0; row < wasExcluded.size(); ++row) {
            stopIfCancelled(row);
            if (stays[batch.data.rows[row].player]) {
                isExcluded += wasExcluded[row];
            }
        }
        restateExclusions(exclusions, project, batch.id, isExcluded);
    }
    if (!rows.before.isEmpty()) {
        edit.changes << rows << exclusions;
    }
    return int(dropped);
}

} // namespace

DataRows dataRowsOf(const Project& project, PluginKind kind)
{
    DataRows data{.arePlays = kind == PluginKind::Skills};
    if (data.arePlays) {
        const PlayLog log = joinBatches(project, project.playBatches, data);
        data.plays = log.rows;
        data.labels = log.labels;
        data.items = analysis::Items(log.tasks);
    } else {
        const RatingSet ratings = joinBatches(project, project.ratingBatches, data);
        data.ratings = ratings.rows;
        data.items = analysis::Items(ratings.items, project.books);
    }
    return data;
}

Result<Outcome> setExcluded(const Project& project, const DataRows& data, const analysis::RowList& rows,
                            bool areExcluded)
{
    Exchange<Exclusion> change;
    const std::optional<int> changed =
        data.arePlays ? markRows(change, project, project.playBatches, data, rows, areExcluded)
                      : markRows(change, project, project.ratingBatches, data, rows, areExcluded);
    if (!changed) {
        return failure("rows-moved", {}, Tr::tr("The data changed while these rows were being chosen."),
                       Tr::tr("Choose them again."));
    }
    if (*changed == 0) {
        return Outcome{{}, Tr::tr("No row was changed.")};
    }
    if (areExcluded) {
        return Outcome{{Tr::tr("Exclude rows"), {change}},
                       Tr::tr("Excluded %Ln row(s) from training and prediction.", nullptr, *changed)};
    }
    return Outcome{{Tr::tr("Include rows"), {change}},
                   Tr::tr("Included %Ln row(s) again.", nullptr, *changed)};
}

Result<Outcome> deletePlayers(const Project& project, const QStringList& players)
{
    const QSet<QString> leaving(players.begin(), players.end());
    Exchange<Record> readings{project.records, {}};
    readings.before.removeIf([&](const Record& record) {
        return !kindsNamedAfterReaders.contains(record.kind) || !leaving.contains(record.name);
    });

    NameTable known = project.players(PluginKind::Stories).names;
    known.addAll(project.players(PluginKind::Skills).names);
    known.addAll(NameTable(namesOf(readings.before)));
    QStringList unknown = players;
    unknown.removeIf([&](const QString& name) { return known.indexOf(name) != noIndex; });
    if (!unknown.isEmpty()) {
        return failure("unknown-player", listSome(unknown), Tr::tr("The project has no such player."),
                       Tr::tr("Check the name, in which case counts. Nobody was deleted."));
    }

    Edit edit{Tr::tr("Delete %Ln player(s)", nullptr, int(leaving.size()))};
    const int ratings = dropPlayers(edit, project, project.ratingBatches, leaving);
    const int turns = dropPlayers(edit, project, project.playBatches, leaving);
    if (!readings.before.isEmpty()) {
        edit.changes += readings;
    }
    const auto told = int(std::ranges::count(readings.before, readingKind, &Record::kind));
    return Outcome{edit,
                   Tr::tr("Deleted %Ln player(s) with %1, %2 and %3.", nullptr, int(leaving.size()))
                       .arg(Tr::tr("%Ln rating(s)", nullptr, ratings), Tr::tr("%Ln turn(s)", nullptr, turns),
                            Tr::tr("%Ln recorded reading(s)", nullptr, told))};
}

} // namespace plotloom
