#pragma once

#include "model/project/missions/saved_missions.h"
#include "views/common/studio.h"

class QMenu;

namespace plotloom {

/// Asks where to, then makes the contents for that file's suffix and writes them, off the GUI thread.
void offerExport(Studio& studio, QWidget* parent, const QString& title, const QString& filter,
                 const QString& name, const QString& suffix,
                 const std::function<QByteArray(const QString&)>& contents, const Diagnostics& warnings = {});

/// A menu with an entry for each format. `missions` gives what is to go into the file, if anything.
QMenu* makeMissionExportMenu(Studio& studio, QWidget* parent,
                             const std::function<QList<SavedMission>()>& missions);

} // namespace plotloom
