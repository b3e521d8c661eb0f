#pragma once

#include "model/figure/table_export.h"

#include <QWidget>

class QLabel;
class QMenu;
class QTableView;
class QToolButton;

namespace plotloom {

class TextTableModel;

/// In the status bar of the view's window. Charts and tables are used where no Studio is at hand.
void tellStatusBar(QWidget* view, const QString& text);
void announceExport(QWidget* view, const QString& path);

/// Shows a TextTable with its title and note, and a menu to copy or export it as Markdown, LaTeX or CSV.
class TextTableView : public QWidget {
    Q_OBJECT

public:
    explicit TextTableView(QWidget* parent = nullptr);

    /// Keeps the selection while the number of rows and columns stays the same. `boldRow` may be the best.
    void setTable(const TextTable& table, int boldRow = -1);
    const TextTable& table() const;

    /// Stands in place of a table that has no rows.
    void setEmptyText(const QString& text);
    /// Hides the title and the menu's button, for a page that has its own.
    void setHeadingVisible(bool isVisible);
    /// Saves room on a page that has the title elsewhere. For one call at most.
    void showNoteAsHeading();
    /// The height at which no row is hidden, at the present width.
    int heightOfAllRows() const;

    /// Whole rows are selected, any number of them.
    QTableView* grid() const { return m_grid; }

    /// Writes in the background, in the format that the suffix names. A failure is shown to the user.
    void exportTo(const QString& path);

Q_SIGNALS:
    void exported(const QString& path);

private:
    void fillMenu();
    void copy(const TextTable& table, TableFormat format);
    void copySelection();

    TextTableModel* m_model;
    QWidget* m_heading;
    QLabel* m_title;
    QTableView* m_grid;
    QLabel* m_empty;
    QLabel* m_note;
    QMenu* m_exportMenu;
    QToolButton* m_exportButton;
};

} // namespace plotloom
