#include "model/project/data_import.h"

#include "model/core/limits.h"
#include "model/drama/ratings_table.h"
#include "model/mission/plays_table.h"
#include "model/project/mission_design.h"

#include <QFileInfo>

namespace plotloom {
namespace {

template <typename List>
bool startsWith(const List& list, const List& head)
{
    return head.size() <= list.size() && std::equal(head.begin(), head.end(), list.begin());
}

// Names are numbered as they first appear, so a file that grew at its end numbers the old ones alike.
bool sharesNames(const RatingSet& data, const RatingSet& earlier)
{
    return startsWith(data.items.items(), earlier.items.items()) &&
           startsWith(data.items.points(), earlier.items.points());
}

bool sharesNames(const PlayLog& data, const PlayLog& earlier)
{
    return startsWith(data.tasks.names(), earlier.tasks.names()) &&
           startsWith(data.labels.names(), earlier.labels.names());
}

/// Adds the rows that follow those of earlier imports of the same file.
template <typename Data>
Outcome addBatch(const QList<Batch<Data>>& existing, const QString& path, Data data,
                 const QString& description, Diagnostics warnings)
{
    for (const Batch<Data>& batch : existing) {
        if (startsWith(data.rows, batch.data.rows) && sharesNames(data, batch.data) &&
            startsWith(data.players.names.names(), batch.data.players.names.names())) {
            data.rows.remove(0, batch.data.rows.size());
            warnings +=
                warning("already-imported", path,
                        Tr::tr("The project already has %n of these rows from “%1”, so they were left out.",
                               nullptr, int(batch.data.rows.size()))
                            .arg(batch.name));
        }
    }
    if (data.rows.isEmpty()) {
        return {{}, Tr::tr("Nothing was added."), warnings};
    }
    return {addition(description, Batch<Data>{newId<BatchId>(), QFileInfo(path).fileName(), data}),
            Tr::tr("Imported %Ln row(s).", nullptr, int(data.rows.size())), warnings};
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
        return addBatch(project.ratingBatches, path, ratings, Tr::tr("Import ratings"), table->warnings());
    });
}

Result<Outcome> importPlays(const Project& project, const QString& path, Progress& progress)
{
    return readSourceFile(path, limits::tableBytes)
        .and_then([&](const SourceFile& file) { return readPlays(file, progress); })
        .map([&](const PlaysRead& read) {
            return addBatch(project.playBatches, path, read.log, Tr::tr("Import play log"), read.warnings);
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
