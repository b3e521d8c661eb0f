#include "app/studio/problems_panel.h"

#include "views/common/theme.h"

#include <QHeaderView>

namespace plotloom {

ProblemsPanel::ProblemsPanel(Studio& studio) : m_studio(studio), m_checking(studio.jobs(), 150)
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
    connect(&studio.document(), &Document::changed, this, &ProblemsPanel::check);
    connect(&studio.selection(), &Selection::passageChanged, this, &ProblemsPanel::check);
    check();
}

void ProblemsPanel::check()
{
    const Book book = m_studio.currentBook() ? *m_studio.currentBook() : Book();
    if (std::exchange(m_book, book) != book) {
        m_checking.request(
            [book](Progress& /*progress*/) { return book.id ? checkBook(book) : QList<Problem>(); },
            [this](const QList<Problem>& problems) { showProblems(problems); });
    }
}

void ProblemsPanel::showProblems(const QList<Problem>& problems)
{
    constexpr qsizetype mostShown = 1000;
    m_problems = problems;
    std::ranges::stable_sort(m_problems, std::greater(),
                             [](const Problem& problem) { return problem.diagnostic.severity; });
    const QIcon error = theme::icon(Severity::Error);
    const QIcon warning = theme::icon(Severity::Warning);
    clear();
    for (const auto& [passage, diagnostic] : m_problems.mid(0, mostShown)) {
        auto* item =
            new QTreeWidgetItem(this, {m_book.nameOf(passage), diagnostic.message, diagnostic.remedy});
        item->setIcon(0, diagnostic.severity == Severity::Error ? error : warning);
    }
    Q_EMIT counted(int(problems.size()), m_problems.value(0).diagnostic.severity);
}

void ProblemsPanel::open(const QModelIndex& index)
{
    m_studio.selection().select(m_book.id, m_problems.at(index.row()).passage);
    Q_EMIT m_studio.workspaceRequested("story");
}

} // namespace plotloom
