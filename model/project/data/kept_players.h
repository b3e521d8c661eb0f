#pragma once

#include "model/core/backend_failure.h"
#include "model/core/name_table.h"

namespace plotloom {

/// For each player of a roster, whether they pass the test, which is given a name.
template <typename Test>
std::vector<bool> playersThat(const Roster& players, Test test)
{
    std::vector<bool> passes;
    std::ranges::transform(players.names.names(), std::back_inserter(passes), test);
    return passes;
}

/// Ratings or plays with the rows and names of only some players, in their old order.
template <typename Data>
Data withPlayers(Data data, const std::vector<bool>& isKept)
{
    if (std::ranges::count(isKept, false) == 0) {
        return data;
    }
    const Roster all = std::exchange(data.players, {});
    QList<int> newIndex;
    for (int player = 0; player < all.names.size(); ++player) {
        const QString& name = all.names[player];
        newIndex += isKept[player] ? data.players.add(name, all.simulated.contains(name)) : noIndex;
    }
    const auto rows = std::exchange(data.rows, {});
    data.rows.reserve(std::ranges::count_if(rows, [&](const auto& row) { return isKept[row.player]; }));
    for (qsizetype step = 0; const auto& row : rows) {
        stopIfCancelled(step++);
        if (isKept[row.player]) {
            data.rows.emplaceBack(row).player = newIndex.at(row.player);
        }
    }
    return data;
}

} // namespace plotloom
