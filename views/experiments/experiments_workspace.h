#pragma once

#include "views/common/workspace.h"
#include "views/experiments/experiment_runner.h"

#include <array>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace plotloom {

class HeaderBar;
class Picker;
class RecipeForm;
class RunPane;

/// Sweeps and ready-made studies: a form for each, beside the results of one stored run.
class ExperimentsWorkspace : public Workspace {
    Q_OBJECT

public:
    static WorkspaceInfo info();

    ExperimentsWorkspace(Studio& studio, ProjectActions& actions);

    /// After a colon, the name may give the id of a run to show, or of a ready-made study to set up.
    void showView(const QString& name) override;

protected:
    std::optional<Need> need() const override;
    void refresh() override;

private:
    HeaderBar* makeHeader();
    QWidget* makeResults();
    /// Also turns to its tab.
    void showRun(RecordId run);
    /// And sets the form up like it.
    void openRun(RecordId run);

    ExperimentRunner m_runner;
    QTabBar* m_tabs;
    QStackedWidget* m_forms;
    QStackedWidget* m_results;
    RunPane* m_pane;
    Picker* m_runs;
    QLabel* m_status;
    QList<QWidget*> m_runControls;
    // One for each tab.
    std::array<RecipeForm*, 2> m_formOf;
    std::array<RecordId, 2> m_chosenRun;
    std::array<bool, 2> m_formAwaitsRun{true, true};
};

} // namespace plotloom
