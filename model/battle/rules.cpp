#include "model/battle/rules.h"

#include <QJsonArray>

namespace plotloom {
namespace {

std::vector<std::vector<int>> toRows(const QJsonValue& json)
{
    std::vector<std::vector<int>> rows;
    for (const QJsonValue row : json.toArray()) {
        rows.emplace_back();
        for (const QJsonValue cell : row.toArray()) {
            rows.back().push_back(cell.toInt());
        }
    }
    return rows;
}

} // namespace

Result<BattleRules> BattleRules::fromDomain(const Domain& domain)
{
    const BattleRules rules{.effectiveness = toRows(domain.game["effectiveness"]),
                            .hands = toRows(domain.game["hands"]),
                            .health = int(domain.challenge.effort),
                            .maxTurns = domain.game["maxTurns"].toInt()};
    const qsizetype types = domain.tasks.size();
    const auto coversTypes = [&](const std::vector<int>& row) { return std::ssize(row) == types; };
    const auto isHand = [&](const std::vector<int>& hand) {
        return !hand.empty() && std::ranges::min(hand) >= 0 && std::ranges::max(hand) < types;
    };
    if (rules.typeCount() != types || !std::ranges::all_of(rules.effectiveness, coversTypes) ||
        rules.hands.empty() || !std::ranges::all_of(rules.hands, isHand) || rules.maxTurns < 1) {
        return failure("no-rules", domain.name,
                       Tr::tr("This domain does not hold the rules of a spell game."),
                       Tr::tr("Give its “game” an effectiveness table, hands and maxTurns."));
    }
    return rules;
}

int BattleRules::bestSpell(const std::vector<int>& hand, int enemy) const
{
    return *std::ranges::max_element(hand, {}, [&](int spell) { return effectiveness[spell][enemy]; });
}

Battle::Battle(const BattleRules& rules, Challenge challenge)
    : m_rules(rules), m_challenge(std::move(challenge))
{
}

bool Battle::isOver() const
{
    return m_defeated == m_challenge.tasks.size() || m_turn == m_rules.maxTurns;
}

int Battle::cast(int spell)
{
    const int score = m_rules.effectiveness[spell][enemy()];
    ++m_turn;
    m_damage += score;
    if (m_damage >= m_rules.health) {
        m_damage = 0;
        ++m_defeated;
    }
    return score;
}

std::vector<Challenge> tutorialMission(const Domain& domain)
{
    std::vector<Challenge> mission;
    for (int battle = 0; battle < domain.challenge.count; ++battle) {
        Challenge& challenge = mission.emplace_back(Challenge{.level = battle % int(domain.levels.size())});
        for (int slot = 0; slot < domain.challenge.size; ++slot) {
            challenge.tasks.push_back((domain.challenge.size * battle + slot) % int(domain.tasks.size()));
        }
    }
    return mission;
}

} // namespace plotloom
