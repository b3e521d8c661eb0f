#pragma once

#include <QFrame>

class QLabel;

namespace plotloom {

class BarList;
class Sitting;

/// What the drama manager has in mind: its plan, its reason, the branches ahead and the reader's types.
class InsightPanel : public QFrame {
public:
    /// The suffix ends the names of its parts.
    explicit InsightPanel(const QString& suffix);

    void describe(const Sitting& sitting);

private:
    void showBranches(const Sitting& sitting);
    void showMixture(const Sitting& sitting);

    QLabel* m_plan;
    QLabel* m_why;
    QLabel* m_warnings;
    BarList* m_branches;
    BarList* m_mixture;
};

} // namespace plotloom
