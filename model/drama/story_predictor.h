#pragma once

#include "model/core/scale.h"
#include "model/extension/story_backend.h"

namespace plotloom {

/// A trained story model together with the prefixes and the scale that it was trained on.
class StoryPredictor {
public:
    StoryPredictor(std::shared_ptr<const StoryModel> model, PrefixTree vocabulary, Scale scale);

    Scale scale() const { return m_scale; }
    const StoryModel& model() const { return *m_model; }
    /// What the model's indices stand for.
    const PrefixTree& vocabulary() const { return m_vocabulary; }

    PrefixKey keyOf(const Prefix& prefix) const;
    std::vector<RatedPrefix> keysOf(const QList<PrefixRating>& ratings) const;

    PlayerState foldIn(const QList<PrefixRating>& ratings) const { return m_model->foldIn(keysOf(ratings)); }
    /// Its value is within the scale.
    Prediction predict(const PlayerState& taste, const Prefix& prefix) const;

private:
    std::shared_ptr<const StoryModel> m_model;
    PrefixTree m_vocabulary;
    Scale m_scale;
};

} // namespace plotloom
