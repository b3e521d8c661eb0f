#pragma once

#include "views/common/studio.h"

#include <QTreeWidget>

namespace plotloom {

/// What the checks find in the current book, kept up to date. A click goes to the passage.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Studio& studio);

Q_SIGNALS:
    /// Of errors and warnings.
    void counted(int problems, plotloom::Severity worst);

private:
    void showProblems();
    void open(const QModelIndex& index);

    Studio& m_studio;
};

} // namespace plotloom
