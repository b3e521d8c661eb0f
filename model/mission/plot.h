#pragma once

#include "model/mission/domain.h"
#include "model/mission/mission.h"

namespace plotloom {

/// The story events around a mission's challenges: one before each, and one after the last.
struct Plot {
    /// Null where the domain has no event that can happen.
    std::vector<const StoryEventType*> events;
    /// Conditions of the goal left unmet, events repeated and gaps left empty.
    int flaws = 0;
    bool reachesGoal = false;
};

/// Each key, from 0 to 1, picks among the events that can happen at that point, so every precondition
/// holds whatever the keys are.
Plot unfoldPlot(const Domain& domain, const std::vector<double>& keys);

/// Who plays each of the domain's roles.
using Cast = QMap<QString, QString>;

Cast drawCast(const Domain& domain, Random& random);

QString narrate(const StoryEventType& event, const Domain& domain, Cast cast, const Challenge& next);

/// Such as "3 fire imps, 1 ice beast".
QString describe(const Challenge& challenge, const Domain& domain);

/// One line on a mission's challenge: its number, level and tasks, its target and its prediction.
QString summarise(const MissionEvent& event, int number, const Domain& domain);

} // namespace plotloom
