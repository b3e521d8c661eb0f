#include "app/studio/edit_menu.h"

#include "model/core/tr.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QShortcut>

namespace plotloom {
namespace {

void actAsIfPressed(const QKeySequence& keys)
{
    QWidget* widget = QApplication::focusWidget();
    if (!widget) {
        return;
    }
    // Qt looks for shortcuts only when a key comes from the window system.
    for (QAction* action : widget->actions()) {
        if (action->shortcuts().contains(keys)) {
            action->trigger();
            return;
        }
    }
    for (QShortcut* shortcut : widget->findChildren<QShortcut*>(Qt::FindDirectChildrenOnly)) {
        if (shortcut->keys().contains(keys)) {
            Q_EMIT shortcut->activated();
            return;
        }
    }
    QKeyEvent press(QEvent::KeyPress, keys[0].key(), keys[0].keyboardModifiers());
    QApplication::sendEvent(widget, &press);
}

} // namespace

void addClipboardEntries(QMenu& menu)
{
    const auto add = [&menu](const char* name, const QString& text, const QKeySequence& keys) {
        QAction* action = menu.addAction(text, keys, &menu, [keys] { actAsIfPressed(keys); });
        action->setObjectName(name);
        // The menu shows the keys, but they stay the widgets' own.
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    add("editCut", Tr::tr("Cu&t"), QKeySequence::Cut);
    add("editCopy", Tr::tr("&Copy"), QKeySequence::Copy);
    add("editPaste", Tr::tr("P&aste"), QKeySequence::Paste);
    add("editSelectAll", Tr::tr("Select all"), QKeySequence::SelectAll);
}

} // namespace plotloom
