#pragma once

#include "model/core/progress.h"
#include "model/mission/challenge_forecaster.h"
#include "model/mission/curve.h"

namespace plotloom {

enum class Spacing {
    Authored, ///< Each event takes the duration that the domain gives it.
    Even,     ///< Challenge b of n stands at b / (n - 1).
};

/// The mission whose forecast lies nearest the curve, with story events that reach the domain's goal.
Result<Mission> generateMission(const Domain& domain, const ChallengeForecaster& forecaster,
                                const Curve& curve, Spacing spacing, Seed seed, Progress& progress);

} // namespace plotloom
