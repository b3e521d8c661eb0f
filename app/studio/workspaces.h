#pragma once

#include "views/common/workspace.h"

namespace plotloom {

struct WorkspaceEntry : WorkspaceInfo {
    Workspace* (*create)(Studio&, ProjectActions&) = nullptr;
};

/// In the order of the work.
QList<WorkspaceEntry> workspaces();

} // namespace plotloom
