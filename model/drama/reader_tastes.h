#pragma once

#include "model/drama/story_predictor.h"

namespace plotloom {

/// All ratings in one model's terms, for folding in many readers. Safe to use from any thread.
class ReaderTastes {
public:
    /// The predictor must outlive it.
    ReaderTastes(const StoryPredictor& predictor, const RatingSet& ratings);

    /// A newcomer's for noIndex.
    PlayerState of(int player) const;
    int rowCount(int player) const { return m_starts[player + 1] - m_starts[player]; }
    /// How often each item of the model's vocabulary was rated.
    std::vector<double> uses() const;

private:
    const StoryPredictor& m_predictor;
    std::vector<PrefixKey> m_keys;
    std::vector<int> m_starts;
    std::vector<Rating> m_rows; ///< A player's together.
};

} // namespace plotloom
