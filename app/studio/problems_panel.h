#pragma once

#include "model/story/checks.h"
#include "views/common/studio.h"

#include <QTreeWidget>

namespace plotloom {

/// What the checks find in the current book, kept up to date. A click goes to the passage.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Studio& studio);

Q_SIGNALS:
    void counted(int problems, plotloom::Severity worst);

private:
    void check();
    void showProblems(const QList<Problem>& problems);
    void open(const QModelIndex& index);

    Studio& m_studio;
    Preview m_checking;
    Book m_book;
    QList<Problem> m_problems;
};

} // namespace plotloom
