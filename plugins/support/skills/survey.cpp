#include "plugins/support/skills/survey.h"

#include "model/core/backend_failure.h"
#include "model/mission/skill_predictor.h"

namespace plotloom {
namespace {

/// The range of the values, short of any that lie far beyond nearly all others, such as the time of a turn in
/// which the player went for lunch.
Scale rangeWithoutStrays(std::vector<double> values)
{
    const Scale all = scaleOf(values, std::identity());
    const auto ranked = [&](size_t rank) {
        stopIfCancelled();
        std::ranges::nth_element(values, values.begin() + qsizetype(rank));
        return values[rank];
    };
    const size_t strays = values.size() / 200;
    const Scale most{ranked(strays), ranked(values.size() - 1 - strays)};
    const double margin = 2 * (most.high - most.low);
    return margin > 0 ? Scale{all.clamp(most.low - margin), all.clamp(most.high + margin)} : all;
}

} // namespace

LogSurvey survey(const SkillData& data)
{
    const auto firstLevel = double(data.traces.front().front().level);
    LogSurvey found{.levels = {firstLevel, firstLevel}, .turnTime = usualTurnTime(data.traces)};
    std::vector<double> performances;
    for (const Trace& trace : data.traces) {
        stopIfCancelled();
        found.longestTrace = std::max(found.longestTrace, qsizetype(trace.size()));
        for (const Turn& turn : trace) {
            performances.push_back(turn.performance);
            found.levels = {std::min<double>(found.levels.low, turn.level),
                            std::max<double>(found.levels.high, turn.level)};
        }
    }
    found.performance = rangeWithoutStrays(performances);
    for (const double performance : performances) {
        stopIfCancelled(found.turns);
        found.meanPerformance +=
            (found.performance.clamp(performance) - found.meanPerformance) / double(++found.turns);
    }
    return found;
}

double logit(double share)
{
    const double inside = std::clamp(share, 1e-9, 1 - 1e-9);
    return std::log(inside / (1 - inside));
}

} // namespace plotloom
