#include "model/study/story_oracle.h"

#include "model/drama/story_data.h"

#include <numeric>

namespace plotloom {
namespace {

/// A reader's state is their taste, of length 1.
class Oracle : public StoryModel {
public:
    Oracle(StoryData data, double keep) : m_data(std::move(data)), m_keep(keep) {}

    PlayerState foldIn(std::span<const RatedPrefix> /*ratings*/) const override
    {
        return PlayerState(size_t(m_data.styles.size()));
    }

    std::vector<Prediction> predict(const PlayerState& reader,
                                    std::span<const PrefixKey> prefixes) const override
    {
        std::vector<Prediction> predictions;
        std::vector<double> label;
        for (const PrefixKey& prefix : prefixes) {
            label.assign(reader.size(), 0);
            for (double own = 1; const PrefixStep& step : prefix) {
                for (int style = 0; style < std::ssize(label); ++style) {
                    const double weight = step.point == noIndex ? 0 : m_data.labels[step.point][style];
                    label[style] = m_keep * label[style] + own * weight;
                }
                own = 1 - m_keep;
            }
            const double dot = std::inner_product(label.begin(), label.end(), reader.begin(), 0.0);
            const double squares = std::inner_product(label.begin(), label.end(), label.begin(), 0.0);
            predictions.push_back({dot > 0 ? 1 + 4 * dot / std::sqrt(squares) : 1});
        }
        return predictions;
    }

    QByteArray save() const override { return {}; }

private:
    StoryData m_data;
    double m_keep;
};

} // namespace

StoryPredictor storyOracle(const QList<Book>& books, double keep)
{
    const StoryData data = storyDataOf({}, books);
    return {std::make_shared<Oracle>(data, keep), data.ratings.items, {1, 5}};
}

PlayerState oracleTasteOf(const SimulatedReader& reader, const QStringList& styles)
{
    double squares = 0;
    for (const double weight : reader.taste) {
        squares += weight * weight;
    }
    PlayerState taste;
    for (const QString& style : styles) {
        taste.push_back(reader.taste.value(style) / std::sqrt(squares));
    }
    return taste;
}

} // namespace plotloom
