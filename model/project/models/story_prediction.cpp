#include "model/project/models/story_prediction.h"

#include "model/core/parallel.h"
#include "model/drama/ratings_table.h"
#include "model/drama/reader_tastes.h"

namespace plotloom {
namespace {

/// A player at a time, so that only a few tastes are held at once.
std::vector<double> answersTo(const QList<RatingsTable::Query>& queries, const RatingSet& ratings,
                              const StoryPredictor& predictor, Progress& progress)
{
    NameTable players;
    std::vector<std::vector<qsizetype>> queriesOf;
    for (qsizetype query = 0; query < queries.size(); ++query) {
        const int player = players.add(queries[query].player);
        queriesOf.resize(size_t(players.size()));
        queriesOf[player].push_back(query);
    }
    const ReaderTastes tastes(predictor, ratings);
    std::vector<double> answers(size_t(queries.size()));
    forEachIndex(players.size(), [&](qsizetype player) {
        if (progress.report(double(player), players.size())) {
            const PlayerState taste = tastes.of(ratings.players.names.indexOf(players[int(player)]));
            for (const qsizetype query : queriesOf[player]) {
                answers[query] = predictor.predict(taste, queries[query].prefix).value;
            }
        }
    });
    return answers;
}

} // namespace

Result<PredictedTable> predictRatings(const Project& project, const StoryPredictor& predictor,
                                      const StreamedFile& file, Progress& progress,
                                      const TableOptions& options)
{
    auto table = RatingsTable::open(file, project.books, RatingsTable::Content::Queries, progress, options);
    if (!table) {
        return failure(table);
    }
    const auto queries = table->readQueries(progress);
    if (!queries) {
        return failure(queries);
    }
    const std::vector<double> answers = answersTo(*queries, project.ratings(), predictor, progress);
    if (progress.isCancelled()) {
        return cancelled();
    }
    QString csv = csvLine(headerWithAdded(table->header(), {"prediction"}));
    for (qsizetype query = 0; query < queries->size(); ++query) {
        csv += csvLine(queries->at(query).cells + QStringList(csvNumber(answers[query])));
    }
    return PredictedTable{csv, table->warnings()};
}

} // namespace plotloom
