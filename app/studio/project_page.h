#pragma once

#include "views/common/project_actions.h"

#include <QMenu>

class QActionGroup;
class QStackedWidget;

namespace plotloom {

class Workspace;

/// Everything that the window shows of one open project: the workspace bar, the tree, the workspaces and
/// the Problems panel. A workspace is built when it is first wanted, or else soon after the page, one at a
/// time, so that the window never stops for long.
class ProjectPage : public QWidget {
    Q_OBJECT

public:
    ProjectPage(const Registry& registry, Jobs& jobs, const QString& path, const Project& project);
    ~ProjectPage() override;

    Studio& studio() { return m_studio; }
    ProjectActions& projectActions() { return m_actions; }

    /// One for each workspace.
    QList<QAction*> workspaceActions() const;
    QAction* treeAction() const { return m_treeAction; }
    /// Shows or hides the Problems panel, and says how many there are.
    QAction* problemsAction() const { return m_problemsAction; }

    /// See Workspace::unkeptWork.
    QString unkeptWork() const;

    /// Starts building, with the workspace of this name for --view, or else the first.
    void begin(const QString& view);
    /// By a name for --view. Others are ignored.
    void showWorkspace(const QString& name);
    /// The first name of the workspace that is shown. Empty before begin() has shown one.
    QString currentView() const;

Q_SIGNALS:
    /// Its menus show and hide themselves.
    void workspaceBuilt(const QList<QMenu*>& menus);
    /// All workspaces are built.
    void completed();

private:
    Workspace* workspace(qsizetype number);
    qsizetype numberOf(const QString& view) const;
    void buildNextWorkspace();
    void showTree();
    QWidget* makeWorkspaceBar();
    QWidget* makeProblemsPanel();

    Studio m_studio;
    ProjectActions m_actions;
    QWidget* m_tree;
    QStackedWidget* m_pages;
    /// In the order of workspaces(). Null until built, and without a parent until shown.
    QList<Workspace*> m_workspaces;
    Preview m_building;
    QActionGroup* m_workspaceActions;
    QAction* m_problemsAction;
    QAction* m_treeAction;
    /// The workspaces that do without the project tree, each by its first name.
    QStringList m_withoutTree;
};

} // namespace plotloom
