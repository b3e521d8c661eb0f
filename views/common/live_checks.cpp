#include "views/common/live_checks.h"

namespace plotloom {

LiveChecks::LiveChecks(Jobs& jobs) : m_checking(jobs, 150) {}

void LiveChecks::follow(const Book& book)
{
    if (std::exchange(m_followed, book) == book) {
        return;
    }
    m_checking.request(
        [book](Progress& /*progress*/) {
            QList<Problem> problems = book.id ? checkBook(book) : QList<Problem>();
            std::ranges::stable_sort(problems, std::greater(),
                                     [](const Problem& problem) { return problem.diagnostic.severity; });
            return problems;
        },
        [this, book](const QList<Problem>& problems) {
            m_checked = book;
            m_problems = problems;
            Q_EMIT changed();
        });
}

} // namespace plotloom
