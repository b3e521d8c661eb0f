#include "tests/app/studio/tour.h"

#include "app/studio/project_page.h"
#include "app/studio/workspaces.h"
#include "model/project/example.h"

#include <QAbstractButton>
#include <QDialog>
#include <QTabBar>

namespace plotloom::test {
namespace {

using Visitor = std::function<void(QWidget&, const QString&)>;

void tourTabs(Driver& studio, const Visitor& visit, const QString& place, QSet<QTabBar*> toured = {})
{
    studio.settle();
    visit(studio.window(), place);
    QList<QTabBar*> bars = studio.window().findChildren<QTabBar*>();
    bars.removeIf([&](QTabBar* bar) { return !bar->isVisible() || toured.contains(bar); });
    toured += QSet<QTabBar*>(bars.begin(), bars.end());
    for (QTabBar* bar : std::as_const(bars)) {
        const int first = bar->currentIndex();
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (tab != first && bar->isTabVisible(tab) && bar->isTabEnabled(tab)) {
                bar->setCurrentIndex(tab);
                tourTabs(studio, visit, place + " > " + bar->tabText(tab), toured);
            }
        }
        bar->setCurrentIndex(first);
        studio.settle();
    }
}

void visitDialog(Driver& studio, const Visitor& visit)
{
    studio.settle();
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || !QTest::qWaitForWindowActive(dialog)) {
        qFatal("No dialog is open");
    }
    visit(*dialog, dialog->windowTitle());
    dialog->reject();
    studio.activate();
}

} // namespace

void tourStudio(Driver& studio, const Visitor& visit)
{
    visit(studio.window(), "welcome");
    studio.open(exampleProject());
    ProjectPage& page = *studio.window().page();
    const Book& book = studio.project().books.first();
    page.studio().selection().select(book.id, book.passages.first().id);
    for (const WorkspaceEntry& entry : workspaces()) {
        for (const QString& view : entry.views) {
            page.showWorkspace(view);
            tourTabs(studio, visit, view);
        }
    }
    page.showWorkspace("story");
    for (QAbstractButton* pane : page.findChildren<QAbstractButton*>(QRegularExpression("^show[A-Z]"))) {
        if (pane->isVisible()) {
            studio.click(pane->objectName());
            visit(studio.window(), pane->objectName());
        }
    }

    const ProjectActions& actions = page.projectActions();
    for (QAction* action :
         {actions.planBook, actions.exportBook, studio.window().findChild<QAction*>("preferences")}) {
        action->trigger();
        visitDialog(studio, visit);
    }
    studio.drop(studio.scratch().write("log.csv", "user,task,time,won\nx,rat,1,yes\ny,bat,2,no\n"));
    visitDialog(studio, visit);
    studio.drop(sourceFolder() + "/resources/example/sample/gamebook.txt");
    visit(studio.window(), "review");
}

QString describe(const QWidget& widget)
{
    QStringList path;
    for (const QWidget* part = &widget; part && path.size() < 4; part = part->parentWidget()) {
        path += part->objectName().isEmpty() ? part->metaObject()->className() : part->objectName();
    }
    return path.join(" in ") + " “" + widget.property("text").toString().left(40) + "”";
}

} // namespace plotloom::test
