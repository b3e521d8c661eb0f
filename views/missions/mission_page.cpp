#include "views/missions/mission_page.h"

namespace plotloom {

std::optional<Workspace::Need> MissionPage::need() const
{
    const Project& project = studio().project();
    if (!project.model(PluginKind::Skills, {})) {
        if (project.playBatches.isEmpty()) {
            return Need{"people", Tr::tr("Missions are fitted to how players have played"),
                        Tr::tr("Import a play log: a table of who played what, and how well. Its columns may "
                               "have any names."),
                        projectActions().importPlays, m_suppliers.newCurve};
        }
        return Need{
            "cpu", Tr::tr("The data are in. Now learn from them"),
            Tr::tr(
                "Train a model with the usual settings here, or choose your own in the Players workspace."),
            projectActions().trainSkills};
    }
    if (project.domains.isEmpty()) {
        return Need{
            "map", Tr::tr("Which game are the missions for?"),
            Tr::tr(
                "A domain lists a game's tasks and story events. Start one from the tasks in your play log, "
                "or use the built-in spell game. The Domain tab has more."),
            m_suppliers.startDomain, projectActions().addSpellBattles};
    }
    if (project.curves.isEmpty()) {
        return Need{
            "graph-up", Tr::tr("Draw how the mission should go"),
            Tr::tr("A curve says how well the player should do, from the first challenge to the last."),
            m_suppliers.newCurve, projectActions().importCurve};
    }
    return std::nullopt;
}

} // namespace plotloom
