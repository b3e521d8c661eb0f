#include "model/project/stories/storytelling.h"

#include "model/drama/story_data.h"
#include "model/project/models/story_training.h"

namespace plotloom {
namespace {

/// Stands in until a model is trained. It likes all stories alike.
class IndifferentModel : public StoryModel {
public:
    PlayerState foldIn(std::span<const RatedPrefix> /*ratings*/) const override { return {}; }
    std::vector<Prediction> predict(const PlayerState& /*reader*/,
                                    std::span<const PrefixKey> prefixes) const override
    {
        return std::vector(prefixes.size(), Prediction{.value = usualRatingScale.fromUnit(0.5)});
    }
    QByteArray save() const override { return {}; }
};

} // namespace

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
    if (!options.needsModel && options.model.isEmpty() && !project.model(PluginKind::Stories, {})) {
        const StoryPredictor indifferent(std::make_shared<IndifferentModel>(), {}, usualRatingScale);
        return DramaManager::create(library, indifferent, options.objective, options.limits)
            .map([&](DramaManager manager) {
                const RatingSet ratings = project.ratings();
                Storyteller teller(std::move(manager), ratings, {});
                // Or else every reader would rate the same story.
                teller.m_seedOffset = Seed(ratings.rows.size());
                return teller;
            });
    }
    const auto predictor = loadStoryModel(project, registry, options.model);
    if (!predictor) {
        return failure(predictor);
    }

    Diagnostics warnings = staleModelWarning(project, PluginKind::Stories, options.model);
    const RatingSet ratings = project.ratings();
    const auto isUnrated = [&](const Book& book) {
        return std::ranges::count(ratings.items.points(), book.id, &PlotPoint::book) == 0 ||
               std::ranges::count(predictor->vocabulary().points(), book.id, &PlotPoint::book) == 0;
    };
    if (std::ranges::all_of(std::as_const(library), isUnrated)) {
        warnings += warning(
            "unrated-book", listSome(namesOf(library)),
            Tr::tr("The model has seen no ratings of this book, so it cannot tell its stories apart."),
            Tr::tr("Import ratings of it and train again."));
    } else {
        library.removeIf(isUnrated);
    }
    return DramaManager::create(library, *predictor, options.objective, options.limits)
        .map([&](DramaManager manager) {
            library.removeIf([&](const Book& book) { return manager.tells(book.id); });
            if (!library.isEmpty() && options.limits.required.isEmpty()) {
                warnings +=
                    warning("no-story", listSome(namesOf(library)),
                            Tr::tr("This book is passed over: none of its stories ends within the limits."),
                            Tr::tr("Check its links, conditions and tags, or allow other lengths."));
            }
            return Storyteller(std::move(manager), ratings, warnings);
        });
}

QList<Story> Storyteller::bestStories(const QString& player, int count) const
{
    const ReaderHistory history = historyOf(player);
    return m_manager->bestStories({m_manager->predictor().foldIn(history.ratings), history.seen}, count);
}

ReaderHistory Storyteller::historyOf(const QString& player) const
{
    return ReaderHistory::fromRatings(m_ratings.of(player));
}

Reading Storyteller::startReading(const ReaderHistory& reader, Steering steering, Seed seed) const
{
    return {m_manager, reader, steering, seed + m_seedOffset};
}

} // namespace plotloom
