#include "model/extension/story_backend.h"

namespace plotloom {

void StoryModel::rateTwigs(const PlayerState& reader, std::span<Twig> twigs, size_t first) const
{
    std::vector<PrefixKey> prefixes(twigs.size() - first);
    for (size_t i = 0; i < prefixes.size(); ++i) {
        for (int twig = int(first + i); twig != noIndex; twig = twigs[twig].parent) {
            prefixes[i].push_back(twigs[twig].step);
        }
        std::ranges::reverse(prefixes[i]);
    }
    const std::vector<Prediction> predictions = predict(reader, prefixes);
    for (size_t i = 0; i < prefixes.size(); ++i) {
        twigs[first + i].rating = predictions[i].value;
    }
}

} // namespace plotloom
