#pragma once

#include "model/core/random.h"
#include "model/drama/ratings.h"
#include "model/drama/story.h"
#include "model/story/book.h"

namespace plotloom {

/// Rates a prefix from 1 to 5 by how well its passages' style labels suit a taste.
struct SimulatedReader {
    static constexpr double usualKeep = 0.2;

    StyleLabel taste;
    /// How much of its parent's label a prefix keeps; the rest is its last passage's.
    double keep = usualKeep;

    /// 1 + 4 cos(taste, label) for each prefix of the path.
    QList<double> trueRatings(const Book& book, const QList<PassageId>& path) const;
    double trueRating(const Book& book, const QList<PassageId>& prefix) const;
    /// With standard normal noise, rounded and clipped.
    double rate(const Book& book, const QList<PassageId>& prefix, Random& random) const;
    QList<PrefixRating> rateEachPrefix(const Book& book, const QList<PassageId>& path, Random& random) const;
};

/// Readers of one pure play style each, in rotation, who rate every prefix of some random stories.
RatingSet simulateRatings(const QList<Book>& books, int readers, int storiesEach, Seed seed,
                          double keep = SimulatedReader::usualKeep);

} // namespace plotloom
