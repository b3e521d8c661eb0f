#pragma once

#include "model/mission/domain.h"
#include "model/mission/mission.h"
#include "model/mission/skill_predictor.h"

namespace plotloom {

/// Forecasts one player's performance on whole challenges from a model that forecasts turns.
class ChallengeForecaster {
public:
    /// The domain must outlive this.
    ChallengeForecaster(const Domain& domain, const SkillPredictor& predictor, const Trace& history);

    /// The mean performance in each, if they are played next and in order, so that practice carries forward.
    std::vector<Prediction> forecast(const std::vector<Challenge>& challenges) const;

    /// The performance on the hardest and on the easiest challenge, were it played next.
    Scale reach() const;

private:
    /// A task lasts until its effort is met, so one that goes badly takes more turns and weighs more.
    double turnsAt(double performance) const;
    double firstTurn(int task, int level) const { return m_firstTurn[level][task]; }
    /// From the forecast of each of its tasks.
    Prediction meanOver(const Challenge& challenge, const std::vector<Prediction>& tasks) const;
    Challenge extremeChallenge(int level, bool easiest) const;

    const Domain& m_domain;
    std::shared_ptr<const SkillModel> m_model;
    PlayerState m_player;
    double m_turnTime = 1;
    double m_start = 0;
    double m_dispersion = 0;
    std::vector<int> m_modelTask;
    std::vector<std::vector<double>> m_firstTurn;
};

/// The range that holds the expected performance nine times in ten, from a model that knows its doubt.
std::optional<Scale> intervalOf(const Prediction& forecast, const Scale& scale);

} // namespace plotloom
