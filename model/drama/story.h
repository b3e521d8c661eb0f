#pragma once

#include "model/drama/prefix_tree.h"

namespace plotloom {

/// What makes a story good: the rating of its last prefix, as in the paper, or the mean over all of them.
enum class Objective { Ending, Mean };

/// Tags by which a book itself requires and forbids passages.
inline const QString alwaysTellTag = "always-tell";
inline const QString neverTellTag = "never-tell";

/// What an author asks of every story.
struct StoryLimits {
    QStringList required; ///< Names of passages. A book that lacks one of them has no story.
    QStringList forbidden;
    int shortest = 0; ///< In passages.
    int longest = 0;  ///< 0 for no bound.

    bool operator==(const StoryLimits&) const = default;
};

/// A path from a start of a book, whole or so far.
struct Story {
    BookId book;
    QList<PassageId> path;
    double predicted = 0;
    bool isRead = false; ///< The reader has been to its end before.
    /// The most times that it is in one passage with nothing changed, or in one passage at all if that is
    /// more than `usualVisits`.
    int visits = 1;

    static constexpr int usualVisits = 3;

    /// Unread before read, then with the fewest visits, then by prediction.
    auto rank() const { return std::tuple(isRead, visits, -predicted); }

    Prefix toPrefix() const
    {
        Prefix prefix;
        for (const PassageId passage : path) {
            prefix += PlotPoint{book, passage};
        }
        return prefix;
    }
};

} // namespace plotloom
