#pragma once

#include "model/analysis/data_rows.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace plotloom {

/// Millions of rows are announced in slices, since a view takes time and memory for each row that it hears
/// of.
class RowsModel : public QAbstractTableModel {
public:
    explicit RowsModel(QObject* parent);

    /// Says whether it had to be reset.
    bool setRows(const analysis::DataRows& data, const QList<analysis::RowColumn>& columns,
                 const analysis::RowList& rows);
    void markPlayers(const QStringList& players);

    const analysis::RowList& rows() const { return m_rows; }
    const QList<analysis::RowColumn>& columns() const { return m_columns; }

    /// Of all rows, announced or not.
    QString lastCell(int column) const
    {
        return m_rows.isEmpty() ? QString() : analysis::cellOf(m_data, m_rows.last(), m_columns[column]);
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_announced; }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_columns.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    int endOfSliceFrom(int first) const;
    void announceSlice();

    analysis::DataRows m_data;
    QList<analysis::RowColumn> m_columns;
    analysis::RowList m_rows;
    std::vector<bool> m_isMarked;
    int m_announced = 0;
    QTimer m_slicer;
};

} // namespace plotloom
