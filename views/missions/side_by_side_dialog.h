#pragma once

#include "model/project/missions/saved_missions.h"
#include "views/common/studio.h"

namespace plotloom {

/// Shows several players' missions in columns, challenge by challenge, and offers to save or export them all.
void showSideBySide(Studio& studio, const QList<SavedMission>& missions, const QStringList& headings,
                    QWidget* parent);

} // namespace plotloom
