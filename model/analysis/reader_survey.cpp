#include "model/analysis/survey.h"
#include "model/drama/player_types.h"
#include "model/drama/reader_tastes.h"
#include "model/drama/story.h"
#include "model/story/style_labels.h"
#include "model/story/tags.h"

namespace plotloom::analysis {
namespace {

constexpr qsizetype mostTags = 20;
constexpr qsizetype mostRanked = 200;

/// The most rated prefix of each of the most rated plot points. Half are whole stories if there are enough,
/// since some backends know no others.
QList<Prefix> chooseProbes(const FactorSpace& space)
{
    QList<Prefix> probes;
    QSet<int> points;
    for (const bool wantsWhole : {true, false}) {
        for (const int item : space.itemsByUse) {
            if (probes.size() < (wantsWhole ? mostProbes / 2 : mostProbes) &&
                (!wantsWhole || space.items.isWhole(item)) && !points.contains(space.items.pointOf(item))) {
                points += space.items.pointOf(item);
                probes += space.items.tree().prefixOf(item);
            }
        }
    }
    return probes;
}

/// For each item of the model's vocabulary, not clamped.
std::vector<double> rateAllItems(const StoryPredictor& predictor, const PlayerState& reader)
{
    std::vector<Twig> twigs;
    for (const PrefixTree::Item& item : predictor.vocabulary().items()) {
        twigs.push_back({item.parent, {item.point, int(twigs.size())}});
    }
    predictor.model().rateTwigs(reader, twigs, 0);
    std::vector<double> ratings;
    std::ranges::transform(twigs, std::back_inserter(ratings), &Twig::rating);
    return ratings;
}

std::vector<double> meanByPoint(const FactorSpace& space, Numbers ratings)
{
    std::vector<double> means(space.items.tree().points().size());
    std::vector<double> counts(means.size());
    for (int item = 0; item < space.items.count(); ++item) {
        const int point = space.items.pointOf(item);
        means[point] += (space.scale.clamp(ratings[item]) - means[point]) / ++counts[point];
    }
    return means;
}

/// The styles and the commonest tags of the passages that a model knows.
struct TraitTable {
    QList<Trait> traits;
    QList<int> points;
    QList<std::vector<double>> weights; ///< For each trait, one for each of the points.

    explicit TraitTable(const Items& items)
    {
        QMap<QString, double> uses;
        for (int point = 0; point < items.tree().points().size(); ++point) {
            if (const Passage* passage = items.passageAt(point)) {
                points += point;
                std::ranges::for_each(passage->tags, [&](const QString& tag) { ++uses[tag]; });
            }
        }
        for (const QString& style : stylesIn(items.books())) {
            add({style}, items, [&](const Passage& passage) { return passage.styles.value(style); });
        }
        // These give orders to Plotloom, and say nothing of what a passage tells.
        for (const QString& tag : {pinnedTag, backMatterTag, alwaysTellTag, neverTellTag}) {
            uses.remove(tag);
        }
        const QStringList tags = uses.keys();
        for (const int index : highestFirst(uses.values()).mid(0, mostTags)) {
            add({tags[index], true}, items,
                [&](const Passage& passage) { return passage.tags.contains(tags[index]) ? 1 : 0; });
        }
    }

    /// Unless all passages have it alike.
    void add(const Trait& trait, const Items& items, const std::function<double(const Passage&)>& weightIn)
    {
        std::vector<double> own;
        for (const int point : std::as_const(points)) {
            own.push_back(weightIn(*items.passageAt(point)));
        }
        if (std::ranges::adjacent_find(own, std::not_equal_to()) != own.end()) {
            traits += trait;
            weights += own;
        }
    }
};

/// The most rated whole stories, or failing that prefixes. Among all, the extremes would be the ones that the
/// model knows least about.
QList<int> storiesToRank(const FactorSpace& space, Numbers uses)
{
    QList<int> stories = space.itemsByUse;
    stories.removeIf([&](int item) { return uses[item] == 0 || !space.items.isWhole(item); });
    return (stories.size() > 1 ? stories : space.itemsByUse).mid(0, mostRanked);
}

/// The types' ratings of each item, weighted by their sizes. A newcomer would not do: some models expect
/// readers who rate little to rate higher.
std::vector<double> averageRatings(const FactorSpace& space, const QList<std::vector<double>>& ofTypes)
{
    std::vector<double> means(space.items.count());
    for (qsizetype type = 0; type < ofTypes.size(); ++type) {
        const double share = space.typeOf.isEmpty()
                                 ? 1 / double(ofTypes.size())
                                 : double(space.types[type].members.size()) / double(space.typeOf.size());
        std::ranges::transform(means, ofTypes[type], means.begin(), [&](double sum, double rating) {
            return sum + share * space.scale.clamp(rating);
        });
    }
    return means;
}

void portrayReaders(FactorSpace& space, const StoryPredictor& predictor, Numbers uses,
                    const std::vector<PlayerState>& typical)
{
    QList<std::vector<double>> ofTypes;
    for (const PlayerState& reader : typical) {
        ofTypes += rateAllItems(predictor, reader);
    }
    const std::vector<double> everyone = averageRatings(space, ofTypes);
    const std::vector<double> everyoneByPoint = meanByPoint(space, everyone);
    const QList<int> stories = storiesToRank(space, uses);
    const TraitTable table(space.items);
    space.traits = table.traits;
    for (qsizetype index = 0; index < space.types.size(); ++index) {
        TypePortrait& type = space.types[index];
        const std::vector<double>& ratings = ofTypes.at(index);
        QList<Liking> likings;
        for (const int item : stories) {
            likings += Liking{item, ratings[item], space.scale.clamp(ratings[item]) - everyone[item]};
        }
        rankLikings(type, likings, space.items);
        for (QList<Liking>* few : {&type.best, &type.worst, &type.above, &type.below}) {
            std::ranges::for_each(*few,
                                  [&](Liking& liking) { liking.value = space.scale.clamp(liking.value); });
        }

        const std::vector<double> byPoint = meanByPoint(space, ratings);
        std::vector<double> lifts;
        for (const int point : table.points) {
            type.pointRatings.insert(space.items.tree().points()[point], byPoint[point]);
            lifts.push_back(byPoint[point] - everyoneByPoint[point]);
        }
        for (const std::vector<double>& weights : table.weights) {
            type.affinities += correlation(weights, lifts);
        }
    }
}

} // namespace

Result<FactorSpace> surveyReaders(const StoryPredictor& predictor, const RatingSet& ratings,
                                  const QList<Book>& books, const SurveyOptions& options, Progress& progress)
{
    const StoryModel& model = predictor.model();
    const ReaderTastes readers(predictor, ratings);
    const std::vector<double> uses = readers.uses();
    FactorSpace space{.players = ratings.players,
                      .items = Items(predictor.vocabulary(), books),
                      .itemsByUse = highestFirst(uses),
                      .scale = predictor.scale()};
    space.probes = options.probes.isEmpty() ? chooseProbes(space) : options.probes;
    std::vector<PrefixKey> probes;
    for (const Prefix& probe : std::as_const(space.probes)) {
        probes.push_back(predictor.keyOf(probe));
    }
    space.probeLoadings =
        tabulate(std::ssize(probes), [&](int probe) { return model.loadings(probes[probe]); });

    std::vector<PlayerState> typical;
    const QStringList names = typeNames(predictor, books);
    for (const PlayerType& type : model.types()) {
        space.types += TypePortrait{.usualName = names.value(space.types.size()),
                                    .profile = valuesOf(model.predict(type.typicalReader, probes))};
        typical.push_back(type.typicalReader);
    }
    space.hasOwnTypes = !typical.empty();

    const auto sight = [&](int player) {
        const PlayerState taste = readers.of(player);
        return Sighting{
            model.factors(taste), valuesOf(model.predict(taste, probes)), {}, model.mixture(taste)};
    };
    if (const auto sighted = sightPlayers(space, sight(noIndex), sight, progress); !sighted) {
        return failure(sighted);
    }
    gatherTypes(space, options);
    if (!options.probes.isEmpty()) {
        return space;
    }

    for (const TypePortrait& cluster : space.hasOwnTypes ? QList<TypePortrait>() : space.types) {
        typical.push_back(readers.of(cluster.typicalMember));
    }
    for (int player = 0; player < ratings.players.names.size(); ++player) {
        space.rowCounts += readers.rowCount(player);
    }
    portrayReaders(space, predictor, uses, typical);
    space.loadings = tabulate(space.items.count(), [&](int item) {
        return model.loadings(predictor.keyOf(predictor.vocabulary().prefixOf(item)));
    });
    // Types are tastes: a reader who rates everything higher is no other type for that.
    space.plane = principalPlane(space.hasOwnTypes ? space.profiles.centred() : space.profiles);
    return space;
}

} // namespace plotloom::analysis
