#pragma once

#include "model/core/scale.h"
#include "model/extension/skill_backend.h"

namespace plotloom {

/// What a backend has to know of a log in order to work in units of its own.
struct LogSurvey {
    Scale performance; ///< A few wild values may lie outside it, and count as its ends.
    double meanPerformance = 0;
    Scale levels;
    qsizetype turns = 0;
    qsizetype longestTrace = 0;
    double turnTime = 1; ///< See usualTurnTime().
};

LogSurvey survey(const SkillData& data);

inline double sigmoid(double x)
{
    return 1 / (1 + std::exp(-x));
}

/// Finite at 0 and 1.
double logit(double share);

} // namespace plotloom
