#pragma once

#include "model/core/diagnostic.h"
#include "model/core/random.h"
#include "model/core/scale.h"

#include <vector>

namespace plotloom {

struct Challenge {
    std::vector<int> tasks; ///< Places in Domain::tasks.
    int level = 0;

    bool operator==(const Challenge&) const = default;
};

struct MissionEvent {
    /// Where it starts, as a share of the mission's duration.
    double position = 0;
    QString text;

    // A story event has no challenge, and so no target or prediction.
    std::optional<Challenge> challenge;
    double target = 0;
    double predicted = 0;
    std::optional<Scale> interval; ///< See intervalOf().
};

struct Mission {
    Seed seed = 0;
    QList<MissionEvent> events;
    /// The root mean square distance from the curve to the predictions.
    double gap = 0;
    /// What the player would score now on the hardest and on the easiest challenge.
    Scale reach;
    Diagnostics warnings;

    std::vector<Challenge> challenges() const
    {
        std::vector<Challenge> found;
        for (const MissionEvent& event : events) {
            if (event.challenge) {
                found.push_back(*event.challenge);
            }
        }
        return found;
    }
};

} // namespace plotloom
