#include "model/drama/story_predictor.h"

namespace plotloom {

StoryPredictor::StoryPredictor(std::shared_ptr<const StoryModel> model, PrefixTree seen, Scale scale)
    : m_model(std::move(model)), m_seen(std::move(seen)), m_scale(scale)
{
}

PrefixKey StoryPredictor::keyOf(const Prefix& prefix) const
{
    PrefixKey key;
    for (const PlotPoint& point : prefix) {
        extend(key, point);
    }
    return key;
}

void StoryPredictor::extend(PrefixKey& key, const PlotPoint& point) const
{
    PrefixStep step{.point = m_seen.pointIndex(point)};
    if (key.empty() || key.back().item != noIndex) {
        step.item = m_seen.child(key.empty() ? noIndex : key.back().item, step.point);
    }
    key.push_back(step);
}

bool StoryPredictor::knows(BookId book) const
{
    return std::ranges::find(m_seen.points(), book, &PlotPoint::book) != m_seen.points().end();
}

PlayerState StoryPredictor::foldIn(const QList<PrefixRating>& ratings) const
{
    std::vector<RatedPrefix> rated;
    for (const PrefixRating& rating : ratings) {
        rated.push_back({keyOf(rating.prefix), rating.value});
    }
    return m_model->foldIn(rated);
}

double StoryPredictor::predict(const PlayerState& taste, const Prefix& prefix) const
{
    const PrefixKey key = keyOf(prefix);
    return m_scale.clamp(m_model->predict(taste, {&key, 1}).front().value);
}

} // namespace plotloom
