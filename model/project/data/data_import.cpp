#include "model/project/data/data_import.h"

#include "model/drama/ratings_table.h"
#include "model/drama/story_data.h"
#include "model/project/data/batch_addition.h"
#include "model/project/data/plays_import.h"
#include "model/project/missions/curves.h"
#include "model/story/style_labels.h"

namespace plotloom {

Result<Outcome> importRatings(const Project& project, const QString& path, Progress& progress,
                              const TableOptions& options)
{
    return openTableFile(path)
        .and_then([&](const StreamedFile& file) {
            return RatingsTable::open(file, project.books, RatingsTable::Content::Ratings, progress, options);
        })
        .and_then([&](RatingsTable table) {
            return table.readRatings(progress).and_then([&](const RatingSet& ratings) {
                const Diagnostics warnings =
                    table.warnings() + strayRatingWarning(ratings, project.ratings(), path);
                return addBatch(project, path, ratings, warnings, options, progress);
            });
        });
}

Result<Outcome> importStyleLabels(const Project& project, const QString& path, Progress& progress,
                                  const TableOptions& options)
{
    return openTableFile(path)
        .and_then(
            [&](const StreamedFile& file) { return withStyleLabels(project.books, file, progress, options); })
        .map([&](const Labelling& labelling) {
            Edit edit{Tr::tr("Import style labels")};
            for (qsizetype i = 0; i < project.books.size(); ++i) {
                edit.changes += bookEdit({}, project.books[i], labelling.books[i]).changes;
            }
            return Outcome{edit, Tr::tr("Labelled %Ln passage(s).", nullptr, labelling.passages),
                           labelling.warnings};
        });
}

Result<Outcome> importAnyTable(const Project& project, const QString& path, Progress& progress,
                               const TableOptions& options)
{
    const auto isOtherKind = [](const Result<Outcome>& tried) {
        return !tried && tried.error().code == "missing-column";
    };
    auto outcome = importRatings(project, path, progress, options);
    outcome = isOtherKind(outcome) ? importPlays(project, path, progress, {}, options) : outcome;
    outcome = isOtherKind(outcome) ? importCurve(project, path) : outcome;
    outcome = isOtherKind(outcome) ? importStyleLabels(project, path, progress, options) : outcome;
    if (isOtherKind(outcome)) {
        return failure("missing-column", path,
                       Tr::tr("The columns are not those of ratings, a play log, a curve or style labels."),
                       Tr::tr("Import it from the File menu to be told which columns are missing."));
    }
    return outcome;
}

Result<Outcome> recordRatings(const Project& project, const QString& player,
                              const QList<PrefixRating>& ratings)
{
    if (project.players(PluginKind::Stories).simulated.contains(player)) {
        return failure("simulated-player", player,
                       Tr::tr("A person's ratings are not stored under a simulated player."),
                       Tr::tr("Choose another name."));
    }
    RatingBatch batch{newId<BatchId>(), Tr::tr("Reading by %1").arg(player)};
    for (const PrefixRating& rating : ratings) {
        batch.data.rows +=
            Rating{batch.data.players.add(player, false), batch.data.items.add(rating.prefix), rating.value};
    }
    return Outcome{addition(Tr::tr("Keep ratings"), batch),
                   Tr::tr("Kept %n rating(s) by %1.", nullptr, int(ratings.size())).arg(player)};
}

} // namespace plotloom
