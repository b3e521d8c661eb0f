#include "app/studio/menus.h"

#include "app/studio/command_palette.h"
#include "app/studio/edit_menu.h"
#include "app/studio/project_page.h"
#include "views/common/panes.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace plotloom {
namespace {

void fillFileMenu(QMenu& menu, const WindowActions& actions, ProjectPage* page)
{
    menu.addActions({actions.newProject, actions.newExample, actions.openProject, actions.openRecent});
    if (page) {
        const ProjectActions& own = page->projectActions();
        menu.addActions({actions.saveCopy, actions.closeProject});
        menu.addSeparator();
        menu.addActions({own.newBook, own.planBook, own.importBook, own.importFolder, own.exportBook});
        menu.addSeparator();
        menu.addActions(
            {own.importRatings, own.importStyleLabels, own.importPlays, own.importCurve, own.importDomain});
        menu.addSeparator();
        menu.addAction(Tr::tr("Collect ratings from readers…"), page,
                       [page] { page->showWorkspace("serve"); });
    }
    menu.addSeparator();
    menu.addActions({actions.restore, actions.rescue});
    menu.addSeparator();
    menu.addAction(Tr::tr("&Quit"), QKeySequence(Tr::tr("Ctrl+Q")), menu.parentWidget()->window(),
                   &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

void addUndoEntries(QMenu& menu, Studio& studio)
{
    QAction* undo = studio.undoGroup().createUndoAction(&menu);
    QAction* redo = studio.undoGroup().createRedoAction(&menu);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    QObject::connect(undo, &QAction::triggered, &studio, [&studio] {
        Q_EMIT studio.reported({});
        Q_EMIT studio.summarised(Tr::tr("Undone: %1").arg(studio.undoGroup().redoText()));
    });
    QObject::connect(redo, &QAction::triggered, &studio, [&studio] { Q_EMIT studio.summarised({}); });
    menu.addActions({undo, redo});
}

void fillViewMenu(QMenu& menu, QMenuBar& bar, ProjectPage* page)
{
    if (page) {
        QObject::connect(page, &ProjectPage::workspaceBuilt, &menu,
                         [&bar, &menu](const QList<QMenu*>& menus) {
                             for (QMenu* own : menus) {
                                 bar.insertMenu(menu.menuAction(), own);
                             }
                         });
        QAction* jump = menu.addAction(Tr::tr("&Go to a passage or command…"), page,
                                       [page, &bar] { openPalette(page->studio(), bar); });
        jump->setShortcuts({Tr::tr("Ctrl+K"), Tr::tr("Ctrl+P")});
        menu.addSeparator();
        menu.addActions(page->workspaceActions());
        menu.addSeparator();
        menu.addActions({page->treeAction(), page->problemsAction()});
        menu.addAction(Tr::tr("&Reset the panes' sizes"), &Panes::resetAll)->setObjectName("resetPanes");
    }
    QWidget* window = bar.window();
    QAction* fullScreen = menu.addAction(Tr::tr("&Full screen"), window, [window] {
        window->setWindowState(window->windowState() ^ Qt::WindowFullScreen);
    });
    // Qt knows of no key for it under some window managers.
    const QKeySequence usual = QKeySequence::FullScreen;
    fullScreen->setShortcut(usual.isEmpty() ? QKeySequence(Qt::Key_F11) : usual);
    fullScreen->setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, fullScreen,
                     [window, fullScreen] { fullScreen->setChecked(window->isFullScreen()); });
}

void fillHelpMenu(QMenu& menu, const WindowActions& actions, QWidget* window)
{
    menu.addActions({actions.help, actions.manual, actions.saveSamples});
    menu.addSeparator();
    QAction* about = menu.addAction(Tr::tr("&About Plotloom"), window, [window] {
        QMessageBox::about(
            window, Tr::tr("About Plotloom"),
            Tr::tr("Plotloom %1\n\nStories by Yu and Riedl's prefix-based collaborative filtering, and "
                   "missions by Zook and others' skill model (both 2012).")
                .arg(QCoreApplication::applicationVersion()));
    });
    about->setMenuRole(QAction::AboutRole);
    menu.addAction(Tr::tr("About &Qt"), &QApplication::aboutQt)->setMenuRole(QAction::AboutQtRole);
}

} // namespace

void fillMenuBar(QMenuBar& bar, const WindowActions& actions, ProjectPage* page)
{
    qDeleteAll(bar.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    fillFileMenu(*bar.addMenu(Tr::tr("&File")), actions, page);
    QMenu* edit = bar.addMenu(Tr::tr("&Edit"));
    if (page) {
        addUndoEntries(*edit, page->studio());
        edit->addSeparator();
        addClipboardEntries(*edit);
        edit->addSeparator();
    }
    edit->addAction(actions.preferences);
    fillViewMenu(*bar.addMenu(Tr::tr("&View")), bar, page);
    fillHelpMenu(*bar.addMenu(Tr::tr("&Help")), actions, bar.window());
}

} // namespace plotloom
