#include "model/project/stories/branch_ratings.h"

#include "model/project/models/player_analysis.h"

namespace plotloom {
namespace {

Result<analysis::FactorSpace> readerTypesOf(const Project& project, const Registry& registry,
                                            Progress& progress)
{
    const auto model = project.model(PluginKind::Stories, {});
    if (!model) {
        return failure("no-model", {},
                       Tr::tr("Train a story model in Players to tell types of reader apart."));
    }
    return analyseModel(project, registry, *model, progress);
}

void addRating(BranchRatings::Totals& totals, int type, double value)
{
    const auto addTo = [value](RatingTotal& total) { total = {total.count + 1, total.sum + value}; };
    addTo(totals.all);
    if (type != noIndex) {
        addTo(totals.byType[type]);
    }
}

} // namespace

BranchRatings rateBranches(const Project& project, const Registry& registry, BookId book, Progress& progress)
{
    const auto space = readerTypesOf(project, registry, progress);
    const RatingSet ratings = project.ratings();
    BranchRatings rated{.book = book, .types = space.map(&analysis::FactorSpace::typeNames)};
    QList<int> typeOf;
    for (const QString& player : ratings.players.names.names()) {
        typeOf += space ? space->typeOf.value(space->players.names.indexOf(player), noIndex) : noIndex;
    }
    const PrefixTree& tree = ratings.items;
    QSet<int> readers;
    for (const Rating& rating : ratings.rows) {
        const PrefixTree::Item& item = tree.items()[rating.item];
        const PlotPoint& to = tree.points()[item.point];
        if (to.book != book) {
            continue;
        }
        readers += rating.player;
        addRating(rated.links[{PassageId(), to.passage}], typeOf.at(rating.player), rating.value);
        if (item.parent != noIndex) {
            const PassageId from = tree.points()[tree.items()[item.parent].point].passage;
            addRating(rated.links[{from, to.passage}], typeOf.at(rating.player), rating.value);
        }
    }
    rated.hasSimulated = std::ranges::any_of(readers, [&](int reader) {
        return ratings.players.simulated.contains(ratings.players.names[reader]);
    });
    return rated;
}

} // namespace plotloom
