#pragma once

#include "model/core/name_table.h"

namespace plotloom {

/// One turn in a play log.
struct Play {
    int player = 0;
    int task = 0;
    int level = 0;
    // These three are indices into PlayLog::labels.
    int mission = 0;
    int battle = 0;
    int measure = 0;
    double time = 0;
    double performance = 0;
    // What the player did and to whom, such as a spell and an enemy. Labels too, which no model reads.
    int action = 0;
    int target = 0;

    bool operator==(const Play&) const = default;
};

struct PlayLog {
    Roster players;
    NameTable tasks;
    /// The names of missions, battles, measures, actions and targets. The first is empty, for a log that has
    /// none.
    NameTable labels{{QString()}};
    QList<Play> rows;

    void append(const PlayLog& other);
    /// Those that have rows, in order of first appearance.
    QStringList measures() const;
    /// For each player, their rows of one measure in order of time. Ties keep the order of the log.
    QList<QList<Play>> byPlayer(const QString& measure) const;

    bool operator==(const PlayLog&) const = default;
};

} // namespace plotloom
