#include "tests/views/author.h"

#include "app/studio/project_page.h"
#include "model/story/layout.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTreeView>

namespace plotloom::test {
namespace {

QModelIndexList shownRows(const QAbstractItemView& view, const QModelIndex& parent = {})
{
    const auto* tree = qobject_cast<const QTreeView*>(&view);
    QModelIndexList indices;
    for (int row = 0; row < view.model()->rowCount(parent); ++row) {
        const QModelIndex index = view.model()->index(row, 0, parent);
        indices += index;
        if (tree && tree->isExpanded(index)) {
            indices += shownRows(view, index);
        }
    }
    return indices;
}

} // namespace

Author::Author(const QStringList& lines) : Author(Project{{laidOut(sketchBook(lines))}}) {}

Author::Author(const Project& project)
{
    open(project);
}

Book Author::book()
{
    return *window().page()->studio().currentBook();
}

int Author::undoSteps()
{
    return window().page()->studio().document().undoStack()->index();
}

QStringList Author::selected()
{
    QStringList names;
    for (const PassageId id : canvas()->selected()) {
        names += book().nameOf(id);
    }
    return names;
}

void Author::clickText(const QString& name)
{
    QTest::mouseClick(find<QPlainTextEdit>(name)->viewport(), Qt::LeftButton);
    press(QKeySequence::MoveToEndOfDocument);
}

void Author::fill(const QString& name, const QString& text)
{
    click(name);
    press(QKeySequence::SelectAll);
    type(text);
    press(Qt::Key_Return);
}

void Author::clickTab(const QString& tabs, int index)
{
    auto* bar = find(tabs)->findChild<QTabBar*>(QString(), Qt::FindDirectChildrenOnly);
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    settle();
}

void Author::clickRow(const QString& list, const QString& words, int column, int indent)
{
    auto* view = find<QAbstractItemView>(list);
    for (const QModelIndex& index : shownRows(*view)) {
        if (index.data().toString().startsWith(words)) {
            const QRect cell = view->visualRect(index.siblingAtColumn(column));
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                              {cell.left() + indent, cell.center().y()});
            settle();
            return;
        }
    }
    qFatal("No row of %s starts with %s", qPrintable(list), qPrintable(words));
}

QStringList Author::rows(const QString& list) const
{
    QStringList texts;
    for (const QModelIndex& first : shownRows(*find<QAbstractItemView>(list))) {
        QStringList cells;
        for (QModelIndex cell = first; cell.isValid(); cell = cell.siblingAtColumn(cell.column() + 1)) {
            cells += cell.data().toString();
        }
        texts += cells.join('|');
    }
    return texts;
}

QString Author::label(const QString& name) const
{
    return find<QLabel>(name)->text();
}

} // namespace plotloom::test
