#include "views/write/side_panel.h"

#include "views/common/widgets.h"

#include <QAction>
#include <QStackedWidget>
#include <QToolButton>

namespace plotloom {

SidePanel::SidePanel()
    : m_buttons(rowOf({nullptr})), m_title(makeLabel({}, theme::Text::Strong)), m_panes(new QStackedWidget)
{
    setProperty("role", "pane");
    // Not the panel's own, which would overrule a pane that needs more.
    m_title->setMinimumWidth(240);
    m_buttons->setContentsMargins(theme::smallGap, theme::smallGap, theme::smallGap, theme::smallGap);
    m_buttons->setSpacing(1);
    m_title->setContentsMargins(theme::gap, theme::smallGap, theme::gap, 0);
    QVBoxLayout* layout = stackIn(this);
    layout->addLayout(m_buttons);
    layout->addWidget(m_title);
    layout->addWidget(m_panes, 1);
    connect(m_panes, &QStackedWidget::currentChanged, this, &SidePanel::switched);
}

QAction* SidePanel::addPane(QWidget* pane, const QString& name, const QString& title, const QString& icon,
                            const QKeySequence& shortcut)
{
    auto* action = new QAction(title, this);
    action->setObjectName(name);
    action->setData(icon);
    action->setShortcut(shortcut);
    QToolButton* button = makeToolButton(action);
    button->setIconSize({18, 18});
    button->setCheckable(true);
    m_buttons->insertWidget(m_panes->addWidget(pane), button);
    const auto show = [this, button, pane, title] {
        // In an exclusive group, Tab would reach only one of them, and not always the one that is on.
        for (QToolButton* each : findChildren<QToolButton*>(Qt::FindDirectChildrenOnly)) {
            each->setChecked(each == button);
        }
        m_title->setText(title);
        m_panes->setCurrentWidget(pane);
    };
    connect(action, &QAction::triggered, this, show);
    connect(action, &QAction::triggered, pane, [pane] { pane->setFocus(Qt::ShortcutFocusReason); });
    if (m_panes->count() == 1) {
        show();
    }
    return action;
}

} // namespace plotloom
