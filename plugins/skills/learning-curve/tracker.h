#pragma once

#include "plugins/skills/learning-curve/parameters.h"
#include "plugins/skills/learning-curve/response.h"

namespace plotloom::learning {

/// Follows one player turn by turn: an extended Kalman filter over their weights and their knacks.
///
/// Knacks are independent given the weights, so each is kept as a linear function of those. That is exact for
/// the linearised model, and a turn costs the same however many tasks there are.
class Tracker {
public:
    /// A turn as the filter saw it before its outcome, with the knack integrated out:
    /// outcome = mean + slopes · (weights − their mean then) + noise.
    struct Evidence {
        double mean = 0;
        double variance = 0; ///< Of the outcome.
        Weights slopes{};
        double noise = 0;
        double explained = 0; ///< slopes · the weights' mean then.
    };

    /// The parameters must outlive the tracker.
    explicit Tracker(const Parameters& model);
    Tracker(const Parameters& model, const PlayerState& state);

    /// Makes it a newcomer's again, in less time than a new tracker would take to meet one of many tasks.
    void restart();
    PlayerState state() const;
    const Belief& belief() const { return m_player.belief; }

    Evidence observe(const Turn& turn);
    /// From 0 to 1, with deviations as yet uncalibrated. The plan counts as practice, so the tracker is
    /// spent.
    std::vector<Prediction> forecast(std::span<const Attempt> plan) &&;

private:
    struct Player {
        Belief belief;
        double turns = 0;
    };

    /// knack = offset − leaning · weights + an error of this variance.
    struct Memory {
        double task = 0;
        double attempts = 0;
        double freshAttempts = 0;
        double lastTime = 0;
        double offset = 0;
        double variance = 0;
        Weights leaning{};
    };

    struct Situation {
        Memory& memory;
        Weights terms; ///< Of the skill, less the knack's leaning.
        double skill;
        double level;
    };

    struct Linearised {
        Response response;
        double mean;
        double skillSlope;
        Weights slopes;
        Weights spread; ///< The covariance times the slopes.
        double weightsVariance;
        double knackVariance;
    };

    Memory& memoryOf(int task);
    /// Lets time pass and counts the attempt.
    Situation meet(const Attempt& attempt);
    Linearised linearise(const Situation& situation) const;

    const Parameters& m_model;
    Player m_player;
    std::vector<Memory> m_memories;
    std::vector<int> m_memoryOfTask; ///< From 1, or 0 for none.
    Memory m_stranger;
};

} // namespace plotloom::learning
