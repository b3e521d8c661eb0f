#pragma once

#include "model/story/plan/plan_book.h"
#include "views/common/studio.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace plotloom {

class PlanPointForm;

/// Builds a new book from plot points and constraints. It starts from the plan of the current book, if that
/// was built from one, and deletes itself when it closes.
class PlanDialog : public QDialog {
    Q_OBJECT

public:
    PlanDialog(Studio& studio, QWidget* parent);

    void accept() override;
    /// Asks first if there is work to lose.
    void reject() override;

private:
    QLayout* makePointsColumn();
    QLayout* makeBottomRow();
    void showPlan(int current);
    void addPoint();
    void openTable(const QString& path);
    void ifMayDiscard(const std::function<void()>& then);
    void estimate();
    void showEstimate(const PlanEstimate& estimate);

    Studio& m_studio;
    Preview m_estimating;
    Preview m_reading;
    StoryPlan m_plan;
    StoryPlan m_unedited;

    QListWidget* m_points;
    QPushButton* m_add;
    QPushButton* m_remove;
    PlanPointForm* m_form;
    QLabel* m_size;
    QListWidget* m_problems;
    QLineEdit* m_bookName;
    QPushButton* m_build;
};

} // namespace plotloom
