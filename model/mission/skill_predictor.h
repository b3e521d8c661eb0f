#pragma once

#include "model/core/name_table.h"
#include "model/extension/skill_backend.h"
#include "model/mission/plays.h"

namespace plotloom {

/// A trained skill model together with the tasks and the measure that it was trained on.
struct SkillPredictor {
    std::shared_ptr<const SkillModel> model;
    NameTable tasks; ///< Add to these, and the model tells tasks apart that training never met.
    QString measure;

    /// A row of a log in this model's terms.
    Attempt attemptOf(const Play& play, const PlayLog& log) const;
    Trace traceOf(const QList<Play>& plays, const PlayLog& log) const;
};

/// The log with only the rows of this measure.
PlayLog onlyMeasure(PlayLog log, const QString& measure);

/// One measure of a log as a backend takes it. Fills in the tasks of `terms`, which names the measure.
SkillData trainingData(const PlayLog& log, SkillPredictor& terms);

/// A forecast for each row of `asked`. A player's rows are one plan in order of time, forecast from the turns
/// that `recorded` holds from before the first of them. The performances in `asked` are not read.
std::vector<Prediction> forecastPlays(SkillPredictor predictor, const PlayLog& recorded,
                                      const PlayLog& asked);

/// The median time from one turn to the next, which makes turn numbers and timestamps alike. 1 without any.
double usualTurnTime(std::span<const Trace> traces);

} // namespace plotloom
