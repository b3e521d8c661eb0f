#pragma once

#include "model/extension/story_backend.h"
#include "plugins/support/factors/large_pages.h"

namespace plotloom::factors {

/// A rating is offset + unit × its value inside a model, so that one setting suits every scale.
struct Units {
    double offset = 0;
    double unit = 1;

    double inner(double rating) const { return (rating - offset) / unit; }
    double outer(double value) const { return offset + unit * value; }

    /// Gives the ratings a mean of 0 and a standard deviation of 1.
    static Units standardising(const QList<Rating>& ratings);
};

/// Ratings in inner units, in the order of their readers or of their items.
class Observations {
public:
    struct Entry {
        int other = 0; ///< The item of a reader's rating, or the reader of an item's.
        double value = 0;
    };

    Observations() = default;
    static Observations byReader(const RatingSet& ratings, Units units);
    static Observations byItem(const RatingSet& ratings, Units units);

    int size() const { return int(m_starts.size()) - 1; }
    std::span<const Entry> of(int index) const
    {
        return {m_entries.begin() + m_starts[index], m_entries.begin() + m_starts[index + 1]};
    }
    const LargeVector<Entry>& all() const { return m_entries; }
    /// The place in all() of the first entry of(index).
    int startOf(int index) const { return m_starts[index]; }

private:
    Observations(const QList<Rating>& rows, qsizetype size, int Rating::* own, int Rating::* other,
                 Units units);

    std::vector<int> m_starts{0};
    LargeVector<Entry> m_entries;
};

/// By reader and by item, sorted at the same time.
std::pair<Observations, Observations> observeBothWays(const RatingSet& ratings, Units units);

/// The data without the ratings of unfinished stories. Fails if none is left.
Result<StoryData> wholeStoriesOf(StoryData data);

} // namespace plotloom::factors
