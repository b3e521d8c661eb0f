#pragma once

#include "model/figure/text_table.h"
#include "model/project/missions/mission_preview.h"

namespace plotloom {

/// A mission with all that it was made from. It keeps its own copies of the curves and the domain, so it
/// reads and exports the same after those have been edited or removed.
struct SavedMission {
    QString name;
    MissionAim aim;
    Spacing spacing = Spacing::Authored;
    QString model;
    QString backend;
    QString domainSource;
    Domain domain;
    Mission mission;
};

inline const QString savedMissionKind = "mission";

/// Gathers a designer's mission with what the project knows of its making. It has no name yet.
SavedMission missionToSave(const Project& project, const MissionDesigner& designer, const MissionAim& aim,
                           Spacing spacing, const Mission& mission);
/// Such as "waves for learner-1".
QString suggestedName(const MissionAim& aim);

/// A mission of each player's own, with the curves, seed, weights and locks of the previewed one.
Result<QList<SavedMission>> missionsForOthers(const Project& project, const MissionDesigner& designer,
                                              const PreviewRequest& preview, Progress& progress);

/// Under a name of its own.
Outcome saveMission(const Project& project, const SavedMission& saved);
Result<Record> findSavedMission(const Project& project, const QString& name);
Result<SavedMission> savedMissionOf(const Record& record);
Outcome removeSavedMission(const Record& record);

/// A row for each, oldest first.
TextTable savedMissionTable(const Project& project);
/// The mission as `plotloom mission --json` gives it, with its name, model, curves and domain's name.
QJsonObject savedMissionJson(const Record& record);
QJsonObject savedMissionJson(const SavedMission& saved);

} // namespace plotloom
