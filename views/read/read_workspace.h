#pragma once

#include "model/project/stories/storytelling.h"
#include "views/common/workspace.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace plotloom {

class GraphView;
class Picker;
class ReadingPane;

/// A personalised story, told one plot point at a time, beside its path on the graph or beside another.
class ReadWorkspace : public Workspace {
public:
    static WorkspaceInfo info();

    ReadWorkspace(Studio& studio, ProjectActions& actions);

    QString unkeptWork() const override;

private:
    std::optional<Need> need() const override;
    /// Starts a new story in each pane that is shown.
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    QWidget* makeHeader();
    QWidget* makeNotice();
    /// Says so if nothing is personalised, or if a book was edited under a story that goes on.
    void updateNotice();
    void begin(ReadingPane* pane);
    void documentChanged(const Edit& edit);
    void paneChanged();
    void setComparing(bool isComparing);
    void askForLimits();
    void restart();
    void preview(const Subject& reader);

    /// While the workspace is shown, Undo takes back the last step of a reading, unless the project was
    /// edited since.
    QUndoStack m_steps;
    StoryOptions m_options{.needsModel = false};
    Seed m_seed = 1;

    ReadingPane* m_first;
    ReadingPane* m_second;
    QWidget* m_graphPane;
    GraphView* m_graph;
    Picker* m_book;
    QComboBox* m_steering;
    QPushButton* m_compare;
    QPushButton* m_keep;
    QLabel* m_notice;
    QPushButton* m_train;
    QPushButton* m_import;
    QPushButton* m_reread;
};

} // namespace plotloom
