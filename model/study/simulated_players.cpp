#include "model/study/simulated_players.h"

#include <numbers>

namespace plotloom {
namespace {

std::vector<Challenge> randomMission(const Domain& domain, Random& random)
{
    std::vector<Challenge> mission(size_t(domain.challenge.count));
    for (Challenge& challenge : mission) {
        challenge.level = random.below(domain.levels.size());
        const bool isOfOneType = random.chance(0.3);
        for (int slot = 0; slot < domain.challenge.size; ++slot) {
            challenge.tasks.push_back(isOfOneType && slot > 0 ? challenge.tasks.front()
                                                              : random.below(domain.tasks.size()));
        }
    }
    return mission;
}

} // namespace

// docs/simulation.md gives these distributions.
GradualLearner::GradualLearner(const BattleRules& rules, Random& random) : m_rules(&rules)
{
    const double ability = random.normal(0, 0.8);
    const double leaningAcross = random.normal(0, 1);
    const double leaningUp = random.normal(0, 1);
    const double quickness = random.normal(0, 0.5);
    m_slip = random.uniform(0.02, 0.08);
    m_forgetting = 0.004 * std::exp(random.normal(0, 0.6));
    m_levelPenalty = 0.45 * std::exp(random.normal(0, 0.3));
    for (int type = 0; type < rules.typeCount(); ++type) {
        const double ease = 1.2 - 2.4 * type / std::max(rules.typeCount() - 1, 1);
        const double angle = 3 * std::numbers::pi * type / 4;
        const double leaning = 0.9 * (leaningAcross * std::cos(angle) + leaningUp * std::sin(angle));
        const double known = 1 / (1 + std::exp(-(-0.8 + ability + ease + leaning + random.normal(0, 0.5))));
        const double rate = std::min(0.5, 0.04 * std::exp(quickness + 0.3 * ease + random.normal(0, 0.3)));
        m_types.push_back({known, known, rate});
    }
}

std::vector<GradualLearner::Cast> GradualLearner::fight(const Challenge& challenge, Random& random)
{
    std::vector<Cast> casts;
    for (Battle battle(*m_rules, challenge); !battle.isOver();) {
        const int enemy = battle.enemy();
        Knowledge& type = m_types[enemy];
        type.current = type.lasting +
                       (type.current - type.lasting) * std::exp(-m_forgetting * (m_clock - type.lastFought));

        const bool recalls =
            random.chance(type.current * (1 - m_slip) * std::exp(-m_levelPenalty * challenge.level));
        const int score =
            battle.cast(recalls ? m_rules->bestSpell(battle.hand(), enemy) : random.pick(battle.hand()));

        const double gain = score == 2 ? type.learningRate : type.learningRate / 2;
        type.current += gain * (1 - type.current);
        type.lasting += 0.25 * gain * (1 - type.lasting);
        type.lastFought = ++m_clock;
        casts.push_back({enemy, score, m_clock});
    }
    return casts;
}

void GradualLearner::restBetweenMissions()
{
    m_clock += 30;
}

Result<PlayLog> simulatePlays(const Domain& domain, int players, int mostMissions, Seed seed)
{
    const auto rules = BattleRules::fromDomain(domain);
    if (!rules) {
        return failure(rules);
    }
    PlayLog log;
    for (const TaskType& task : domain.tasks) {
        log.tasks.add(task.id);
    }
    for (int index = 0; index < players; ++index) {
        Random random(seed, quint32(index));
        GradualLearner learner(*rules, random);
        Play play{.player = log.players.add("learner-" + QString::number(index + 1), true)};
        for (int mission = 0; mission <= index % (mostMissions + 1); ++mission) {
            play.mission = log.labels.add(QString::number(mission));
            int battle = 0;
            for (const Challenge& challenge :
                 mission == 0 ? tutorialMission(domain) : randomMission(domain, random)) {
                play.battle = log.labels.add(QString::number(battle++));
                play.level = challenge.level;
                for (const GradualLearner::Cast& cast : learner.fight(challenge, random)) {
                    play.task = cast.enemy;
                    play.time = cast.time;
                    play.performance = cast.score;
                    log.rows += play;
                }
            }
            learner.restBetweenMissions();
        }
    }
    return log;
}

} // namespace plotloom
