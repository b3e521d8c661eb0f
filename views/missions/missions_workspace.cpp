#include "views/missions/missions_workspace.h"

#include "views/common/focus.h"
#include "views/common/widgets.h"
#include "views/missions/curve_menu.h"
#include "views/missions/design_page.h"
#include "views/missions/domain_page.h"
#include "views/missions/mission_menu.h"
#include "views/missions/playtest_page.h"
#include "views/missions/saved_page.h"

#include <QTabWidget>

namespace plotloom {

WorkspaceInfo MissionsWorkspace::info()
{
    return {.views = {"missions", "curves", "domain", "playtest", "saved-missions"},
            .title = Tr::tr("Missions"),
            .help = Tr::tr("Turn a curve into a mission"),
            .icon = "graph-up",
            .manualPage = "designing.md"};
}

MissionsWorkspace::MissionsWorkspace(Studio& studio, ProjectActions& actions)
    : Workspace(studio, actions), m_session(new DesignSession(studio)),
      m_pages(named(new QTabWidget, "missionPages", Tr::tr("Missions")))
{
    m_session->setParent(this);
    QMenu* curves = addMenu(Tr::tr("&Curve"));
    const auto* curveMenu = new CurveMenu(studio, actions, *m_session, *curves, this);
    auto* missionMenu = new MissionMenu(studio, *m_session, *addMenu(Tr::tr("&Mission")), this);
    const MissionPage::Suppliers suppliers{makeStartDomainAction(), curveMenu->newCurve()};
    auto* design = new QAction(Tr::tr("Design a mission"), this);
    auto* saved = explainedIn("designing.md#saving-and-exporting", new SavedPage(studio, actions, design));
    m_design = new DesignPage(studio, actions, suppliers, *m_session, curves, *missionMenu);
    m_pages->addTab(m_design, Tr::tr("Design"));
    m_pages->addTab(explainedIn("domains.md", new DomainPage(studio, actions, suppliers.startDomain)),
                    Tr::tr("Domain"));
    m_pages->addTab(
        explainedIn("designing.md#playtests", new PlaytestPage(studio, actions, suppliers, *m_session)),
        Tr::tr("Playtest"));
    m_pages->addTab(saved, Tr::tr("Saved"));
    stackIn(content())->addWidget(m_pages);
    passFocusOn(content(), m_pages);

    connect(design, &QAction::triggered, this, [this] { showView("missions"); });
    connect(saved, &SavedPage::openingWanted, this, [this](const SavedMission& mission) {
        m_session->reopen(mission);
        showView("missions");
    });
    connect(&studio, &Studio::missionRequested, this, [this, &studio](const Subject& subject) {
        m_session->setSubject(subject);
        Q_EMIT studio.workspaceRequested("missions");
    });
}

QAction* MissionsWorkspace::makeStartDomainAction()
{
    auto* action = new QAction(Tr::tr("Start a domain from the play log"), this);
    action->setObjectName("startDomain");
    action->setData("table");
    connect(action, &QAction::triggered, this, [this] {
        studio().run(Tr::tr("Starting a domain"),
                     [](const Project& project, Progress& /*progress*/) { return startDomain(project); });
    });
    const auto updateEnabled = [&project = studio().project(), action] {
        action->setEnabled(!project.playBatches.isEmpty());
    };
    connect(&studio().document(), &Document::changed, action, updateEnabled);
    updateEnabled();
    return action;
}

QString MissionsWorkspace::unkeptWork() const
{
    return m_session->hasUnsavedEdits() ? Tr::tr("The mission that you edited by hand has not been saved.")
                                        : QString();
}

void MissionsWorkspace::showView(const QString& name)
{
    const QStringList pageNames{"missions", "domain", "playtest", "saved-missions"};
    m_pages->setCurrentIndex(int(std::max<qsizetype>(0, pageNames.indexOf(name))));
    if (m_pages->currentWidget() == m_design) {
        m_design->showView(name);
    }
}

} // namespace plotloom
