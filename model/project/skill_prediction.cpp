#include "model/project/skill_prediction.h"

#include "model/mission/plays_table.h"
#include "model/project/skill_training.h"

namespace plotloom {

Result<QString> predictPlays(const Project& project, const Registry& registry, const QString& model,
                             const SourceFile& file, Progress& progress)
{
    auto queries = readPlayQueries(file, progress);
    if (!queries) {
        return failure(queries);
    }
    const PlayLog recorded = project.plays();
    const PlayLog& all = queries->log;
    for (const QString& measure : all.measures()) {
        const auto predictor = loadSkillModel(findSkillModel(project, model, measure), registry);
        if (!predictor) {
            return failure(predictor);
        }
        const PlayLog asked = onlyMeasure(all, measure);
        const std::vector<Prediction> forecasts = forecastPlays(*predictor, recorded, asked);
        auto next = forecasts.begin();
        for (qsizetype row = 0; row < all.rows.size(); ++row) {
            if (all.rows[row].measure == asked.rows.first().measure) {
                queries->cells[row] += csvNumber((next++)->value);
            }
        }
    }
    QString csv = csvLine(queries->header + QStringList("prediction"));
    for (const QStringList& cells : std::as_const(queries->cells)) {
        csv += csvLine(cells);
    }
    return csv;
}

} // namespace plotloom
