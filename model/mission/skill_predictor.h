#pragma once

#include "model/core/name_table.h"
#include "model/extension/skill_backend.h"
#include "model/mission/plays.h"

namespace plotloom {

/// A trained skill model together with the tasks and the measure that it was trained on.
struct SkillPredictor {
    std::shared_ptr<const SkillModel> model;
    NameTable tasks;
    QString measure;

    /// A row of a log in this model's terms.
    Attempt attemptOf(const Play& play, const PlayLog& log) const
    {
        return {tasks.indexOf(log.tasks[play.task]), play.level, play.time};
    }

    Trace traceOf(const QList<Play>& plays, const PlayLog& log) const
    {
        Trace trace;
        for (const Play& play : plays) {
            trace.push_back({attemptOf(play, log), play.performance});
        }
        return trace;
    }
};

} // namespace plotloom
