#include "views/players/rows_table.h"

#include "views/common/widgets.h"
#include "views/players/rows_model.h"

#include <QHeaderView>

namespace plotloom {
namespace {

constexpr int widestColumn = 150;

} // namespace

RowsTable::RowsTable() : m_model(new RowsModel(this))
{
    named(this, "rows", Tr::tr("Rows of data"));
    setModel(m_model);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    // The end of a story so far says more than its start.
    setTextElideMode(Qt::ElideLeft);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RowsTable::choiceChanged);
    QHeaderView* header = horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft);
    header->setResizeContentsPrecision(50);
    header->setSortIndicatorShown(true);
    // A header that knows of the selection looks at every row for each of its sections that it paints.
    header->setSelectionModel(new QItemSelectionModel(m_model, header));
    disconnect(header, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(header, &QHeaderView::sectionEntered, this, nullptr);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int section, Qt::SortOrder order) {
        const std::pair wanted(m_model->columns().value(section), order);
        if (wanted != std::pair(m_sortColumn, m_sortOrder)) {
            std::tie(m_sortColumn, m_sortOrder) = wanted;
            Q_EMIT orderChanged();
        }
    });
}

void RowsTable::setRows(const analysis::DataRows& data, const QList<analysis::RowColumn>& columns,
                        const analysis::RowList& rows)
{
    const bool needsFitting = columns != m_model->columns() || m_model->rows().isEmpty();
    if (m_model->setRows(data, columns, rows)) {
        Q_EMIT choiceChanged();
    }
    if (needsFitting) {
        fitColumns();
    }
    horizontalHeader()->setSortIndicator(int(std::max<qsizetype>(0, columns.indexOf(m_sortColumn))),
                                         m_sortOrder);
    viewport()->update();
}

void RowsTable::markPlayers(const QStringList& players)
{
    m_model->markPlayers(players);
    viewport()->update();
}

analysis::RowList RowsTable::chosenRows() const
{
    analysis::RowList chosen;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        chosen += m_model->rows().mid(range.top(), range.height());
    }
    return chosen;
}

void RowsTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    widenItems();
}

void RowsTable::fitColumns()
{
    for (int column = 0; column < m_model->columns().size(); ++column) {
        // Columns keep their widths as rows are excluded.
        const QString last = m_model->columns()[column] == analysis::RowColumn::Use
                                 ? analysis::useName(true)
                                 : m_model->lastCell(column);
        const int content =
            std::max(sizeHintForColumn(column), fontMetrics().horizontalAdvance(last)) + theme::gap + 4;
        setColumnWidth(
            column, std::min(widestColumn, std::max(content, horizontalHeader()->sectionSizeHint(column))));
    }
    widenItems();
}

void RowsTable::widenItems()
{
    if (const auto items = int(m_model->columns().indexOf(analysis::RowColumn::Item)); items >= 0) {
        const int others = horizontalHeader()->length() - columnWidth(items);
        setColumnWidth(items, std::max(widestColumn, viewport()->width() - others));
    }
}

} // namespace plotloom
