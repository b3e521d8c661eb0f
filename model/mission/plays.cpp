#include "model/mission/plays.h"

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
    QList<QList<Play>> traces(players.names.size());
    for (const Play& row : rows) {
        if (row.measure == wanted) {
            traces[row.player] += row;
        }
    }
    for (QList<Play>& trace : traces) {
        std::ranges::stable_sort(trace, {}, &Play::time);
    }
    return traces;
}

} // namespace plotloom
