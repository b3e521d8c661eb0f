#pragma once

class QAction;
class QMenuBar;

namespace plotloom {

class ProjectPage;

/// The window's own commands, which outlast any one project.
struct WindowActions {
    QAction* newProject = nullptr;
    QAction* newExample = nullptr;
    QAction* openProject = nullptr;
    QAction* openRecent = nullptr; ///< Of a menu.
    QAction* saveCopy = nullptr;
    QAction* closeProject = nullptr;
    QAction* restore = nullptr;
    QAction* rescue = nullptr;
    QAction* preferences = nullptr;
    QAction* help = nullptr;
    QAction* manual = nullptr;
    QAction* saveSamples = nullptr;
};

/// Replaces the menus. The page is null while no project is open.
void fillMenuBar(QMenuBar& bar, const WindowActions& actions, ProjectPage* page);

} // namespace plotloom
