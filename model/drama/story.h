#pragma once

#include "model/drama/prefix_tree.h"

namespace plotloom {

/// What makes a story good: the rating of its last prefix, as in the paper, or the mean over all of them.
enum class Objective { Ending, Mean };

/// A path from a start of a book, whole or so far.
struct Story {
    BookId book;
    QList<PassageId> path;
    double predicted = 0;
    bool isRead = false; ///< The reader has been to its end before.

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
