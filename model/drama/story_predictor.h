#pragma once

#include "model/core/scale.h"
#include "model/extension/story_backend.h"

namespace plotloom {

/// A trained story model together with the prefixes and the scale that it was trained on.
class StoryPredictor {
public:
    StoryPredictor(std::shared_ptr<const StoryModel> model, PrefixTree seen, Scale scale);

    Scale scale() const { return m_scale; }
    const StoryModel& model() const { return *m_model; }

    PrefixKey keyOf(const Prefix& prefix) const;
    void extend(PrefixKey& key, const PlotPoint& point) const;
    /// Whether anyone had rated a part of the book at the time of training.
    bool knows(BookId book) const;

    PlayerState foldIn(const QList<PrefixRating>& ratings) const;
    double predict(const PlayerState& taste, const Prefix& prefix) const;

private:
    std::shared_ptr<const StoryModel> m_model;
    PrefixTree m_seen;
    Scale m_scale;
};

} // namespace plotloom
