#include "model/project/storytelling.h"

#include "model/project/story_training.h"

namespace plotloom {

Storyteller::Storyteller(DramaManager manager, RatingSet ratings, Diagnostics warnings)
    : m_manager(std::make_shared<const DramaManager>(std::move(manager))), m_ratings(std::move(ratings)),
      m_warnings(std::move(warnings))
{
}

Result<Storyteller> Storyteller::open(const Project& project, const Registry& registry,
                                      const StoryOptions& options)
{
    QList<Book> library = project.books;
    if (library.isEmpty() || !options.book.isEmpty()) {
        const auto book = project.book(options.book);
        if (!book) {
            return failure(book);
        }
        library = {*book};
    }
    const auto predictor = loadStoryModel(project, registry, options.model);
    if (!predictor) {
        return failure(predictor);
    }

    Diagnostics warnings = staleModelWarning(project, PluginKind::Stories, options.model);
    const auto isUnrated = [&](const Book& book) { return !predictor->knows(book.id); };
    if (std::ranges::all_of(std::as_const(library), isUnrated)) {
        warnings += warning(
            "unrated-book", listSome(namesOf(library)),
            Tr::tr("The model has seen no ratings of this book, so it cannot tell its stories apart."),
            Tr::tr("Import ratings of it and train again."));
    } else {
        library.removeIf(isUnrated);
    }
    return DramaManager::create(library, *predictor, options.objective).map([&](DramaManager manager) {
        return Storyteller(std::move(manager), project.ratings(), warnings);
    });
}

QList<Story> Storyteller::bestStories(const QString& player, int count) const
{
    return m_manager->bestStories(ReaderHistory::fromRatings(m_ratings.of(player)), count);
}

Reading Storyteller::startReading(const QString& player) const
{
    return {m_manager, ReaderHistory::fromRatings(m_ratings.of(player))};
}

} // namespace plotloom
