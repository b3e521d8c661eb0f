#include "model/mission/challenge_forecaster.h"

#include <numeric>

namespace plotloom {
namespace {

double coinVariance(double mean, const Scale& scale)
{
    return std::max(0.0, (mean - scale.low) * (scale.high - mean));
}

/// The variance of a player's turns, as a share of the most that their mean allows.
double dispersionOf(const Trace& history, const Scale& scale)
{
    double mean = 0;
    double meanSquare = 0;
    for (const Turn& turn : history) {
        mean += turn.performance / double(history.size());
        meanSquare += turn.performance * turn.performance / double(history.size());
    }
    const double most = coinVariance(mean, scale);
    return most > 0 ? std::clamp((meanSquare - mean * mean) / most, 0.0, 1.0) : 0;
}

} // namespace

ChallengeForecaster::ChallengeForecaster(const Domain& domain, const SkillPredictor& predictor,
                                         const Trace& history)
    : m_domain(domain), m_model(predictor.model), m_player(m_model->foldIn(history)),
      m_turnTime(usualTurnTime({&history, 1})),
      m_start((history.empty() ? 0 : history.back().time + domain.rest * m_turnTime) + m_turnTime),
      m_dispersion(dispersionOf(history, domain.performance)), m_firstTurn(size_t(domain.levels.size()))
{
    for (const TaskType& task : domain.tasks) {
        m_modelTask.push_back(predictor.tasks.indexOf(task.id));
        for (int level = 0; level < domain.levels.size(); ++level) {
            const Attempt attempt{m_modelTask.back(), level, m_start};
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

std::vector<Prediction> ChallengeForecaster::forecast(const std::vector<Challenge>& challenges) const
{
    // A plan has whole turns. Fractions are carried on, so that it holds as much practice as is expected.
    std::vector<Attempt> plan;
    std::vector<size_t> ends;
    double expectedTurns = 0.5;
    for (const Challenge& challenge : challenges) {
        for (const int task : challenge.tasks) {
            expectedTurns += turnsAt(firstTurn(task, challenge.level));
            do {
                plan.push_back(
                    {m_modelTask[task], challenge.level, m_start + m_turnTime * double(plan.size())});
            } while (double(plan.size() + 1) <= expectedTurns);
            ends.push_back(plan.size());
        }
    }
    const std::vector<Prediction> turns = m_model->forecast(m_player, plan);

    std::vector<Prediction> means;
    std::vector<Prediction> tasks;
    size_t begin = 0;
    auto end = ends.begin();
    for (const Challenge& challenge : challenges) {
        tasks.clear();
        for (; tasks.size() < challenge.tasks.size(); begin = *end++) {
            Prediction& task = tasks.emplace_back(Prediction{0, turns[begin].deviation});
            for (size_t turn = begin; turn < *end; ++turn) {
                task.value += turns[turn].value / double(*end - begin);
            }
        }
        means.push_back(meanOver(challenge, tasks));
    }
    return means;
}

Prediction ChallengeForecaster::meanOver(const Challenge& challenge,
                                         const std::vector<Prediction>& tasks) const
{
    double score = 0;
    double turns = 0;
    for (const Prediction& task : tasks) {
        score += turnsAt(task.value) * task.value;
        turns += turnsAt(task.value);
    }
    // A lucky challenge is also a short one, so its mean over turns lies above a turn's expectation: to first
    // order by the variance of a turn over the challenge's whole effort.
    const double effort = m_domain.challenge.effort * double(tasks.size());
    const double luck =
        effort > 0 ? m_dispersion * coinVariance(score / turns, m_domain.performance) / effort : 0;
    Prediction mean{m_domain.performance.clamp(score / turns + luck)};
    if (!tasks.front().deviation) {
        return mean;
    }

    const double correlation = m_model->errorCorrelation();
    const auto share = [&](size_t slot) {
        return turnsAt(tasks[slot].value) / turns * tasks[slot].deviation.value_or(0);
    };
    double variance = 0;
    for (size_t i = 0; i < tasks.size(); ++i) {
        double others = 0;
        for (size_t j = 0; j < i; ++j) {
            others += (challenge.tasks[i] == challenge.tasks[j] ? 1 : correlation) * share(j);
        }
        variance += share(i) * (share(i) + 2 * others);
    }
    mean.deviation = std::sqrt(variance);
    return mean;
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
            extremes.push_back(forecast({extremeChallenge(level, easiest)}).front().value);
        }
    }
    return scaleOf(extremes, std::identity());
}

std::optional<Scale> intervalOf(const Prediction& forecast, const Scale& scale)
{
    // Most errors are small and a few large, as in Student's t with five degrees of freedom and this
    // deviation.
    constexpr double deviationsTo95thPercentile = 1.5608;
    if (!forecast.deviation) {
        return std::nullopt;
    }
    const double reach = deviationsTo95thPercentile * *forecast.deviation;
    return Scale{scale.clamp(forecast.value - reach), scale.clamp(forecast.value + reach)};
}

} // namespace plotloom
