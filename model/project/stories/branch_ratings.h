#pragma once

#include "model/core/progress.h"
#include "model/extension/registry.h"
#include "model/project/project.h"

namespace plotloom {

struct RatingTotal {
    qsizetype count = 0;
    double sum = 0;

    double mean() const { return sum / double(count); }
};

/// What readers gave just after each link of a book, by whatever way they had come to it.
struct BranchRatings {
    struct Totals {
        RatingTotal all;
        QMap<int, RatingTotal> byType; ///< Only the types that have ratings.
    };

    BookId book;
    /// By the passages that a link leads from and to. From none stands for every way to a passage.
    QHash<std::pair<PassageId, PassageId>, Totals> links;
    /// The newest story model's, or why there are none.
    Result<QStringList> types;
    bool hasSimulated = false;
};

BranchRatings rateBranches(const Project& project, const Registry& registry, BookId book, Progress& progress);

} // namespace plotloom
