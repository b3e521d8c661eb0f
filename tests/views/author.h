#pragma once

#include "tests/app/studio/driver.h"
#include "views/write/canvas.h"

namespace plotloom::test {

/// The studio with a book open in the Write workspace.
class Author : public Driver {
public:
    /// From lines as sketchBook takes them.
    explicit Author(const QStringList& lines = {"a > b c", "b > c"});
    explicit Author(const Project& project);

    /// The current one.
    Book book();
    Passage passage(const QString& name) { return passageNamed(book(), name); }
    QStringList links() { return linksOf(book()); }
    int undoSteps();

    Canvas* canvas() const { return find<Canvas>("bookGraph"); }
    QPoint centreOf(const QString& name) { return canvas()->cardRect(passage(name).id).center(); }
    QStringList selected();
    void select(const QString& name) { clickPassage("bookGraph", book().name, name); }

    /// Gives the focus to a text by a click, with the cursor at its end.
    void clickText(const QString& name);
    /// Replaces all that a line holds, and presses Enter.
    void fill(const QString& name, const QString& text);
    void clickTab(const QString& tabs, int index);
    /// On the first row that starts with the words, `indent` pixels from its left edge.
    void clickRow(const QString& list, const QString& words, int column = 0, int indent = 40);
    /// The rows that can be seen without opening any, with their columns joined by |.
    QStringList rows(const QString& list) const;
    QString label(const QString& name) const;
};

} // namespace plotloom::test
