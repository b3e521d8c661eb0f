#pragma once

#include "model/drama/story.h"
#include "model/drama/story_predictor.h"
#include "model/story/story_graph.h"

namespace plotloom {

/// What the drama manager knows of one reader.
struct ReaderHistory {
    QList<PrefixRating> ratings;
    PrefixTree seen; ///< Rated or not.

    static ReaderHistory fromRatings(const QList<PrefixRating>& ratings);
};

/// Chooses stories for a reader from a library of books. Immutable, so it can serve many threads.
class DramaManager {
public:
    /// Fails if none of the books has a story that ends.
    static Result<DramaManager> create(const QList<Book>& books, StoryPredictor predictor,
                                       Objective objective);

    /// Up to `count` different stories that go on from `soFar`, the best first. They are all unread, unless
    /// no unread one is left. A story passes through a passage again, at most `maxVisits` times, only when
    /// there are too few that do not.
    QList<Story> bestStories(const ReaderHistory& reader, int count, const Story& soFar = {}) const;

    const StoryPredictor& predictor() const { return m_predictor; }
    /// The book must be in the library.
    const Book& book(BookId id) const;

    static constexpr int maxVisits = 3;

private:
    DramaManager(StoryPredictor predictor, Objective objective);

    QList<Book> m_books;
    std::vector<StoryGraph> m_graphs;
    StoryPredictor m_predictor;
    Objective m_objective;
};

} // namespace plotloom
