#pragma once

#include "model/core/source_file.h"
#include "model/story/book.h"

namespace plotloom {

/// Plot points and the constraints among them. A story is a run of different points that keeps every
/// constraint and stops at its first ending.
struct StoryPlan {
    static constexpr int mostPoints = 256;

    /// The lists hold places in `points`.
    struct Point {
        QString name;
        QString text;
        /// If any point is a start, every story opens with a start and holds no other.
        bool isStart = false;
        bool isEnding = false;
        QList<int> precedes; ///< Where both happen, this comes first.
        QList<int> needs;    ///< This can happen only once all of those have.
        QList<int> excludes; ///< No story holds both, whichever of the two lists the other.

        bool operator==(const Point&) const = default;
    };

    QList<Point> points;

    /// Takes its constraints with it.
    void remove(int point);

    bool operator==(const StoryPlan&) const = default;
};

/// Reads the table that docs/constraints.md describes.
Result<StoryPlan> readPlanTable(const SourceFile& file);

/// In the book's metadata.
void keepPlan(Book& book, const StoryPlan& plan);
/// Empty for a book that was not built from one.
StoryPlan keptPlan(const Book& book);

} // namespace plotloom
