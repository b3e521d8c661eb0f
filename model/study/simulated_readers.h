#pragma once

#include "model/core/random.h"
#include "model/drama/ratings.h"
#include "model/drama/story.h"
#include "model/story/book.h"

namespace plotloom {

/// Rates a prefix from 1 to 5 by how well its passages' style labels suit a taste.
struct SimulatedReader {
    StyleLabel taste;
    /// How much of its parent's label a prefix keeps; the rest is its last passage's.
    double keep = 0.2;

    /// 1 + 4 cos(taste, the prefix's label).
    double trueRating(const Book& book, const QList<PassageId>& prefix) const;
    /// With standard normal noise, rounded and clipped.
    double rate(const Book& book, const QList<PassageId>& prefix, Random& random) const;
};

/// A uniform walk from a start. It stops at an ending, or after as many steps as the book has passages.
QList<PassageId> randomWalk(const Book& book, Random& random);

/// Readers of one pure play style each, in rotation, who rate every prefix of some random stories.
RatingSet simulateRatings(const QList<Book>& books, int readers, int storiesEach, Seed seed);

} // namespace plotloom
