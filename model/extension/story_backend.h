#pragma once

#include "model/core/progress.h"
#include "model/core/random.h"
#include "model/core/settings.h"
#include "model/drama/ratings.h"
#include "model/extension/prediction.h"

#include <QtPlugin>

#include <span>

namespace plotloom {

/// One step along a prefix, by its indices in the PrefixTree that the model was trained on.
struct PrefixStep {
    int point = noIndex; ///< The plot point, if training met it.
    int item = noIndex;  ///< The whole prefix up to and with this step, if training met it.
};

/// A prefix from its first step to its last. A plain item has one step.
using PrefixKey = std::vector<PrefixStep>;

struct RatedPrefix {
    PrefixKey prefix;
    double rating = 0;
};

/// Predicts how readers rate story prefixes. Immutable, and called from any thread.
class StoryModel {
public:
    virtual ~StoryModel() = default;

    /// A reader's taste, without retraining. With no ratings it is the population's.
    virtual PlayerState foldIn(std::span<const RatedPrefix> ratings) const = 0;
    /// One finite prediction for each prefix, whether or not anyone has rated it.
    virtual std::vector<Prediction> predict(const PlayerState& reader,
                                            std::span<const PrefixKey> prefixes) const = 0;
    virtual QByteArray save() const = 0;
};

class StoryBackend {
public:
    using Model = StoryModel;

    virtual ~StoryBackend() = default;

    /// There is at least one rating. The same inputs give the same model.
    virtual Result<std::unique_ptr<StoryModel>> train(const RatingSet& ratings, const Settings& settings,
                                                      Seed seed, Progress& progress) const = 0;
    /// Null if the bytes are not what save() of this or an earlier version gave.
    virtual std::unique_ptr<StoryModel> load(const QByteArray& saved) const = 0;
};

} // namespace plotloom

#define PLOTLOOM_STORY_BACKEND_IID "org.plotloom.StoryBackend/1"
Q_DECLARE_INTERFACE(plotloom::StoryBackend, PLOTLOOM_STORY_BACKEND_IID)
