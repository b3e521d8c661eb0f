#pragma once

#include "views/common/workspace.h"

class QTabWidget;

namespace plotloom {

class DesignPage;
class DesignSession;

/// Four pages: the curve with its mission, the domain, playtests and saved missions.
class MissionsWorkspace : public Workspace {
public:
    static WorkspaceInfo info();

    MissionsWorkspace(Studio& studio, ProjectActions& actions);

    QString unkeptWork() const override;
    void showView(const QString& name) override;

private:
    /// Each page keeps itself up to date.
    void refresh() override {}

    QAction* makeStartDomainAction();

    DesignSession* m_session;
    QTabWidget* m_pages;
    DesignPage* m_design = nullptr;
};

} // namespace plotloom
