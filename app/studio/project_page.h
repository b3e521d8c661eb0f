#pragma once

#include "views/common/project_actions.h"

#include <QWidget>

class QActionGroup;
class QMenu;
class QStackedWidget;

namespace plotloom {

/// Everything that the window shows of one open project: the workspace bar, the tree, the workspaces and
/// the Problems panel.
class ProjectPage : public QWidget {
public:
    ProjectPage(const Registry& registry, Jobs& jobs, const QString& path, const Project& project);
    ~ProjectPage() override;

    Studio& studio() { return m_studio; }
    ProjectActions& projectActions() { return m_actions; }

    /// One for each workspace.
    QList<QAction*> workspaceActions() const;
    /// Those of all workspaces, which show and hide themselves.
    QList<QMenu*> workspaceMenus() const;
    QAction* treeAction() const { return m_treeAction; }
    /// Shows or hides the Problems panel, and says how many there are.
    QAction* problemsAction() const { return m_problemsAction; }

    /// See Workspace::unkeptWork.
    QString unkeptWork() const;

    /// By a name for --view. Others are ignored.
    void showWorkspace(const QString& name);

private:
    QWidget* makeWorkspaceBar();
    QWidget* makeProblemsPanel();

    Studio m_studio;
    ProjectActions m_actions;
    QStackedWidget* m_workspaces;
    QActionGroup* m_workspaceActions;
    QAction* m_problemsAction;
    QAction* m_treeAction;
    /// The places in m_workspaces of those that do without the project tree. Write has panes of its own
    /// there.
    QSet<int> m_withoutTree{0};
};

} // namespace plotloom
