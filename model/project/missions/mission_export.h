#pragma once

#include "model/project/missions/saved_missions.h"

namespace plotloom {

enum class MissionFormat { Json, Csv, Markdown };

/// "json", "csv", "markdown" or "md", in any case.
std::optional<MissionFormat> missionFormatNamed(const QString& name);

/// In one file. In JSON, one mission is an object and several are an array. See docs/designing.md.
QByteArray exportedMissions(const QList<SavedMission>& missions, MissionFormat format);

/// A sentence on whom it is for and what it was made from.
QString describeOrigin(const SavedMission& saved);

} // namespace plotloom
