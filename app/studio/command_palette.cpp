#include "app/studio/command_palette.h"

#include "views/common/palette.h"
#include "views/common/theme.h"

#include <QMenuBar>

namespace plotloom {
namespace {

QList<Palette::Entry> passagesOf(const Book& book, Studio& studio)
{
    static const QIcon icon = theme::icon("book", theme::colours().faint);
    QList<Palette::Entry> entries;
    for (const Passage& passage : book.passages) {
        entries += Palette::Entry{passage.name, book.name, icon, [&studio, book = book.id, id = passage.id] {
                                      studio.selection().select(book, id);
                                      Q_EMIT studio.workspaceRequested("story");
                                  }};
    }
    return entries;
}

/// An action may stand in two menus, and is listed once.
QList<Palette::Entry> commandsOf(const QWidget& menu, QSet<QAction*>& listed)
{
    static const QIcon icon = theme::icon("arrow-right", theme::colours().accent);
    QList<Palette::Entry> entries;
    for (QAction* action : menu.actions()) {
        if (!action->isVisible() || !action->isEnabled() || action->isSeparator() ||
            listed.contains(action)) {
            continue;
        }
        listed += action;
        entries += action->menu()
                       ? commandsOf(*action->menu(), listed)
                       : QList{Palette::Entry{action->iconText(),
                                              action->shortcut().toString(QKeySequence::NativeText), icon,
                                              [action] { action->trigger(); }}};
    }
    return entries;
}

} // namespace

void openPalette(Studio& studio, QMenuBar& menus)
{
    QList<Palette::Entry> entries =
        studio.currentBook() ? passagesOf(*studio.currentBook(), studio) : QList<Palette::Entry>();
    QSet<QAction*> listed;
    entries += commandsOf(menus, listed);
    for (const Book& book : studio.project().books) {
        if (&book != studio.currentBook()) {
            entries += passagesOf(book, studio);
        }
    }
    QObject::connect(&studio, &QObject::destroyed,
                     new Palette(&menus, Tr::tr("Type the name of a passage or a command"), entries),
                     &QObject::deleteLater);
}

} // namespace plotloom
