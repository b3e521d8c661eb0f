#include "model/drama/ratings.h"

namespace plotloom {

void RatingSet::append(const RatingSet& other)
{
    if (rows.isEmpty()) {
        *this = other;
        return;
    }
    const QList<int> playerOf = players.addAll(other.players);
    const QList<int> itemOf = items.addAll(other.items);
    for (const Rating& row : other.rows) {
        rows += Rating{playerOf[row.player], itemOf[row.item], row.value};
    }
}

RatingsByPlayer::RatingsByPlayer(RatingSet ratings)
    : m_ratings(std::move(ratings)), m_rowsOf(m_ratings.players.names.size())
{
    for (qsizetype row = 0; row < m_ratings.rows.size(); ++row) {
        m_rowsOf[m_ratings.rows.at(row).player] += row;
    }
}

QList<PrefixRating> RatingsByPlayer::of(const QString& player) const
{
    QList<PrefixRating> rated;
    for (const qsizetype row : m_rowsOf.value(m_ratings.players.names.indexOf(player))) {
        const Rating& rating = m_ratings.rows[row];
        rated += PrefixRating{m_ratings.items.prefixOf(rating.item), rating.value};
    }
    return rated;
}

} // namespace plotloom
