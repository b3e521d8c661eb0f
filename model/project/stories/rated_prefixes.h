#pragma once

#include "model/project/project.h"

namespace plotloom {

/// The prefixes of one book that have ratings, or that lead to some.
class RatedPrefixes {
public:
    struct Node {
        PassageId passage;
        qsizetype ratings = 0;
        double sum = 0;
        QList<int> children;
    };

    /// Stands for the empty prefix. A node comes after its parent.
    static constexpr int root = 0;

    RatedPrefixes() = default;
    RatedPrefixes(const QList<RatingBatch>& batches, BookId book);

    const QList<Node>& nodes() const { return m_nodes; }
    /// noIndex if no rated prefix goes on that way, or if `parent` is noIndex.
    int child(int parent, PassageId passage) const;

private:
    QList<Node> m_nodes{Node()};
};

/// A note on the ratings whose stories could be read in one state of a book but not in the next, if there are
/// any.
Diagnostics ratingsCutOff(const QList<RatingBatch>& batches, const Book& before, const Book& after);

} // namespace plotloom
