#include "app/studio/workspaces.h"

#include "app/studio/serve_workspace.h"
#include "views/battle/battle_workspace.h"
#include "views/common/widgets.h"
#include "views/experiments/experiments_workspace.h"
#include "views/missions/missions_workspace.h"
#include "views/players/players_workspace.h"
#include "views/plugins/plugins_workspace.h"
#include "views/read/read_workspace.h"
#include "views/write/write_workspace.h"

namespace plotloom {
namespace {

template <typename Kind>
WorkspaceEntry entryOf()
{
    return {Kind::info(), [](Studio& studio, ProjectActions& actions) -> Workspace* {
                return explainedIn(Kind::info().manualPage, new Kind(studio, actions));
            }};
}

} // namespace

QList<WorkspaceEntry> workspaces()
{
    return {
        entryOf<WriteWorkspace>(),       entryOf<ReadWorkspace>(),     entryOf<PlayersWorkspace>(),
        entryOf<ExperimentsWorkspace>(), entryOf<MissionsWorkspace>(), entryOf<BattleWorkspace>(),
        entryOf<ServeWorkspace>(),       entryOf<PluginsWorkspace>(),
    };
}

} // namespace plotloom
