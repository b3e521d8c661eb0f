#include "views/write/book_pane.h"

namespace plotloom {

BookPane::BookPane(Studio& studio) : m_studio(studio)
{
    setProperty("role", "pane");
    connect(&studio.document(), &Document::changed, this, &BookPane::refreshIfShown);
    connect(&studio.selection(), &Selection::passageChanged, this, &BookPane::refreshIfShown);
}

const Passage* BookPane::passage() const
{
    const Book* selected = findById(m_studio.project().books, m_studio.selection().book());
    return selected ? selected->find(m_studio.selection().passage()) : nullptr;
}

void BookPane::editPassage(const QString& description, const Passage& passage, int gesture)
{
    if (const Passage* before = book().find(passage.id); before && *before != passage) {
        m_studio.document().commit(
            passageEdit(Tr::tr("%1 in “%2”").arg(description, excerpt(passage.name, 30)), book(), {passage}),
            gesture);
    }
}

void BookPane::refreshIfShown()
{
    if (isVisible() && m_studio.currentBook()) {
        const std::pair now(book().id, passage() ? passage()->id : PassageId());
        refresh(std::exchange(m_shown, now) != now);
    }
}

void BookPane::showEvent(QShowEvent* /*event*/)
{
    refreshIfShown();
}

} // namespace plotloom
