#include "model/mission/plays.h"

#include "model/core/backend_failure.h"

namespace plotloom {

void PlayLog::append(const PlayLog& other)
{
    if (rows.isEmpty()) {
        *this = other;
        return;
    }
    const QList<int> playerOf = players.addAll(other.players);
    const QList<int> taskOf = tasks.addAll(other.tasks);
    const QList<int> labelOf = labels.addAll(other.labels);
    for (Play row : other.rows) {
        row.player = playerOf[row.player];
        row.task = taskOf[row.task];
        for (int* label : {&row.mission, &row.battle, &row.measure, &row.action, &row.target}) {
            *label = labelOf[*label];
        }
        rows += row;
    }
}

QStringList PlayLog::measures() const
{
    QStringList names;
    std::vector<bool> isListed(size_t(labels.size()));
    for (const Play& row : rows) {
        if (!isListed[row.measure]) {
            isListed[row.measure] = true;
            names += labels[row.measure];
        }
    }
    return names;
}

QList<QList<Play>> PlayLog::byPlayer(const QString& measure) const
{
    const int wanted = labels.indexOf(measure);
    std::vector<qsizetype> counts(size_t(players.names.size()));
    for (const Play& row : rows) {
        counts[row.player] += row.measure == wanted ? 1 : 0;
    }
    QList<QList<Play>> traces(players.names.size());
    for (qsizetype step = 0; const Play& row : rows) {
        stopIfCancelled(step++);
        if (row.measure == wanted) {
            traces[row.player].reserve(counts[row.player]);
            traces[row.player] += row;
        }
    }
    for (QList<Play>& trace : traces) {
        stopIfCancelled();
        if (!std::ranges::is_sorted(trace, {}, &Play::time)) {
            std::ranges::stable_sort(trace, {}, &Play::time);
        }
    }
    return traces;
}

} // namespace plotloom
