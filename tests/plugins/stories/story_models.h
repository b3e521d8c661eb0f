#pragma once

#include "model/drama/story_predictor.h"
#include "model/story/book.h"

namespace plotloom::test {

Result<StoryPredictor> tryTraining(const QString& backend, const RatingSet& ratings,
                                   const Settings& settings = {}, const QList<Book>& books = {},
                                   Seed seed = 1);
StoryPredictor trained(const QString& backend, const RatingSet& ratings, const Settings& settings = {},
                       const QList<Book>& books = {}, Seed seed = 1);

/// A plain item.
Prefix item(int number);
void rate(RatingSet& ratings, int player, const Prefix& prefix, double value);

/// A non-negative matrix of rank 3 whose least entry is 0, with half of it missing. One more player is not
/// in the ratings.
struct Planted {
    static constexpr int players = 80;
    static constexpr int items = 50;
    std::vector<std::array<double, 3>> factors = std::vector<std::array<double, 3>>(players + 1 + items);
    RatingSet ratings;

    explicit Planted(double noise = 0);
    double truth(int player, int i) const;
};

} // namespace plotloom::test
