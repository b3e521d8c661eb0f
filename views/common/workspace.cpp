#include "views/common/workspace.h"

#include "views/common/focus.h"
#include "views/common/widgets.h"

#include <QMenu>
#include <QStackedLayout>

namespace plotloom {

Workspace::Workspace(Studio& studio, ProjectActions& actions)
    : m_studio(studio), m_actions(actions), m_pages(new QStackedLayout(this)), m_content(new QWidget)
{
    m_pages->addWidget(m_content);
}

QMenu* Workspace::addMenu(const QString& title)
{
    m_menus += new QMenu(title, this);
    m_menus.last()->menuAction()->setVisible(false);
    return m_menus.last();
}

void Workspace::invalidate()
{
    m_isStale = !isVisible();
    if (m_isStale) {
        return;
    }
    if (m_emptyPage) {
        std::exchange(m_emptyPage, nullptr)->deleteLater();
    }
    if (const auto lacking = need()) {
        QList<QWidget*> buttons{makeButton(lacking->action, true)};
        if (lacking->alternative) {
            buttons += makeButton(lacking->alternative);
        }
        m_emptyPage = makeInvitation(theme::icon(lacking->icon, theme::colours().accent), lacking->title,
                                     lacking->text, buttons);
        m_pages->addWidget(m_emptyPage);
    }
    showCurrentPage();
    if (!m_emptyPage) {
        refresh();
    }
}

void Workspace::cover(QWidget* page)
{
    if (m_cover) {
        m_cover->deleteLater();
    }
    m_cover = page;
    if (page) {
        m_pages->addWidget(page);
    }
    showCurrentPage();
}

void Workspace::showCurrentPage()
{
    QWidget* const beneath = m_emptyPage ? m_emptyPage : m_content;
    m_pages->setCurrentWidget(m_cover ? m_cover : beneath);
    passFocusOn(this, m_pages->currentWidget());
    for (QMenu* menu : std::as_const(m_menus)) {
        menu->menuAction()->setVisible(isVisible() && m_pages->currentWidget() == m_content);
    }
}

void Workspace::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (m_isStale) {
        invalidate();
    } else {
        showCurrentPage();
    }
}

void Workspace::hideEvent(QHideEvent* /*event*/)
{
    showCurrentPage();
}

Workspace::Need Workspace::needForBook() const
{
    return {"book", Tr::tr("Start with a book"),
            Tr::tr("Import a gamebook with numbered sections, or a Twine story, or begin with a blank page. "
                   "You can also drop a file on this window."),
            m_actions.importBook, m_actions.newBook};
}

} // namespace plotloom
