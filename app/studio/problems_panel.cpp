#include "app/studio/problems_panel.h"

#include "views/common/theme.h"

#include <QHeaderView>

namespace plotloom {

ProblemsPanel::ProblemsPanel(Studio& studio) : m_studio(studio)
{
    setObjectName("problems");
    setAccessibleName(Tr::tr("Problems"));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHeaderLabels({Tr::tr("Passage"), Tr::tr("Problem"), Tr::tr("What to do")});
    header()->resizeSection(0, 200);
    header()->resizeSection(1, 420);
    connect(this, &QTreeWidget::clicked, this, &ProblemsPanel::open);
    connect(this, &QTreeWidget::activated, this, &ProblemsPanel::open);
    connect(&studio.checks(), &LiveChecks::changed, this, &ProblemsPanel::showProblems);
}

void ProblemsPanel::showProblems()
{
    constexpr qsizetype mostShown = 1000;
    static const std::array icons{theme::icon(Severity::Note), theme::icon(Severity::Warning),
                                  theme::icon(Severity::Error)};
    const QList<Problem>& problems = m_studio.checks().problems();
    const int rows = int(std::min(problems.size(), mostShown));
    // Rows are reused, so that the list keeps its place while the author types.
    model()->removeRows(rows, topLevelItemCount() - rows);
    for (int row = 0; row < rows; ++row) {
        const auto& [passage, diagnostic] = problems[row];
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        if (item->text(1) != diagnostic.message) {
            item->setIcon(0, icons.at(size_t(diagnostic.severity)));
        }
        item->setText(0, m_studio.checks().book().nameOf(passage));
        item->setText(1, diagnostic.message);
        item->setText(2, diagnostic.remedy);
    }
    const auto count = std::ranges::count_if(
        problems, [](const Problem& problem) { return problem.diagnostic.severity != Severity::Note; });
    Q_EMIT counted(int(count), problems.value(0).diagnostic.severity);
}

void ProblemsPanel::open(const QModelIndex& index)
{
    m_studio.selection().select(m_studio.checks().book().id,
                                m_studio.checks().problems().at(index.row()).passage);
    Q_EMIT m_studio.workspaceRequested("story");
}

} // namespace plotloom
