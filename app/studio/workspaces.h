#pragma once

#include "views/common/workspace.h"

namespace plotloom {

struct WorkspaceEntry {
    QStringList views; ///< The names by which --view opens it.
    QString title;
    QString help;
    QString icon;
    Workspace* (*create)(Studio&, ProjectActions&);
};

/// In the order of the work.
QList<WorkspaceEntry> workspaces();

} // namespace plotloom
