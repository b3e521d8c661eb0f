#include "model/project/data/turn_numbering.h"

namespace plotloom {
namespace {

using RowsByPlayer = QList<QList<const Play*>>;

/// For each player of `log`, their rows in `from`, in order.
RowsByPlayer rowsOfPlayers(const PlayLog& log, const PlayLog& from)
{
    QList<int> places;
    for (const QString& name : from.players.names.names()) {
        places += log.players.names.indexOf(name);
    }
    RowsByPlayer rows(log.players.names.size());
    for (const Play& row : from.rows) {
        if (places.at(row.player) != noIndex) {
            rows[places.at(row.player)] += &row;
        }
    }
    return rows;
}

/// Whether, as far as both go, the players whom they share mostly have the same turns in the same order.
bool startAlike(const PlayLog& log, const RowsByPlayer& mine, const PlayLog& other,
                const RowsByPlayer& theirs)
{
    qsizetype shared = 0;
    qsizetype same = 0;
    for (qsizetype player = 0; player < mine.size(); ++player) {
        for (qsizetype turn = 0; turn < std::min(mine[player].size(), theirs[player].size());
             ++turn, ++shared) {
            const Play& a = *mine[player][turn];
            const Play& b = *theirs[player][turn];
            same +=
                int(log.tasks[a.task] == other.tasks[b.task] && float(a.performance) == float(b.performance));
        }
    }
    return shared > 0 && 4 * same >= 3 * shared;
}

} // namespace

void numberTurns(PlayLog& log, const QList<PlayBatch>& earlier, bool isKnownToBeNew)
{
    QList<double> latest(log.players.names.size(), 0);
    const RowsByPlayer mine = isKnownToBeNew || earlier.isEmpty() ? RowsByPlayer() : rowsOfPlayers(log, log);
    for (const PlayBatch& batch : earlier) {
        const RowsByPlayer theirs = rowsOfPlayers(log, batch.data);
        if (!isKnownToBeNew && startAlike(log, mine, batch.data, theirs)) {
            // What came before that batch is all that it, too, had to follow.
            break;
        }
        for (qsizetype player = 0; const QList<const Play*>& rows : theirs) {
            for (const Play* row : rows) {
                latest[player] = std::max(latest[player], row->time);
            }
            ++player;
        }
    }
    // The measures of one turn share a row of the file, and so a number.
    double fileRow = 0;
    for (Play& row : log.rows) {
        latest[row.player] += std::exchange(fileRow, row.time) == row.time ? 0 : 1;
        row.time = latest[row.player];
    }
}

} // namespace plotloom
