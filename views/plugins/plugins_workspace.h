#pragma once

#include "model/extension/plugin_survey.h"
#include "views/common/workspace.h"

class QLabel;
class QTreeWidget;

namespace plotloom {

class PluginDetails;

/// What loaded, what did not and why, and the user's own programs.
class PluginsWorkspace : public Workspace {
public:
    static WorkspaceInfo info();

    PluginsWorkspace(Studio& studio, ProjectActions& actions);

private:
    void refresh() override;
    void list(const QList<PluginStatus>& plugins);
    void askForProgram();
    void forgetProgram(const QString& id);
    /// Has every workspace try its models again.
    void announceChange();

    QList<PluginStatus> m_plugins;
    QString m_currentFile;
    QLabel* m_summary;
    QTreeWidget* m_list;
    PluginDetails* m_details;
    Preview m_survey;
};

} // namespace plotloom
