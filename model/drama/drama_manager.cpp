#include "model/drama/drama_manager.h"

#include "model/drama/story_search.h"

namespace plotloom {

ReaderHistory ReaderHistory::fromRatings(const QList<PrefixRating>& ratings)
{
    ReaderHistory history{.ratings = ratings};
    for (const PrefixRating& rating : ratings) {
        history.seen.add(rating.prefix);
    }
    return history;
}

DramaManager::DramaManager(StoryPredictor predictor, Objective objective)
    : m_predictor(std::move(predictor)), m_objective(objective)
{
}

Result<DramaManager> DramaManager::create(const QList<Book>& books, StoryPredictor predictor,
                                          Objective objective)
{
    DramaManager manager(std::move(predictor), objective);
    for (const Book& book : books) {
        StoryGraph graph(book);
        const std::vector<int> toEnding = graph.stepsToEnding();
        if (std::ranges::any_of(graph.starts(),
                                [&](int start) { return toEnding[start] != StoryGraph::unreachable; })) {
            manager.m_books += book;
            manager.m_graphs.push_back(std::move(graph));
        }
    }
    if (manager.m_books.isEmpty()) {
        return failure(
            "no-story", books.size() == 1 ? books.first().name : QString(),
            Tr::tr("There is no story to tell: no path leads from a start to an ending."),
            Tr::tr("Mend the broken links, or add a passage without choices for stories to end on."));
    }
    return manager;
}

QList<Story> DramaManager::bestStories(const ReaderHistory& reader, int count, const Story& soFar) const
{
    const PlayerState taste = m_predictor.foldIn(reader.ratings);
    const auto isUnread = [](const Story& story) { return !story.isRead; };
    QList<Story> best;
    for (int visits = 1; visits <= maxVisits && std::ranges::count_if(best, isUnread) < count; ++visits) {
        best.clear();
        const SearchRequest request{m_predictor, taste, reader.seen, m_objective, count, visits, soFar.path};
        for (qsizetype i = 0; i < m_books.size(); ++i) {
            if (!soFar.book || soFar.book == m_books[i].id) {
                best += searchStories(m_books[i], m_graphs[i], request);
            }
        }
        keepBest(best, count);
    }
    if (std::ranges::any_of(best, isUnread)) {
        best.removeIf(std::not_fn(isUnread));
    }
    for (Story& story : best) {
        story.predicted = m_predictor.scale().clamp(story.predicted);
    }
    return best;
}

const Book& DramaManager::book(BookId id) const
{
    return *std::ranges::find(m_books, id, &Book::id);
}

} // namespace plotloom
