#include "model/mission/challenge_forecaster.h"

#include <numeric>

namespace plotloom {
namespace {

/// A lucky challenge is also a short one, so its mean over turns lies above a turn's expectation: to first
/// order by the variance of a turn over the challenge's whole effort.
double luckBonus(const Trace& history, const ChallengeShape& shape)
{
    if (history.empty() || shape.effort <= 0) {
        return 0;
    }
    double mean = 0;
    double meanSquare = 0;
    for (const Turn& turn : history) {
        mean += turn.performance / double(history.size());
        meanSquare += turn.performance * turn.performance / double(history.size());
    }
    return (meanSquare - mean * mean) / (shape.effort * shape.size);
}

} // namespace

ChallengeForecaster::ChallengeForecaster(const Domain& domain, const SkillPredictor& predictor,
                                         const Trace& history)
    : m_domain(domain), m_model(predictor.model), m_player(m_model->foldIn(history)),
      m_now(history.empty() ? 0 : history.back().time), m_luckBonus(luckBonus(history, domain.challenge)),
      m_firstTurn(size_t(domain.levels.size()))
{
    for (const TaskType& task : domain.tasks) {
        m_modelTask.push_back(predictor.tasks.indexOf(task.id));
        for (int level = 0; level < domain.levels.size(); ++level) {
            const Attempt attempt{m_modelTask.back(), level, m_now + 1};
            m_firstTurn[level].push_back(m_model->forecast(m_player, {&attempt, 1}).front().value);
        }
    }
}

double ChallengeForecaster::turnsAt(double performance) const
{
    constexpr double mostTurns = 20;
    const double effort = m_domain.challenge.effort;
    return effort > 0 ? std::max(1.0, effort / std::max(performance, effort / mostTurns)) : 1;
}

std::vector<double> ChallengeForecaster::forecast(const std::vector<Challenge>& challenges) const
{
    const auto plannedTurns = [&](int task, int level) {
        return int(std::ceil(turnsAt(firstTurn(task, level))));
    };
    std::vector<Attempt> plan;
    for (const Challenge& challenge : challenges) {
        for (const int task : challenge.tasks) {
            for (int turn = plannedTurns(task, challenge.level); turn > 0; --turn) {
                plan.push_back({m_modelTask[task], challenge.level, m_now + 1 + double(plan.size())});
            }
        }
    }
    const std::vector<Prediction> predictions = m_model->forecast(m_player, plan);

    std::vector<double> means;
    auto next = predictions.begin();
    for (const Challenge& challenge : challenges) {
        double score = 0;
        double turns = 0;
        for (const int task : challenge.tasks) {
            const int planned = plannedTurns(task, challenge.level);
            double mean = 0;
            for (int turn = 0; turn < planned; ++turn) {
                mean += (next++)->value / planned;
            }
            score += turnsAt(mean) * mean;
            turns += turnsAt(mean);
        }
        means.push_back(m_domain.performance.clamp(score / turns + m_luckBonus));
    }
    return means;
}

Challenge ChallengeForecaster::extremeChallenge(int level, bool easiest) const
{
    std::vector<int> ranked(m_modelTask.size());
    std::iota(ranked.begin(), ranked.end(), 0);
    std::ranges::stable_sort(ranked, {},
                             [&](int task) { return (easiest ? -1 : 1) * firstTurn(task, level); });
    Challenge challenge{.level = level};
    for (int slot = 0; slot < m_domain.challenge.size; ++slot) {
        challenge.tasks.push_back(ranked[slot / m_domain.challenge.maxRepeats]);
    }
    return challenge;
}

Scale ChallengeForecaster::reach() const
{
    std::vector<double> extremes;
    for (int level = 0; level < m_domain.levels.size(); ++level) {
        for (const bool easiest : {false, true}) {
            extremes.push_back(forecast({extremeChallenge(level, easiest)}).front());
        }
    }
    return scaleOf(extremes, std::identity());
}

} // namespace plotloom
