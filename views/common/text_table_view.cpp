#include "views/common/text_table_view.h"

#include "views/common/export_menu.h"
#include "views/common/focus.h"
#include "views/common/widgets.h"

#include <QAbstractTableModel>
#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QShortcut>
#include <QStatusTipEvent>
#include <QTableView>
#include <QToolButton>

namespace plotloom {

class TextTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const TextTable& table() const { return m_table; }

    void setTable(const TextTable& table, int boldRow)
    {
        const bool keepsShape = table.rows.size() == rowCount({}) && table.header.size() == columnCount({});
        if (!keepsShape) {
            beginResetModel();
        }
        m_table = table;
        m_boldRow = boldRow;
        m_isNumber.clear();
        for (qsizetype column = 0; column < table.header.size(); ++column) {
            m_isNumber += isNumberColumn(table, column);
        }
        if (!keepsShape) {
            endResetModel();
        } else if (hasIndex(0, 0)) {
            Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        }
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_table.rows.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_table.header.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::FontRole && index.row() == m_boldRow) {
            return theme::font(theme::Text::Strong);
        }
        return cell(m_table.rows.value(index.row()), index.column(), role);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal ? cell(m_table.header, section, role) : QVariant();
    }

private:
    QVariant cell(const QStringList& row, int column, int role) const
    {
        if (role == Qt::TextAlignmentRole) {
            return int(Qt::AlignVCenter | (m_isNumber.value(column) ? Qt::AlignRight : Qt::AlignLeft));
        }
        if (role == Qt::ToolTipRole && row.value(column).size() > 30) {
            return plainToolTip(row[column]);
        }
        return role == Qt::DisplayRole ? row.value(column) : QVariant();
    }

    TextTable m_table;
    QList<bool> m_isNumber;
    int m_boldRow = -1;
};

void tellStatusBar(QWidget* view, const QString& text)
{
    QStatusTipEvent tip(text);
    QApplication::sendEvent(view, &tip);
}

void announceExport(QWidget* view, const QString& path)
{
    tellStatusBar(view, Tr::tr("Exported %1.").arg(QFileInfo(path).fileName()));
}

TextTableView::TextTableView(QWidget* parent)
    : QWidget(parent), m_model(new TextTableModel(this)), m_heading(new QWidget),
      m_title(makeLabel({}, theme::Text::Strong)), m_grid(new QTableView),
      m_empty(makeHint(Tr::tr("There is nothing to show yet."))), m_note(makeHint()),
      m_exportMenu(new QMenu(this)), m_exportButton(makeExportButton("tableExport", m_exportMenu))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    passFocusOn(this, m_grid);
    m_title->setWordWrap(true);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setMargin(theme::gap);
    m_note->setContentsMargins(theme::gap, theme::smallGap, theme::gap, theme::smallGap);
    m_grid->setModel(m_model);
    m_grid->setFrameShape(QFrame::NoFrame);
    m_grid->setProperty("role", "results");
    m_grid->setShowGrid(false);
    m_grid->setWordWrap(false);
    m_grid->setAlternatingRowColors(true);
    m_grid->setTabKeyNavigation(false);
    m_grid->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_grid->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    m_grid->verticalHeader()->hide();
    m_grid->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_grid->horizontalHeader()->setHighlightSections(false);
    m_grid->horizontalHeader()->setResizeContentsPrecision(40);

    QHBoxLayout* heading = rowOf({m_title, m_exportButton});
    heading->setContentsMargins(theme::gap, 4, 4, 0);
    heading->setStretch(0, 1);
    m_heading->setLayout(heading);
    QHBoxLayout* inset = rowOf({m_grid, m_empty});
    inset->setContentsMargins(theme::smallGap + 2, 0, 0, 0);
    QVBoxLayout* column = stackIn(this);
    column->addWidget(m_heading);
    column->addLayout(inset, 1);
    column->addWidget(m_note);
    fillMenu();
    setTable({});

    new QShortcut(QKeySequence::Copy, m_grid, this, &TextTableView::copySelection, Qt::WidgetShortcut);
    connect(m_grid, &QWidget::customContextMenuRequested, this,
            [this](QPoint place) { m_exportMenu->popup(m_grid->viewport()->mapToGlobal(place)); });
}

void TextTableView::fillMenu()
{
    const QList<std::tuple<QString, QString, TableFormat>> kinds{{"Markdown", "md", TableFormat::Markdown},
                                                                 {"LaTeX", "tex", TableFormat::Latex},
                                                                 {"CSV", "csv", TableFormat::Csv}};
    for (const auto& [kind, suffix, format] : kinds) {
        addExportEntry(
            m_exportMenu, kind, suffix, [this] { return table().title; },
            [this](const QString& path) { exportTo(path); });
    }
    m_exportMenu->addSeparator();
    for (const auto& [kind, suffix, format] : kinds) {
        const bool isCells = format == TableFormat::Csv;
        const TableFormat copied = isCells ? TableFormat::Tsv : format;
        m_exportMenu
            ->addAction(isCells ? Tr::tr("Copy for a spreadsheet") : Tr::tr("Copy as %1").arg(kind), this,
                        [this, copied] { copy(table(), copied); })
            ->setObjectName("copy-" + suffix);
    }
}

void TextTableView::setTable(const TextTable& table, int boldRow)
{
    m_model->setTable(table, boldRow);
    m_title->setText(table.title);
    m_note->setText(table.note);
    m_note->setVisible(!table.note.isEmpty());
    m_empty->setVisible(table.rows.isEmpty());
    m_exportButton->setEnabled(!table.rows.isEmpty());
    m_grid->setVisible(!table.rows.isEmpty());
    m_grid->setAccessibleName(table.title.isEmpty() ? Tr::tr("Table") : table.title);
    for (int column = 0; column < table.header.size(); ++column) {
        m_grid->resizeColumnToContents(column);
        m_grid->setColumnWidth(column, std::min(m_grid->columnWidth(column) + theme::smallGap, 420));
    }
}

const TextTable& TextTableView::table() const
{
    return m_model->table();
}

void TextTableView::setEmptyText(const QString& text)
{
    m_empty->setText(text);
}

void TextTableView::setHeadingVisible(bool isVisible)
{
    m_heading->setVisible(isVisible);
}

void TextTableView::showNoteAsHeading()
{
    layout()->removeWidget(m_note);
    delete m_heading->layout()->replaceWidget(m_title, m_note);
    m_title->hide();
    m_note->setContentsMargins({});
    m_note->setFont(theme::font(theme::Text::Small));
}

int TextTableView::heightOfAllRows() const
{
    const int words = layout()->hasHeightForWidth() ? layout()->heightForWidth(width()) : sizeHint().height();
    return words - m_grid->sizeHint().height() + m_grid->horizontalHeader()->sizeHint().height() +
           m_grid->verticalHeader()->length() + theme::gap;
}

void TextTableView::exportTo(const QString& path)
{
    writeInBackground(
        this, [shown = table(), path] { return exportTable(shown, path); },
        [this, path] {
            announceExport(this, path);
            Q_EMIT exported(path);
        });
}

void TextTableView::copy(const TextTable& table, TableFormat format)
{
    QApplication::clipboard()->setText(renderTable(table, format));
    tellStatusBar(this, Tr::tr("Copied %Ln row(s).", nullptr, int(table.rows.size())));
}

void TextTableView::copySelection()
{
    TextTable chosen{.header = table().header};
    const QItemSelectionModel* selection = m_grid->selectionModel();
    for (int row = 0; row < table().rows.size(); ++row) {
        if (!selection->hasSelection() || selection->isRowSelected(row)) {
            chosen.rows += table().rows[row];
        }
    }
    copy(chosen, TableFormat::Tsv);
}

} // namespace plotloom
