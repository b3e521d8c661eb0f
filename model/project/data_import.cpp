#include "model/project/data_import.h"

#include "model/core/limits.h"
#include "model/drama/ratings_table.h"
#include "model/mission/plays_table.h"
#include "model/project/mission_design.h"

#include <QFileInfo>

namespace plotloom {
namespace {

template <typename Data>
Outcome addBatch(const QList<Batch<Data>>& existing, const QString& path, const Data& data, Outcome outcome)
{
    const auto twin = std::ranges::find(existing, data, &Batch<Data>::data);
    if (twin != existing.end()) {
        return {.summary = Tr::tr("Nothing was added."),
                .warnings = {warning(
                    "already-imported", path,
                    Tr::tr("The project already has exactly these rows, from “%1”.").arg(twin->name))}};
    }
    outcome.edit =
        addition(outcome.edit.description, Batch<Data>{newId<BatchId>(), QFileInfo(path).fileName(), data});
    outcome.summary = Tr::tr("Imported %1 from %2.")
                          .arg(outcome.summary, Tr::tr("%n player(s)", nullptr, data.players.names.size()));
    return outcome;
}

} // namespace

Result<Outcome> importRatings(const Project& project, const QString& path, Progress& progress)
{
    auto table = readSourceFile(path, limits::tableBytes).and_then([&](const SourceFile& file) {
        return RatingsTable::open(file, project.books, RatingsTable::Content::Ratings);
    });
    if (!table) {
        return failure(table);
    }
    return table->readRatings(progress).map([&](const RatingSet& ratings) {
        return addBatch(project.ratingBatches, path, ratings,
                        {{Tr::tr("Import ratings")},
                         Tr::tr("%n rating(s)", nullptr, int(ratings.rows.size())),
                         table->warnings()});
    });
}

Result<Outcome> importPlays(const Project& project, const QString& path, Progress& progress)
{
    return readSourceFile(path, limits::tableBytes)
        .and_then([&](const SourceFile& file) { return readPlays(file, progress); })
        .map([&](const PlaysRead& read) {
            return addBatch(project.playBatches, path, read.log,
                            {{Tr::tr("Import play log")},
                             Tr::tr("%n turn(s)", nullptr, int(read.log.rows.size())),
                             read.warnings});
        });
}

Result<Outcome> importAnyTable(const Project& project, const QString& path, Progress& progress)
{
    const auto isOtherKind = [](const Result<Outcome>& tried) {
        return !tried && tried.error().code == "missing-column";
    };
    auto outcome = importRatings(project, path, progress);
    outcome = isOtherKind(outcome) ? importPlays(project, path, progress) : outcome;
    outcome = isOtherKind(outcome) ? importCurve(project, path) : outcome;
    if (isOtherKind(outcome)) {
        return failure("missing-column", path,
                       Tr::tr("The columns are not those of ratings, a play log or a curve."),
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
