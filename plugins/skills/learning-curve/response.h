#pragma once

#include "plugins/support/skills/survey.h"

#include <numbers>

namespace plotloom::learning {

/// Expected performance rises with skill from a floor, which guessing earns, towards a ceiling, which slips
/// and haste impose. Skill, ceiling and floor are all logits.
class Response {
public:
    struct Slopes {
        double skill = 0;
        double ceiling = 0;
        double floor = 0;
    };

    /// Doubt about the skill flattens the curve, as averaging over a normal distribution would.
    Response(double skillVariance, double ceiling, double floor)
        : m_steepness(1 / std::sqrt(1 + std::numbers::pi / 8 * skillVariance)), m_ceiling(sigmoid(ceiling)),
          m_floor(sigmoid(floor))
    {
    }

    double known(double skill) const { return sigmoid(m_steepness * skill); }
    double mean(double known) const { return m_floor + (1 - m_floor) * m_ceiling * known; }

    Slopes slopes(double known) const
    {
        const double gain = (1 - m_floor) * m_ceiling * known;
        return {gain * (1 - known) * m_steepness, gain * (1 - m_ceiling), (1 - m_floor - gain) * m_floor};
    }

private:
    double m_steepness;
    double m_ceiling;
    double m_floor;
};

} // namespace plotloom::learning
