#pragma once

#include "model/story/plan/plan.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QTableWidget;
class QTableWidgetItem;

namespace plotloom {

/// Edits one point of a plan in place.
class PlanPointForm : public QWidget {
    Q_OBJECT

public:
    explicit PlanPointForm(StoryPlan& plan);

    /// Call it again whenever points are added or removed. noIndex shows none.
    void showPoint(int point);
    /// Selects the name, for typing over.
    void editName();

Q_SIGNALS:
    void edited();

private:
    void readFields();
    void readTick(const QTableWidgetItem* item);
    void showExplanation();

    StoryPlan& m_plan;
    int m_point = 0; ///< noIndex also while the fields are being filled.
    QLineEdit* m_name;
    QPlainTextEdit* m_text;
    QCheckBox* m_isStart;
    QCheckBox* m_isEnding;
    QTableWidget* m_others;
    QLabel* m_explanation;
};

} // namespace plotloom
