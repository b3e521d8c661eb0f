#include "model/study/simulated_players.h"

#include <numbers>

namespace plotloom {

QString learnerName(LearnerKind kind)
{
    return kind == LearnerKind::Gradual ? "gradual" : "all-or-none";
}

std::vector<Challenge> randomMission(const Domain& domain, Random& random)
{
    std::vector<Challenge> mission(size_t(domain.challengeCount));
    for (Challenge& challenge : mission) {
        challenge.level = random.below(domain.levels.size());
        const bool isOfOneType = random.chance(0.3);
        for (int slot = 0; slot < domain.shapes.first().size; ++slot) {
            challenge.tasks.push_back(isOfOneType && slot > 0 ? challenge.tasks.front()
                                                              : random.below(domain.tasks.size()));
        }
    }
    return mission;
}

// docs/battle.md gives these distributions.
Learner::Learner(const BattleRules& rules, LearnerKind kind, Random& random) : m_rules(&rules), m_kind(kind)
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
        for (int spell = 0; kind == LearnerKind::AllOrNone && spell < rules.typeCount(); ++spell) {
            m_pairs.push_back({random.chance(known) ? std::numeric_limits<double>::infinity() : -1});
        }
    }
}

int Learner::chooseGradually(const Battle& battle, int enemy, double composure, Random& random)
{
    Knowledge& type = m_types[enemy];
    type.current =
        type.lasting + (type.current - type.lasting) * std::exp(-m_forgetting * (m_clock - type.lastFought));
    return random.chance(type.current * composure) ? m_rules->bestSpell(battle.hand(), enemy)
                                                   : random.pick(battle.hand());
}

int Learner::chooseByPairs(const Battle& battle, int enemy, double composure, Random& random) const
{
    if (!random.chance(composure)) {
        return random.pick(battle.hand());
    }
    if (const int best = m_rules->bestSpell(battle.hand(), enemy); knows(best, enemy)) {
        return best;
    }
    std::vector<int> unknown = battle.hand();
    std::erase_if(unknown, [&](int spell) { return knows(spell, enemy); });
    return random.pick(unknown);
}

void Learner::learnGradually(const Cast& cast)
{
    Knowledge& type = m_types[cast.enemy];
    const double gain = cast.score >= 2 ? type.learningRate : type.learningRate / 2;
    type.current += gain * (1 - type.current);
    type.lasting += 0.25 * gain * (1 - type.lasting);
    type.lastFought = cast.time;
}

void Learner::learnPair(const Cast& cast, Random& random)
{
    if (!knows(cast.spell, cast.enemy) &&
        random.chance(std::min(0.9, 5 * m_types[cast.enemy].learningRate))) {
        Pair& pair = m_pairs[pairOf(cast.spell, cast.enemy)];
        const double meanTime = std::ldexp(1 / m_forgetting, pair.timesLearned++);
        pair.knownUntil = cast.time - meanTime * std::log(1 - random.uniform());
    }
}

Learner::Cast Learner::takeTurn(Battle& battle, Random& random)
{
    const int target = battle.firstTarget();
    const int enemy = battle.challenge().tasks[target];
    const double composure = (1 - m_slip) * std::exp(-m_levelPenalty * battle.challenge().level);
    const bool isGradual = m_kind == LearnerKind::Gradual;
    const int spell = isGradual ? chooseGradually(battle, enemy, composure, random)
                                : chooseByPairs(battle, enemy, composure, random);
    const Cast cast{enemy, spell, battle.cast(spell, target), m_clock + 1};
    if (isGradual) {
        learnGradually(cast);
    } else {
        learnPair(cast, random);
    }
    m_clock = cast.time;
    return cast;
}

std::vector<Learner::Cast> Learner::fight(const Challenge& challenge, Random& random)
{
    std::vector<Cast> casts;
    casts.reserve(size_t(m_rules->maxTurns));
    for (Battle battle(*m_rules, challenge); !battle.isOver();) {
        casts.push_back(takeTurn(battle, random));
    }
    return casts;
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
        Learner learner(*rules, LearnerKind::Gradual, random);
        Play play{.player = log.players.add("learner-" + QString::number(index + 1), true),
                  .measure = log.labels.add(domain.measure)};
        for (int mission = 0; mission <= index % (mostMissions + 1); ++mission) {
            play.mission = log.labels.add(QString::number(mission));
            int battle = 0;
            for (const Challenge& challenge :
                 mission == 0 ? tutorialMission(domain) : randomMission(domain, random)) {
                play.battle = log.labels.add(QString::number(battle++));
                play.level = challenge.level;
                for (const Learner::Cast& cast : learner.fight(challenge, random)) {
                    play.task = cast.enemy;
                    play.time = cast.time;
                    play.performance = cast.score;
                    log.rows += play;
                }
            }
            learner.rest(domain.rest);
        }
    }
    return log;
}

} // namespace plotloom
