// The Write workspace's menus.

#include "views/write/write_workspace.h"

#include "model/project/overview.h"
#include "model/story/structure.h"
#include "views/write/outline.h"
#include "views/write/passage_editor.h"
#include "views/write/play_pane.h"

#include <QMenu>

namespace plotloom {

QAction* WriteWorkspace::addCommand(QMenu* menu, const char* name, const QString& text, const QString& icon,
                                    const QKeySequence& keys, Needs needs, const std::function<void()>& run)
{
    QAction* action = menu->addAction(text, keys, this, run);
    action->setObjectName(name);
    action->setData(icon);
    // Keys that mean something in a text work only on the canvas and in the outline.
    const bool isForText = keys == QKeySequence::Cut || keys == QKeySequence::Copy ||
                           keys == QKeySequence::Paste || keys == QKeySequence::SelectAll;
    if (isForText || (!keys.isEmpty() && !keys[0].keyboardModifiers().testFlag(Qt::ControlModifier))) {
        action->setShortcutContext(Qt::WidgetShortcut);
        m_canvas->addAction(action);
        m_outline->list()->addAction(action);
    }
    m_commands.emplaceBack(action, needs);
    return action;
}

void WriteWorkspace::addBookCommands()
{
    QMenu* menu = m_bookMenu;
    menu->addActions({projectActions().newBook, projectActions().planBook});
    addCommand(menu, "removeBook", Tr::tr("Remove this book"), {}, {}, Needs::Nothing, [this] {
        const Book& book = *studio().currentBook();
        studio().accept(removalOf(studio().project(), book).map([&](const Edit& edit) {
            return Outcome{edit, Tr::tr("Removed “%1”. Undo brings it back.").arg(book.name)};
        }));
    });
    menu->addSeparator();
    addCommand(menu, "tidy", Tr::tr("&Lay out the book"), "diagram-3", Tr::tr("Ctrl+L"), Needs::Nothing,
               [this] { m_editing.layOut({}); });
    addCommand(menu, "fit", Tr::tr("&Fit the book in view"), "arrows-fullscreen", Tr::tr("Ctrl+0"),
               Needs::Nothing, [this] { m_canvas->fit(); });
    addCommand(menu, "zoomIn", Tr::tr("Zoom &in"), "zoom-in", QKeySequence::ZoomIn, Needs::Nothing,
               [this] { m_canvas->zoomBy(1.3, m_canvas->rect().center()); });
    addCommand(menu, "zoomOut", Tr::tr("Zoom &out"), "zoom-out", QKeySequence::ZoomOut, Needs::Nothing,
               [this] { m_canvas->zoomBy(1 / 1.3, m_canvas->rect().center()); });
    addCommand(menu, "foldAll", Tr::tr("Fold or unfold all &chapters"), {}, Tr::tr("Shift+C"), Needs::Nothing,
               [this] {
                   const QStringList chapters = m_canvas->scene().folded().isEmpty()
                                                    ? chaptersOf(m_canvas->scene().book())
                                                    : QStringList();
                   m_canvas->setFolded({chapters.begin(), chapters.end()});
               });
    addCommand(menu, "bookDetails", Tr::tr("Name, spelling and &notes"), {}, {}, Needs::Nothing, [this] {
        studio().selection().select(studio().currentBook()->id);
        showInspector(m_editor);
    });
    menu->addSeparator();
}

void WriteWorkspace::addPassageCommands()
{
    QMenu* menu = m_passageMenu;
    addCommand(menu, "newPassage", Tr::tr("&New passage"), "plus-square", Tr::tr("N"), Needs::Nothing,
               [this] { m_editing.addPassage(false); });
    addCommand(menu, "newLinked", Tr::tr("Ne&w linked passage"), {}, Tr::tr("Shift+N"), Needs::Passage,
               [this] { m_editing.addPassage(true); });
    addCommand(menu, "link", Tr::tr("&Link to…"), {}, Tr::tr("L"), Needs::Passage,
               [this] { m_editing.addLink(false); });
    addCommand(menu, "secretLink", Tr::tr("&Secret link to…"), {}, Tr::tr("Shift+L"), Needs::Passage,
               [this] { m_editing.addLink(true); });
    menu->addSeparator();
    QAction* edit =
        addCommand(menu, "editText", Tr::tr("&Edit text"), {}, Qt::Key_Return, Needs::Anything, [this] {
            showInspector(m_editor);
            m_editor->focusText();
        });
    connect(m_canvas, &Canvas::editWanted, edit, &QAction::trigger);
    QAction* rename = addCommand(menu, "rename", Tr::tr("&Rename"), {}, Qt::Key_F2, Needs::Passage, [this] {
        showInspector(m_editor);
        m_editor->focusName();
    });
    connect(&m_editing, &GraphEditing::passageAdded, rename, &QAction::trigger);
    addCommand(menu, "play", Tr::tr("&Play from here"), "play-fill", Tr::tr("Ctrl+R"), Needs::Nothing,
               [this] {
                   m_play->playFromHere();
                   showInspector(m_play);
                   m_play->setFocus();
               });
    menu->addSeparator();
    addCommand(menu, "cut", Tr::tr("Cu&t"), {}, QKeySequence::Cut, Needs::Passage,
               [this] { m_editing.cut(); });
    addCommand(menu, "copy", Tr::tr("&Copy"), {}, QKeySequence::Copy, Needs::Passage,
               [this] { m_editing.copy(); });
    addCommand(menu, "paste", Tr::tr("P&aste"), {}, QKeySequence::Paste, Needs::Nothing,
               [this] { m_editing.paste(); });
    addCommand(menu, "delete", Tr::tr("&Delete"), {}, Qt::Key_Delete, Needs::Anything,
               [this] { m_editing.remove(); });
    addCommand(menu, "selectAll", Tr::tr("Select all"), {}, QKeySequence::SelectAll, Needs::Nothing, [this] {
        const QList<PassageId> all = m_canvas->scene().passagesIn(m_canvas->scene().bounds());
        m_canvas->select(all, m_canvas->current() ? m_canvas->current() : all.value(0));
        studio().selection().select(studio().currentBook()->id, m_canvas->current());
    });
    menu->addSeparator();
}

void WriteWorkspace::addArrangeCommands()
{
    QMenu* menu = m_passageMenu;
    addCommand(menu, "alignRow", Tr::tr("Align in a row"), {}, Tr::tr("H"), Needs::Passages,
               [this] { m_editing.align(Qt::Horizontal); });
    addCommand(menu, "alignColumn", Tr::tr("Align in a column"), {}, Tr::tr("V"), Needs::Passages,
               [this] { m_editing.align(Qt::Vertical); });
    addCommand(menu, "spread", Tr::tr("Space evenly"), {}, Tr::tr("E"), Needs::Passages,
               [this] { m_editing.spread(); });
    addCommand(menu, "tidySelection", Tr::tr("Lay out the selection"), {}, Tr::tr("Ctrl+Shift+L"),
               Needs::Passages, [this] { m_editing.layOut(m_canvas->selected()); });
    menu->addSeparator();
    addCommand(menu, "group", Tr::tr("Put in a c&hapter…"), {}, Tr::tr("G"), Needs::Passage,
               [this] { m_editing.group(); });
    addCommand(menu, "ungroup", Tr::tr("Take out of the chapter"), {}, Tr::tr("Shift+G"), Needs::Passage,
               [this] { m_editing.ungroup(); });
    addCommand(menu, "fold", Tr::tr("&Fold or unfold the chapter"), {}, Tr::tr("C"), Needs::Passage, [this] {
        if (const QString chapter = studio().currentBook()->find(m_canvas->current())->chapter;
            !chapter.isEmpty()) {
            m_canvas->toggleFolded(chapter);
        }
    });
}

void WriteWorkspace::updateCommands()
{
    const qsizetype selected = m_canvas->current() ? m_canvas->selected().size() : 0;
    // In the order of Needs.
    const std::array isMet{true, selected > 0, selected > 1,
                           selected > 0 || bool(m_canvas->selectedLink().first)};
    for (const auto& [action, needs] : std::as_const(m_commands)) {
        action->setEnabled(isMet.at(size_t(needs)));
    }
}

} // namespace plotloom
