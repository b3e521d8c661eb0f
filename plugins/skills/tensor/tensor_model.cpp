#include "plugins/skills/tensor/tensor_model.h"

#include "model/core/packing.h"

#include <Eigen/Cholesky>

namespace plotloom::tensor {
namespace {

/// Fold-in trusts the average player as much as this many turns.
constexpr double foldInRidge = 15;

/// Steps along one player's turns, keeping phi up to date.
class Walk {
public:
    /// `recent` holds the performances of the `window` turns before `turn`.
    Walk(const Parameters& model, qsizetype turn, std::span<const double> recent)
        : m_model(model), m_turn(turn), m_performances(recent.begin(), recent.end()),
          m_sums(size_t(model.rank)), m_features(model.rank + 1)
    {
        for (int i = 0; i < model.window; ++i) {
            accumulate(turn - model.window + i, recent[i]);
        }
    }

    /// The next performance is baseline() plus the dot product of features() and the player's row.
    double baseline(const Attempt& attempt) const
    {
        return m_model.mean + taskRow(attempt)[m_model.rank] + levelRow(attempt)[m_model.rank];
    }

    const Eigen::VectorXd& features(const Attempt& attempt)
    {
        const std::span<const double> task = taskRow(attempt);
        const std::span<const double> level = levelRow(attempt);
        for (int k = 0; k < m_model.rank; ++k) {
            m_features[k] = (task[k] + level[k]) * m_sums[k] / m_model.window;
        }
        m_features[m_model.rank] = 1;
        return m_features;
    }

    void record(double performance)
    {
        accumulate(m_turn - m_model.window, -recent().front());
        accumulate(m_turn++, performance);
        m_performances.push_back(performance);
    }

    std::span<const double> recent() const { return std::span(m_performances).last(size_t(m_model.window)); }

private:
    void accumulate(qsizetype turn, double performance)
    {
        const std::span<const double> factors = m_model.times[m_model.timeRow(turn)];
        for (int k = 0; k < m_model.rank; ++k) {
            m_sums[k] += (turn < 0 ? 1 : factors[k]) * performance;
        }
    }

    std::span<const double> taskRow(const Attempt& attempt) const
    {
        const bool isKnown = attempt.task >= 0 && attempt.task < m_model.tasks.count();
        return isKnown ? m_model.tasks[attempt.task]
                       : std::span(m_model.meanTask.data(), size_t(m_model.meanTask.size()));
    }

    std::span<const double> levelRow(const Attempt& attempt) const
    {
        return m_model.levels[std::min(qsizetype(attempt.level), m_model.levels.count() - 1)];
    }

    const Parameters& m_model;
    qsizetype m_turn;
    std::vector<double> m_performances;
    std::vector<double> m_sums;
    Eigen::VectorXd m_features;
};

} // namespace

PlayerState TensorModel::foldIn(std::span<const Turn> history) const
{
    const int size = m_parameters.rank + 1;
    Eigen::MatrixXd gram = foldInRidge * Eigen::MatrixXd::Identity(size, size);
    Eigen::VectorXd moment = foldInRidge * Eigen::VectorXd::Map(m_parameters.meanPlayer.data(), size);
    Walk walk(m_parameters, 0, std::vector(size_t(m_parameters.window), m_parameters.mean));
    for (const Turn& turn : history) {
        const double performance = m_parameters.toInner(turn.performance);
        const Eigen::VectorXd& features = walk.features(turn);
        gram.noalias() += features * features.transpose();
        moment += (performance - walk.baseline(turn)) * features;
        walk.record(performance);
    }
    const Eigen::VectorXd row = gram.llt().solve(moment);

    PlayerState state(row.begin(), row.end());
    state.push_back(double(history.size()));
    state.insert(state.end(), walk.recent().begin(), walk.recent().end());
    return state;
}

std::vector<Prediction> TensorModel::forecast(const PlayerState& player, std::span<const Attempt> plan) const
{
    const int size = m_parameters.rank + 1;
    const auto row = Eigen::VectorXd::Map(player.data(), size);
    Walk walk(m_parameters, qsizetype(player[size]), std::span(player).last(size_t(m_parameters.window)));
    std::vector<Prediction> predictions;
    predictions.reserve(plan.size());
    for (const Attempt& attempt : plan) {
        // Phi needs outcomes that lie in the future, so each forecast stands in for its own.
        const double inner =
            std::clamp(walk.baseline(attempt) + walk.features(attempt).dot(row), 0.0, innerRange);
        walk.record(inner);
        predictions.push_back({m_parameters.scale.fromUnit(inner / innerRange)});
    }
    return predictions;
}

QByteArray TensorModel::save() const
{
    const Parameters& p = m_parameters;
    return pack(p.rank, p.window, p.scale.low, p.scale.high, p.mean, p.tasks.values, p.levels.values,
                p.times.values, p.meanPlayer, p.meanTask);
}

std::unique_ptr<SkillModel> TensorModel::load(const QByteArray& saved)
{
    Parameters p;
    if (!unpack(saved, p.rank, p.window, p.scale.low, p.scale.high, p.mean, p.tasks.values, p.levels.values,
                p.times.values, p.meanPlayer, p.meanTask) ||
        p.rank < 1 || p.window < 1) {
        return nullptr;
    }
    p.tasks.width = p.levels.width = p.rank + 1;
    p.times.width = p.rank;
    const bool isWhole = p.levels.count() > 0 && p.times.count() > 0 &&
                         p.meanPlayer.size() == p.tasks.width && p.meanTask.size() == p.tasks.width;
    return isWhole ? std::make_unique<TensorModel>(std::move(p)) : nullptr;
}

} // namespace plotloom::tensor
