#pragma once

#include "model/project/project.h"

#include <variant>

namespace plotloom {

/// Takes some things out and puts others in. Adding, removing and replacing are all this, and undoing
/// swaps the two lists.
template <typename Thing>
struct Exchange {
    QList<Thing> before;
    QList<Thing> after;
};

struct PassageExchange : Exchange<Passage> {
    BookId book;
};

using Change = std::variant<Exchange<Book>, PassageExchange, Exchange<RatingBatch>, Exchange<PlayBatch>,
                            Exchange<StoredModel>, Exchange<Curve>, Exchange<StoredDomain>>;

/// One undo step and one transaction. Every change to a project is one of these.
struct Edit {
    QString description;
    QList<Change> changes;

    Edit inverse() const;
    void applyTo(Project& project) const;

    /// Whether it adds, removes or replaces any thing of this type.
    template <typename SomeChange>
    bool has() const
    {
        return std::ranges::any_of(
            changes, [](const Change& change) { return std::holds_alternative<SomeChange>(change); });
    }
};

/// What a use case that changes a project gives back. The caller applies and stores the edit.
struct Outcome {
    Edit edit;
    QString summary;
    Diagnostics warnings;
};

template <typename Thing>
Edit addition(const QString& description, const Thing& thing)
{
    return {description, {Exchange<Thing>{{}, {thing}}}};
}

template <typename Thing>
Edit removal(const QString& description, const Thing& thing)
{
    return {description, {Exchange<Thing>{{thing}, {}}}};
}

/// Puts passages into a book, in place of those with the same ids.
Edit passageEdit(const QString& description, const Book& book, const QList<Passage>& passages);

/// The edit that makes this project of an empty one.
Edit contentsOf(const Project& project);

} // namespace plotloom
