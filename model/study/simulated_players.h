#pragma once

#include "model/battle/rules.h"
#include "model/mission/plays.h"

namespace plotloom {

/// A simulated player of the spell game, whose knowledge of each enemy type grows with practice and fades
/// between meetings. A value: copy one to replay from the same state.
class GradualLearner {
public:
    struct Cast {
        int enemy = 0;
        int score = 0;
        double time = 0;
    };

    /// Draws the player's talents. The rules must outlive the player.
    GradualLearner(const BattleRules& rules, Random& random);

    std::vector<Cast> fight(const Challenge& challenge, Random& random);
    void restBetweenMissions();

private:
    struct Knowledge {
        double current = 0;
        double lasting = 0; ///< What the current knowledge fades to.
        double learningRate = 0;
        double lastFought = 0;
    };

    const BattleRules* m_rules;
    std::vector<Knowledge> m_types;
    double m_slip = 0;
    double m_forgetting = 0;
    double m_levelPenalty = 0;
    double m_clock = 0;
};

/// Learners who play the tutorial and then from none to `mostMissions` random missions, in rotation.
Result<PlayLog> simulatePlays(const Domain& domain, int players, int mostMissions, Seed seed);

} // namespace plotloom
