#include "plugins/support/factors/observations.h"

#include "model/core/backend_failure.h"
#include "model/core/parallel.h"
#include "model/core/scale.h"

#include <numeric>

namespace plotloom::factors {

Units Units::standardising(const QList<Rating>& ratings)
{
    // Sums of shares of the scale stay exact for constant ratings, and finite for any.
    const Scale scale = scaleOf(ratings, &Rating::value);
    // Counted from one of the ratings, the squares lose no digits to a large mean.
    const double first = scale.toUnit(ratings.first().value);
    double sum = 0;
    double squares = 0;
    for (const Rating& rating : ratings) {
        const double offset = scale.toUnit(rating.value) - first;
        sum += offset;
        squares += offset * offset;
    }
    const auto count = double(ratings.size());
    const double variance = (squares - sum * sum / count) / count;
    return {scale.fromUnit(first + sum / count), variance > 0 ? scale.span() * std::sqrt(variance) : 1};
}

Observations::Observations(const QList<Rating>& rows, qsizetype size, int Rating::* own, int Rating::* other,
                           Units units)
    : m_starts(size_t(size) + 1)
{
    m_entries.reserve(size_t(rows.size()));
    for (const Rating& row : rows) {
        stopIfCancelled(std::ssize(m_entries));
        m_entries.emplace_back();
        ++m_starts[row.*own + 1];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    std::vector<int> next = m_starts;
    for (qsizetype step = 0; const Rating& row : rows) {
        stopIfCancelled(step++);
        m_entries[next[row.*own]++] = {row.*other, units.inner(row.value)};
    }
}

Observations Observations::byReader(const RatingSet& ratings, Units units)
{
    return {ratings.rows, ratings.players.names.size(), &Rating::player, &Rating::item, units};
}

Observations Observations::byItem(const RatingSet& ratings, Units units)
{
    return {ratings.rows, ratings.items.items().size(), &Rating::item, &Rating::player, units};
}

std::pair<Observations, Observations> observeBothWays(const RatingSet& ratings, Units units)
{
    std::pair<Observations, Observations> both;
    forEachIndex(2, [&](qsizetype way) {
        if (way == 0) {
            both.first = Observations::byReader(ratings, units);
        } else {
            both.second = Observations::byItem(ratings, units);
        }
    });
    return both;
}

Result<StoryData> wholeStoriesOf(StoryData data)
{
    data.ratings.rows.removeIf(
        [&](const Rating& row) { return !data.isEnding.at(data.ratings.items.items()[row.item].point); });
    if (data.ratings.rows.isEmpty()) {
        return failure("no-data", {}, Tr::tr("Nobody has rated a whole story."),
                       Tr::tr("Import ratings of stories' endings, or choose a method that learns from every "
                              "story so far."));
    }
    return data;
}

} // namespace plotloom::factors
