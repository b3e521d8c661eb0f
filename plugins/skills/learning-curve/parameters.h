#pragma once

#include "model/core/scale.h"
#include "model/extension/skill_backend.h"

#include <array>

namespace plotloom::learning {

inline constexpr int mostFactors = 3;

/// Each player has a weight for each of these. Those before Ceiling add up to the logit of their skill.
enum Term {
    Ability,
    FirstFactor,
    FirstPractice = FirstFactor + mostFactors,
    EarlyPractice,
    LongPractice,
    Freshness,
    ShortAbsence,
    LongAbsence,
    EarlyExperience,
    LongExperience,
    Level,
    MiddleLevel,
    Ceiling,
    CeilingLevel,
    CeilingMiddleLevel,
    Floor,
    TermCount
};

using Weights = std::array<double, TermCount>;
using Covariance = std::array<Weights, TermCount>;

inline double dot(const Weights& a, const Weights& b)
{
    // Two sums, so that the compiler may use vector instructions without reordering either.
    static_assert(TermCount % 2 == 0);
    double even = 0;
    double odd = 0;
    for (size_t i = 0; i < a.size(); i += 2) {
        even += a[i] * b[i];
        odd += a[i + 1] * b[i + 1];
    }
    return even + odd;
}

inline void addScaled(Weights& sum, double factor, const Weights& addend)
{
    for (size_t i = 0; i < sum.size(); ++i) {
        sum[i] += factor * addend[i];
    }
}

/// A normal distribution of one player's weights.
struct Belief {
    Weights mean{};
    Covariance covariance{};
};

/// A task's ease, and then how much it draws on each factor.
using TaskRow = std::array<double, 1 + mostFactors>;

/// A knack is what one player is better or worse at one task than their weights explain. It wanders.
struct KnackLaw {
    double variance = 0.4;
    double lossPerAttempt = 0.02;
    double lossPerTurn = 1e-4; ///< For each turn's worth of time away from the task.
};

/// Performance is moved onto 0 to 1, and time is counted in usual turns.
struct Parameters {
    Scale performance;
    Scale levels;
    double turnTime = 1;

    Belief newcomer;
    std::vector<TaskRow> tasks;
    double easeVariance = 1; ///< The doubt about a task that training never met.
    KnackLaw knack;
    double dispersion = 1; ///< An outcome's variance over that of a coin with the same mean.

    // From forecasts of the training turns: see calibrate().
    double deviationScale = 1;
    double errorCorrelation = 0.5;

    double outcomeOf(const Turn& turn) const
    {
        return performance.toUnit(performance.clamp(turn.performance));
    }
    bool knows(int task) const { return task >= 0 && task < std::ssize(tasks); }
    /// The unknown ease of a task that training never met is part of each player's knack.
    double knackVariance(int task) const { return knack.variance + (knows(task) ? 0 : easeVariance); }
};

/// Nothing if it is cancelled.
std::optional<Parameters> fit(const SkillData& data, const Settings& settings, Seed seed, Progress& progress);

/// Sets the deviations' scale and correlation so that they match the errors that forecasts really make.
void calibrate(Parameters& model, const SkillData& data, const Progress& progress);

} // namespace plotloom::learning
