#pragma once

#include "views/common/project_actions.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QSpinBox;

namespace plotloom {

class PluginForm;
class RowsModel;

/// The data of one kind of model, and the form that trains it.
class TrainingCard : public QFrame {
public:
    TrainingCard(Studio& studio, ProjectActions& actions, PluginKind kind);

    void refresh();

private:
    QWidget* makeTable();
    void showModelStatus();

    Studio& m_studio;
    PluginKind m_kind;
    Preview m_survey;
    RowsModel* m_rows;
    QLabel* m_summary;
    PluginForm* m_form;
    QSpinBox* m_seed;
    QLabel* m_measureLabel;
    QComboBox* m_measure;
    QLabel* m_status;
};

} // namespace plotloom
