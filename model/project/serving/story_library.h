#pragma once

#include "model/project/stories/storytelling.h"

namespace plotloom {

/// The usual one, unless some of the ratings so far lie outside it.
Scale scaleToAskOn(const RatingSet& ratings);

/// The books and the story model that are served. It holds nothing of any reader, so it lasts until the
/// author changes one of them. Immutable.
class StoryLibrary {
public:
    /// The project need not have a model.
    static Result<StoryLibrary> open(const Project& project, const Registry& registry, StoryOptions options);

    const DramaManager& manager() const { return m_manager; }
    bool hasModel() const { return m_hasModel; }
    /// What ratings are asked on.
    Scale scale() const { return m_scale; }
    const Diagnostics& warnings() const { return m_warnings; }

    const QList<BookId>& books() const { return m_books; }
    /// Those that the model has seen ratings of, or else all.
    const QList<BookId>& ratedBooks() const { return m_ratedBooks; }

    ReaderProfile profileOf(const ReaderHistory& history) const;
    /// The ways on, the best first. A story without a book gets the openings of the rated books. Any other
    /// must be one that the manager can tell, and must not have ended.
    QList<Branch> branches(const ReaderProfile& reader, const Story& soFar) const;
    /// A whole story that goes on by chance. One without a book gets any of `among`.
    Story atRandom(Story soFar, const QList<BookId>& among, Random& random) const;

    bool hasEnded(const Story& soFar) const;

private:
    explicit StoryLibrary(DramaManager manager) : m_manager(std::move(manager)) {}

    DramaManager m_manager;
    bool m_hasModel = false;
    Scale m_scale;
    QList<BookId> m_books;
    QList<BookId> m_ratedBooks;
    Diagnostics m_warnings;
};

/// The label of the choice that led to the last passage of a path. Empty if it only names the passage.
QString choiceAtEndOf(const Book& book, const QList<PassageId>& path);

} // namespace plotloom
