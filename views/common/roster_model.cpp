#include "views/common/roster_model.h"

#include "model/core/tr.h"
#include "views/common/theme.h"

namespace plotloom {

void RosterModel::setContents(const QList<Entry>& entries, const Roster& players)
{
    beginResetModel();
    m_entries = entries;
    m_players = players;
    endResetModel();
}

int RosterModel::rowOf(const QString& player) const
{
    const int index = m_players.names.indexOf(player);
    return index == noIndex ? 0 : int(m_entries.size()) + index;
}

int RosterModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_entries.size()) + m_players.names.size();
}

QVariant RosterModel::data(const QModelIndex& index, int role) const
{
    const Entry entry = m_entries.value(index.row());
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        const QString player = playerAt(index.row());
        if (index.row() < m_entries.size()) {
            return entry.isHeading ? QString("— %1 —").arg(entry.text) : entry.text;
        }
        return m_players.simulated.contains(player) ? Tr::tr("%1 (simulated)").arg(player) : player;
    }
    if (entry.isHeading && role == Qt::FontRole) {
        return theme::font(theme::Text::Small);
    }
    return entry.isHeading && role == Qt::TextAlignmentRole ? QVariant(int(Qt::AlignCenter)) : QVariant();
}

Qt::ItemFlags RosterModel::flags(const QModelIndex& index) const
{
    return m_entries.value(index.row()).isHeading ? Qt::NoItemFlags : QAbstractListModel::flags(index);
}

} // namespace plotloom
