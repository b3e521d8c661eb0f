#include "model/project/models/skill_prediction.h"

#include "model/mission/plays_table.h"
#include "model/project/models/skill_training.h"

namespace plotloom {

Result<PredictedTable> predictPlays(const Project& project, const Registry& registry, const QString& model,
                                    const StreamedFile& file, Progress& progress, const TableOptions& options)
{
    auto queries = readPlayQueries(file, progress, options);
    if (!queries) {
        return failure(queries);
    }
    const PlayLog recorded = project.plays();
    const PlayLog& all = queries->log;
    std::vector<Prediction> predictions(size_t(all.rows.size()));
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
                predictions[row] = *next++;
            }
        }
    }
    const bool hasDeviations =
        std::ranges::any_of(predictions, [](const Prediction& each) { return each.deviation.has_value(); });
    const auto added = [&](const QString& deviation, const QString& prediction) {
        return hasDeviations ? QStringList{deviation, prediction} : QStringList{prediction};
    };
    QString csv = csvLine(headerWithAdded(queries->header, added("deviation", "prediction")));
    for (qsizetype row = 0; row < all.rows.size(); ++row) {
        const Prediction& each = predictions[row];
        csv += csvLine(queries->cells[row] +
                       added(each.deviation ? csvNumber(*each.deviation) : QString(), csvNumber(each.value)));
    }
    return PredictedTable{csv, queries->warnings};
}

} // namespace plotloom
