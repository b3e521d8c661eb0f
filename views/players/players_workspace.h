#pragma once

#include "views/common/workspace.h"

class QComboBox;
class QPushButton;
class QStackedLayout;
class QTabBar;

namespace plotloom {

class DataPage;
class FactorsPage;
class Picker;
class SelectionBar;

/// Ratings and play logs, the models that are trained on them, and the player types that those find.
class PlayersWorkspace : public Workspace {
public:
    static WorkspaceInfo info();

    PlayersWorkspace(Studio& studio, ProjectActions& actions);

    void showView(const QString& name) override;

private:
    void refresh() override;

    QWidget* makeHeader();
    /// Turns to the kind of data or the model that the user has just added.
    void followEdit(const Edit& edit);
    PluginKind kind() const;
    void setKind(PluginKind kind);

    QTabBar* m_views;
    QComboBox* m_kind;
    bool m_isKindChosen = false;
    Picker* m_model;
    ModelId m_chosenModel;
    QWidget* m_dataControls;
    QWidget* m_factorControls;
    DataPage* m_data;
    FactorsPage* m_factors;
    QStackedLayout* m_pages;
    SelectionBar* m_selected;
};

} // namespace plotloom
