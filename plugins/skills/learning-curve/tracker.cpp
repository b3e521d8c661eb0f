#include "plugins/skills/learning-curve/tracker.h"

#include <cstring>

namespace plotloom::learning {
namespace {

constexpr double freshnessTurns = 250;
/// In standard deviations. A wild outcome moves the belief no further than this one.
constexpr double mostSurprise = 8;

/// Rises from 0 towards 1, and is halfway at `half`. Terms made of this stay bounded on a trace of any
/// length.
double saturating(double count, double half)
{
    return count / (count + half);
}

double middleness(double level)
{
    return 4 * level * (1 - level);
}

template <typename Numbers>
constexpr size_t widthOf = sizeof(Numbers) / sizeof(double);

} // namespace

Tracker::Tracker(const Parameters& model) : m_model(model), m_player{model.newcomer} {}

Tracker::Tracker(const Parameters& model, const PlayerState& state)
    : m_model(model), m_memories((state.size() - widthOf<Player>) / widthOf<Memory>)
{
    static_assert(std::is_trivially_copyable_v<Player> && std::is_trivially_copyable_v<Memory>);
    std::memcpy(static_cast<void*>(&m_player), state.data(), sizeof(Player));
    const double* next = state.data() + widthOf<Player>;
    int number = 0;
    for (Memory& memory : m_memories) {
        std::memcpy(static_cast<void*>(&memory), next, sizeof(Memory));
        next += widthOf<Memory>;
        const auto task = size_t(memory.task);
        m_memoryOfTask.resize(std::max(m_memoryOfTask.size(), task + 1));
        m_memoryOfTask[task] = ++number;
    }
}

void Tracker::restart()
{
    for (const Memory& memory : m_memories) {
        m_memoryOfTask[size_t(memory.task)] = 0;
    }
    m_memories.clear();
    m_player = {m_model.newcomer};
}

PlayerState Tracker::state() const
{
    PlayerState state(widthOf<Player> + m_memories.size() * widthOf<Memory>);
    std::memcpy(state.data(), &m_player, sizeof(Player));
    double* next = state.data() + widthOf<Player>;
    for (const Memory& memory : m_memories) {
        std::memcpy(next, &memory, sizeof(Memory));
        next += widthOf<Memory>;
    }
    return state;
}

Tracker::Memory& Tracker::memoryOf(int task)
{
    const auto fresh = [&] { return Memory{.task = double(task), .variance = m_model.knackVariance(task)}; };
    if (task < 0) {
        return m_stranger = fresh();
    }
    m_memoryOfTask.resize(std::max(m_memoryOfTask.size(), size_t(task) + 1));
    if (m_memoryOfTask[task] == 0) {
        m_memories.push_back(fresh());
        m_memoryOfTask[task] = int(m_memories.size());
    }
    return m_memories[m_memoryOfTask[task] - 1];
}

Tracker::Situation Tracker::meet(const Attempt& attempt)
{
    Memory& memory = memoryOf(attempt.task);
    double absence = 0;
    if (memory.attempts > 0) {
        absence = std::clamp((attempt.time - memory.lastTime) / m_model.turnTime, 0.0, 1e12);
        const KnackLaw& law = m_model.knack;
        const double variance = m_model.knackVariance(attempt.task);
        const double kept =
            1 / (1 + (law.lossPerAttempt + law.lossPerTurn * absence) * law.variance / variance);
        memory.offset *= kept;
        std::ranges::for_each(memory.leaning, [kept](double& leaning) { leaning *= kept; });
        memory.variance = variance + kept * kept * (memory.variance - variance);
        memory.freshAttempts *= freshnessTurns / (freshnessTurns + absence);
    }
    const TaskRow row = m_model.knows(attempt.task) ? m_model.tasks[attempt.task] : TaskRow{};
    const double level = m_model.levels.toUnit(m_model.levels.clamp(attempt.level));

    Weights terms{};
    terms[Ability] = 1;
    std::copy(row.begin() + 1, row.end(), terms.begin() + FirstFactor);
    terms[FirstPractice] = saturating(memory.attempts, 1);
    terms[EarlyPractice] = saturating(memory.attempts, 8);
    terms[LongPractice] = 3 * saturating(memory.attempts, 100);
    terms[Freshness] = 2 * saturating(memory.freshAttempts, 25);
    terms[ShortAbsence] = saturating(absence, 10);
    terms[LongAbsence] = saturating(absence, 300);
    terms[EarlyExperience] = saturating(m_player.turns, 20);
    terms[LongExperience] = saturating(m_player.turns, 1000);
    terms[Level] = level;
    terms[MiddleLevel] = middleness(level) / 2;
    addScaled(terms, -1, memory.leaning);

    ++memory.attempts;
    ++memory.freshAttempts;
    ++m_player.turns;
    memory.lastTime = attempt.time;
    return {memory, terms, row.front() + memory.offset + dot(terms, belief().mean), level};
}

Tracker::Linearised Tracker::linearise(const Situation& situation) const
{
    const auto& [mean, covariance] = belief();
    Weights skillSpread;
    for (size_t term = 0; term < TermCount; ++term) {
        skillSpread[term] = dot(covariance[term], situation.terms);
    }
    const double level = situation.level;
    const Response response(std::max(0.0, dot(skillSpread, situation.terms)) + situation.memory.variance,
                            mean[Ceiling] + level * mean[CeilingLevel] +
                                middleness(level) * mean[CeilingMiddleLevel],
                            mean[Floor]);
    const double known = response.known(situation.skill);
    const Response::Slopes by = response.slopes(known);

    Linearised line{response, response.mean(known), by.skill};
    addScaled(line.slopes, by.skill, situation.terms);
    addScaled(line.spread, by.skill, skillSpread);
    for (const auto& [term, slope] : {std::pair(Ceiling, by.ceiling),
                                      {CeilingLevel, by.ceiling * level},
                                      {CeilingMiddleLevel, by.ceiling * middleness(level)},
                                      {Floor, by.floor}}) {
        line.slopes[term] += slope;
        addScaled(line.spread, slope, covariance[term]);
    }
    line.weightsVariance = std::max(0.0, dot(line.slopes, line.spread));
    line.knackVariance = by.skill * by.skill * situation.memory.variance;
    return line;
}

Tracker::Evidence Tracker::observe(const Turn& turn)
{
    const Situation situation = meet(turn);
    const Linearised line = linearise(situation);
    auto& [mean, covariance] = m_player.belief;

    // A coin's variance holds both the doubt about its mean and the luck of the toss.
    const double coin = std::max(line.mean * (1 - line.mean), 1e-9);
    const double luck =
        m_model.dispersion * std::max(coin - line.weightsVariance - line.knackVariance, coin / 4);
    const double noise = luck + line.knackVariance;
    const Evidence evidence{line.mean, noise + line.weightsVariance, line.slopes, noise,
                            dot(line.slopes, mean)};
    const double limit = mostSurprise * std::sqrt(evidence.variance);
    const double surprise = std::clamp(m_model.outcomeOf(turn) - line.mean, -limit, limit);

    Memory& memory = situation.memory;
    const double gain = line.skillSlope * memory.variance / noise;
    memory.offset += gain * (surprise + evidence.explained);
    addScaled(memory.leaning, gain, line.slopes);
    memory.variance *= luck / noise;

    const double precision = 1 / evidence.variance;
    addScaled(mean, surprise * precision, line.spread);
    for (size_t term = 0; term < TermCount; ++term) {
        addScaled(covariance[term], -line.spread[term] * precision, line.spread);
    }
    return evidence;
}

std::vector<Prediction> Tracker::forecast(std::span<const Attempt> plan) &&
{
    // Doubt is most of the work, and hardly changes over a few turns in a row on one task.
    constexpr size_t longestRun = 5;
    std::vector<Prediction> predictions;
    predictions.reserve(plan.size());
    for (size_t next = 0; next < plan.size();) {
        const Attempt& first = plan[next++];
        const Linearised line = linearise(meet(first));
        const double deviation = std::sqrt(line.weightsVariance + line.knackVariance);
        predictions.push_back({line.mean, deviation});
        const size_t end = std::min(plan.size(), next + longestRun - 1);
        for (; next < end && plan[next].task == first.task && plan[next].level == first.level; ++next) {
            predictions.push_back(
                {line.response.mean(line.response.known(meet(plan[next]).skill)), deviation});
        }
    }
    return predictions;
}

} // namespace plotloom::learning
