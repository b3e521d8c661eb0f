#include "model/drama/story_predictor.h"

namespace plotloom {

StoryPredictor::StoryPredictor(std::shared_ptr<const StoryModel> model, PrefixTree vocabulary, Scale scale)
    : m_model(std::move(model)), m_vocabulary(std::move(vocabulary)), m_scale(scale)
{
}

PrefixKey StoryPredictor::keyOf(const Prefix& prefix) const
{
    PrefixKey key;
    key.reserve(size_t(prefix.size()));
    for (const PlotPoint& point : prefix) {
        PrefixStep step{.point = m_vocabulary.pointIndex(point)};
        if (key.empty() || key.back().item != noIndex) {
            step.item = m_vocabulary.child(key.empty() ? noIndex : key.back().item, step.point);
        }
        key.push_back(step);
    }
    return key;
}

std::vector<RatedPrefix> StoryPredictor::keysOf(const QList<PrefixRating>& ratings) const
{
    std::vector<RatedPrefix> rated;
    for (const PrefixRating& rating : ratings) {
        rated.push_back({keyOf(rating.prefix), rating.value});
    }
    return rated;
}

Prediction StoryPredictor::predict(const PlayerState& taste, const Prefix& prefix) const
{
    const PrefixKey key = keyOf(prefix);
    Prediction prediction = m_model->predict(taste, {&key, 1}).front();
    prediction.value = m_scale.clamp(prediction.value);
    return prediction;
}

} // namespace plotloom
