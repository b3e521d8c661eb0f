#include "views/players/rows_model.h"

#include "views/common/widgets.h"

namespace plotloom {

RowsModel::RowsModel(QObject* parent) : QAbstractTableModel(parent)
{
    connect(&m_slicer, &QTimer::timeout, this, &RowsModel::announceSlice);
}

int RowsModel::endOfSliceFrom(int first) const
{
    constexpr qsizetype slice = 500'000;
    return int(std::min(m_rows.size(), first + slice));
}

void RowsModel::announceSlice()
{
    if (const int end = endOfSliceFrom(m_announced); end > m_announced) {
        beginInsertRows({}, m_announced, end - 1);
        m_announced = end;
        endInsertRows();
    } else {
        m_slicer.stop();
    }
}

bool RowsModel::setRows(const analysis::DataRows& data, const QList<analysis::RowColumn>& columns,
                        const analysis::RowList& rows)
{
    const bool isReset = columns != m_columns || data.size() != m_data.size() ||
                         !std::equal(rows.constData(), rows.constData() + rows.size(), m_rows.constData(),
                                     m_rows.constData() + m_rows.size());
    if (isReset) {
        beginResetModel();
    }
    m_data = data;
    m_columns = columns;
    m_rows = rows;
    m_isMarked.resize(data.players.names.size());
    if (isReset) {
        m_announced = endOfSliceFrom(0);
        endResetModel();
        m_slicer.start(1);
    }
    return isReset;
}

void RowsModel::markPlayers(const QStringList& players)
{
    m_isMarked.assign(m_data.players.names.size(), false);
    for (const int player : analysis::indicesOf(players, m_data.players)) {
        m_isMarked[player] = true;
    }
}

QVariant RowsModel::data(const QModelIndex& index, int role) const
{
    const int row = m_rows[index.row()];
    const analysis::RowColumn column = m_columns[index.column()];
    const bool isMarked = m_isMarked[m_data.playerOf(row)];
    switch (role) {
    case Qt::DisplayRole:
        return analysis::cellOf(m_data, row, column);
    case Qt::ToolTipRole:
        return plainToolTip(analysis::cellOf(m_data, row, column));
    case Qt::ForegroundRole:
        return m_data.isExcluded[row] || column == analysis::RowColumn::Number ? theme::colours().faint
                                                                               : QVariant();
    case Qt::BackgroundRole:
        return isMarked && column == analysis::RowColumn::Player ? theme::colours().contrastWash : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(m_data.isExcluded[row] && column != analysis::RowColumn::Use);
        font.setBold(isMarked && column == analysis::RowColumn::Player);
        return font;
    }
    default:
        return {};
    }
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole && section < m_columns.size()
               ? analysis::titleOf(m_data, m_columns[section])
               : QVariant();
}

} // namespace plotloom
