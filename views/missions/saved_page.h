#pragma once

#include "model/project/missions/saved_missions.h"
#include "views/common/workspace.h"

class QLabel;

namespace plotloom {

class MissionText;
class TextTableView;

/// The project's saved missions, with the chosen one as it was when it was saved.
class SavedPage : public Workspace {
    Q_OBJECT

public:
    /// The action leads to where missions are designed.
    SavedPage(Studio& studio, ProjectActions& actions, QAction* design);

Q_SIGNALS:
    void openingWanted(const plotloom::SavedMission& saved);

private:
    std::optional<Need> need() const override;
    void refresh() override;

    QWidget* makeHeader();
    void readChosen();
    void open();
    void rename();
    int row() const;

    QAction* m_design;
    Preview m_reading;
    QList<Record> m_records;
    std::optional<SavedMission> m_chosen;

    TextTableView* m_table;
    QLabel* m_origin;
    MissionText* m_text;
};

} // namespace plotloom
