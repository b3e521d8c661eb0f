#include "model/project/skill_prediction.h"

#include "model/mission/plays_table.h"

namespace plotloom {

Result<QString> predictPlays(const Project& project, const SkillPredictor& predictor, const SourceFile& file,
                             Progress& progress)
{
    auto queries = readPlayQueries(file, progress);
    if (!queries) {
        return failure(queries);
    }
    const PlayLog& asked = queries->log;
    QList<QList<qsizetype>> rowsOf(asked.players.names.size());
    for (qsizetype row = 0; row < asked.rows.size(); ++row) {
        const QString& measure = asked.labels[asked.rows[row].measure];
        if (!measure.isEmpty() && measure != predictor.measure) {
            return failure("unknown-measure", file.path,
                           Tr::tr("The model does not forecast the measure “%1”.").arg(excerpt(measure)),
                           Tr::tr("Train a model on that measure, and ask for one measure at a time."));
        }
        rowsOf[asked.rows[row].player] += row;
    }

    const PlayLog log = project.plays();
    const QList<QList<Play>> recorded = log.byPlayer(predictor.measure);
    for (int player = 0; player < rowsOf.size(); ++player) {
        QList<qsizetype>& rows = rowsOf[player];
        std::ranges::stable_sort(rows, {}, [&](qsizetype row) { return asked.rows[row].time; });
        std::vector<Attempt> plan;
        for (const qsizetype row : std::as_const(rows)) {
            plan.push_back(predictor.attemptOf(asked.rows[row], asked));
        }
        Trace history =
            predictor.traceOf(recorded.value(log.players.names.indexOf(asked.players.names[player])), log);
        std::erase_if(history, [&](const Turn& turn) { return turn.time >= plan.front().time; });

        const std::vector<Prediction> forecasts =
            predictor.model->forecast(predictor.model->foldIn(history), plan);
        for (qsizetype i = 0; i < rows.size(); ++i) {
            queries->cells[rows[i]] += csvNumber(forecasts[i].value);
        }
    }
    QString csv = csvLine(queries->header + QStringList("prediction"));
    for (const QStringList& cells : std::as_const(queries->cells)) {
        csv += csvLine(cells);
    }
    return csv;
}

} // namespace plotloom
