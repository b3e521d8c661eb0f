#pragma once

#include "model/drama/prefix_tree.h"

namespace plotloom {

struct Rating {
    int player = 0;
    int item = 0;
    double value = 0;

    bool operator==(const Rating&) const = default;
};

/// A player may rate an item more than once, as happens to a book's opening in every story.
struct RatingSet {
    Roster players;
    PrefixTree items;
    QList<Rating> rows;

    void append(const RatingSet& other);
    bool operator==(const RatingSet&) const = default;
};

struct PrefixRating {
    Prefix prefix;
    double value = 0;
};

/// Looks up what each player has rated.
class RatingsByPlayer {
public:
    explicit RatingsByPlayer(RatingSet ratings);

    /// Empty for an unknown player.
    QList<PrefixRating> of(const QString& player) const;

private:
    RatingSet m_ratings;
    QList<QList<qsizetype>> m_rowsOf;
};

} // namespace plotloom
