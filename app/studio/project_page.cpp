#include "app/studio/project_page.h"

#include "app/studio/problems_panel.h"
#include "app/studio/project_tree.h"
#include "app/studio/workspaces.h"
#include "views/common/panes.h"
#include "views/common/widgets.h"

#include <QActionGroup>
#include <QStackedWidget>
#include <QToolBar>

namespace plotloom {

ProjectPage::ProjectPage(const Registry& registry, Jobs& jobs, const QString& path, const Project& project)
    : m_studio(registry, jobs, path, project), m_actions(m_studio, this), m_tree(new ProjectTree(m_studio)),
      m_pages(new QStackedWidget), m_workspaces(workspaces().size()), m_building(jobs, 1),
      m_workspaceActions(new QActionGroup(this)), m_problemsAction(new QAction(Tr::tr("No problems"), this)),
      m_treeAction(new QAction(Tr::tr("Project &tree"), this))
{
    auto* work = new Panes("problems", Qt::Vertical, {{m_pages, 80}, {makeProblemsPanel(), 20}});
    auto* all = new Panes("tree", Qt::Horizontal, {{m_tree, 15}, {work, 85}});
    all->setCollapsible(0, true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeWorkspaceBar());
    row->addWidget(all, 1);

    m_treeAction->setCheckable(true);
    m_treeAction->setShortcut(Qt::Key_F9);
    connect(m_treeAction, &QAction::triggered, this, [this] {
        if (!m_withoutTree.removeOne(currentView())) {
            m_withoutTree += currentView();
        }
        memory::keep("withoutTree", m_withoutTree.join(' '));
        showTree();
    });
    const QVariant withoutTree = memory::recall("withoutTree");
    // Write has panes of its own there.
    m_withoutTree =
        withoutTree.isValid() ? withoutTree.toString().split(' ', Qt::SkipEmptyParts) : QStringList("story");
    connect(&m_studio, &Studio::workspaceRequested, this, &ProjectPage::showWorkspace);
}

ProjectPage::~ProjectPage()
{
    // The widgets use the studio, which as a member would otherwise go first.
    qDeleteAll(m_workspaces);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

Workspace* ProjectPage::workspace(qsizetype number)
{
    if (!m_workspaces[number]) {
        m_workspaces[number] = workspaces().at(number).create(m_studio, m_actions);
        Q_EMIT workspaceBuilt(m_workspaces[number]->menus());
    }
    return m_workspaces[number];
}

void ProjectPage::begin(const QString& view)
{
    const qsizetype first = std::max<qsizetype>(0, numberOf(view));
    m_building.later([this, view, first] {
        workspace(first);
        m_building.later([this, view, first] {
            if (!m_pages->currentWidget()) {
                workspaceActions().at(first)->trigger();
                showWorkspace(view);
            }
            buildNextWorkspace();
        });
    });
}

qsizetype ProjectPage::numberOf(const QString& view) const
{
    const QList<QAction*> actions = workspaceActions();
    const auto found = std::ranges::find_if(actions, [&](const QAction* action) {
        return action->data().toStringList().contains(view.section(':', 0, 0));
    });
    return found == actions.end() ? -1 : found - actions.begin();
}

void ProjectPage::buildNextWorkspace()
{
    m_building.later([this] {
        if (const qsizetype next = m_workspaces.indexOf(nullptr); next >= 0) {
            workspace(next);
            buildNextWorkspace();
        } else {
            Q_EMIT completed();
        }
    });
}

void ProjectPage::showTree()
{
    m_treeAction->setChecked(!m_withoutTree.contains(currentView()));
    m_tree->setVisible(m_treeAction->isChecked());
}

QWidget* ProjectPage::makeWorkspaceBar()
{
    auto* bar = new QToolBar(Tr::tr("Workspaces"));
    bar->setProperty("role", "workspaces");
    bar->setOrientation(Qt::Vertical);
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    bar->setIconSize({22, 22});
    bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    for (const WorkspaceEntry& entry : workspaces()) {
        const qsizetype number = workspaceActions().size();
        QAction* action = m_workspaceActions->addAction(theme::icon(entry.icon), entry.title);
        action->setCheckable(true);
        action->setData(entry.views);
        action->setShortcut(QKeySequence(Tr::tr("Ctrl+%1").arg(number + 1)));
        action->setToolTip(entry.help + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
        connect(action, &QAction::triggered, this, [this, number] {
            showTree();
            if (Workspace* wanted = workspace(number); m_pages->currentWidget() != wanted) {
                // It joins the window only now, since that has it styled and measured.
                const int place = m_pages->indexOf(wanted);
                m_pages->setCurrentIndex(place < 0 ? m_pages->addWidget(wanted) : place);
                wanted->setFocus();
            }
        });
        bar->addAction(action);
        bar->widgetForAction(action)->setObjectName("workspace:" + entry.views.first());
        bar->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    }
    return bar;
}

QWidget* ProjectPage::makeProblemsPanel()
{
    auto* panel = new ProblemsPanel(m_studio);
    panel->hide();
    m_problemsAction->setCheckable(true);
    m_problemsAction->setToolTip(Tr::tr("Show or hide the problems of the current book"));
    m_problemsAction->setShortcut(QKeySequence(Tr::tr("Ctrl+Shift+M")));
    const QIcon allClear = theme::icon("check-lg", theme::colours().good);
    m_problemsAction->setIcon(allClear);
    connect(m_problemsAction, &QAction::toggled, panel, &QWidget::setVisible);
    connect(panel, &ProblemsPanel::counted, this, [this, allClear](int problems, Severity worst) {
        const QString book = excerpt(m_studio.checks().book().name, 30).replace('&', "&&");
        const QString count = problems == 0 ? Tr::tr("No problems in “%1”")
                                            : Tr::tr("%n problem(s) in “%1”", nullptr, problems);
        m_problemsAction->setText(book.isEmpty() ? Tr::tr("No problems") : count.arg(book));
        m_problemsAction->setIcon(problems == 0 ? allClear : theme::icon(worst));
    });
    return panel;
}

QList<QAction*> ProjectPage::workspaceActions() const
{
    return m_workspaceActions->actions();
}

QString ProjectPage::currentView() const
{
    const QAction* shown = m_workspaceActions->checkedAction();
    return shown ? shown->data().toStringList().constFirst() : QString();
}

QString ProjectPage::unkeptWork() const
{
    QStringList losses;
    for (const Workspace* workspace : m_workspaces) {
        losses += workspace ? workspace->unkeptWork() : QString();
    }
    return losses.join(' ').trimmed();
}

void ProjectPage::showWorkspace(const QString& name)
{
    if (const qsizetype number = numberOf(name); number >= 0) {
        workspaceActions().at(number)->trigger();
        workspace(number)->showView(name);
    }
}

} // namespace plotloom
