#include "model/drama/reader_tastes.h"

#include "model/core/backend_failure.h"

#include <numeric>

namespace plotloom {

ReaderTastes::ReaderTastes(const StoryPredictor& predictor, const RatingSet& ratings)
    : m_predictor(predictor), m_starts(size_t(ratings.players.names.size()) + 1),
      m_rows(size_t(ratings.rows.size()))
{
    for (int item = 0; item < ratings.items.items().size(); ++item) {
        stopIfCancelled(item);
        m_keys.push_back(predictor.keyOf(ratings.items.prefixOf(item)));
    }
    for (const Rating& row : ratings.rows) {
        ++m_starts[row.player + 1];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    std::vector<int> next = m_starts;
    for (qsizetype step = 0; const Rating& row : ratings.rows) {
        stopIfCancelled(step++);
        m_rows[next[row.player]++] = row;
    }
}

PlayerState ReaderTastes::of(int player) const
{
    std::vector<RatedPrefix> rated;
    if (player != noIndex) {
        rated.reserve(size_t(rowCount(player)));
        for (const Rating& row : std::span(m_rows).subspan(m_starts[player], rowCount(player))) {
            rated.push_back({m_keys[row.item], row.value});
        }
    }
    return m_predictor.model().foldIn(rated);
}

std::vector<double> ReaderTastes::uses() const
{
    std::vector<double> uses(size_t(m_predictor.vocabulary().items().size()));
    for (const Rating& row : m_rows) {
        if (const int known = m_keys[row.item].back().item; known != noIndex) {
            ++uses[known];
        }
    }
    return uses;
}

} // namespace plotloom
