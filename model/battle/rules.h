#pragma once

#include "model/mission/domain.h"
#include "model/mission/mission.h"

namespace plotloom {

/// The spell game. Spells and enemies share their types, which are the domain's tasks.
struct BattleRules {
    std::vector<std::vector<int>> effectiveness; ///< By spell, then by enemy.
    std::vector<std::vector<int>> hands;         ///< The spells of each character.
    int health = 0;
    int maxTurns = 0;

    static Result<BattleRules> fromDomain(const Domain& domain);

    int typeCount() const { return int(effectiveness.size()); }
    int bestSpell(const std::vector<int>& hand, int enemy) const;
};

/// Enemies are fought in order by characters who act in rotation.
class Battle {
public:
    /// The rules must outlive the battle.
    Battle(const BattleRules& rules, Challenge challenge);

    bool isOver() const;
    int enemy() const { return m_challenge.tasks[m_defeated]; }
    const std::vector<int>& hand() const { return m_rules.hands[size_t(m_turn) % m_rules.hands.size()]; }

    /// Takes a turn and gives its score, which is also the damage done.
    int cast(int spell);

private:
    const BattleRules& m_rules;
    Challenge m_challenge;
    size_t m_defeated = 0;
    int m_damage = 0;
    int m_turn = 0;
};

/// The fixed first mission, which sets every type at every level before a new player.
std::vector<Challenge> tutorialMission(const Domain& domain);

} // namespace plotloom
