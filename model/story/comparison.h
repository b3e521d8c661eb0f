#pragma once

#include "model/story/book.h"

namespace plotloom {

enum class Difference { Added, Removed, Changed };

/// Two states of one book. Moving a passage does not count as changing it.
struct Comparison {
    /// The later state with the passages and links that only the earlier has, for drawing.
    Book both;
    QMap<PassageId, Difference> passages;
    QHash<std::pair<PassageId, PassageId>, Difference> links;
    bool variablesDiffer = false;
    bool notesDiffer = false;
};

Comparison compare(const Book& earlier, const Book& later);

/// The earlier state in place of the current. The book keeps its name, and the passages that go count as
/// deleted.
Book restored(const Book& current, Book earlier);

} // namespace plotloom
