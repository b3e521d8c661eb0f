#pragma once

#include "model/core/name_table.h"

#include <QAbstractListModel>

namespace plotloom {

/// A few entries, and then every player, with the simulated ones marked. It costs nothing for each player
/// until they are shown.
class RosterModel : public QAbstractListModel {
public:
    struct Entry {
        QString text;
        bool isHeading = false;
    };

    using QAbstractListModel::QAbstractListModel;

    void setContents(const QList<Entry>& entries, const Roster& players);
    const Roster& players() const { return m_players; }
    /// Empty for one of the entries.
    QString playerAt(int row) const { return m_players.names.names().value(row - m_entries.size()); }
    /// The first row for an unknown player.
    int rowOf(const QString& player) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QList<Entry> m_entries;
    Roster m_players;
};

} // namespace plotloom
