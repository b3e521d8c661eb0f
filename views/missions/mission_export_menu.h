#pragma once

#include "model/project/missions/saved_missions.h"
#include "views/common/studio.h"

class QMenu;

namespace plotloom {

/// A menu with an entry for each format. `missions` gives what is to go into the file, if anything.
QMenu* makeMissionExportMenu(Studio& studio, QWidget* parent,
                             const std::function<QList<SavedMission>()>& missions);

} // namespace plotloom
