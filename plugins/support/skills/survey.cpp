#include "plugins/support/skills/survey.h"

#include "model/mission/skill_predictor.h"

namespace plotloom {

LogSurvey survey(const SkillData& data)
{
    const auto widen = [](Scale& scale, double value) {
        scale = {std::min(scale.low, value), std::max(scale.high, value)};
    };
    const Turn& first = data.traces.front().front();
    LogSurvey found{.performance = {first.performance, first.performance},
                    .levels = {double(first.level), double(first.level)},
                    .turnTime = usualTurnTime(data.traces)};
    for (const Trace& trace : data.traces) {
        found.longestTrace = std::max(found.longestTrace, qsizetype(trace.size()));
        for (const Turn& turn : trace) {
            widen(found.performance, turn.performance);
            widen(found.levels, turn.level);
            found.meanPerformance += (turn.performance - found.meanPerformance) / double(++found.turns);
        }
    }
    return found;
}

double logit(double share)
{
    const double inside = std::clamp(share, 1e-9, 1 - 1e-9);
    return std::log(inside / (1 - inside));
}

} // namespace plotloom
