#include "model/core/packing.h"
#include "plugins/skills/learning-curve/tracker.h"

namespace plotloom::learning {
namespace {

/// Visits every number of a model, in the order in which they are saved.
template <typename SomeParameters, typename Visit>
void forEachNumber(SomeParameters& model, Visit visit)
{
    for (auto* number :
         {&model.performance.low, &model.performance.high, &model.levels.low, &model.levels.high,
          &model.turnTime, &model.easeVariance, &model.knack.variance, &model.knack.lossPerAttempt,
          &model.knack.lossPerTurn, &model.dispersion, &model.deviationScale, &model.errorCorrelation}) {
        visit(*number);
    }
    std::ranges::for_each(model.newcomer.mean, visit);
    for (auto& row : model.newcomer.covariance) {
        std::ranges::for_each(row, visit);
    }
    for (auto& row : model.tasks) {
        std::ranges::for_each(row, visit);
    }
}

class LearningCurveModel : public SkillModel {
public:
    explicit LearningCurveModel(Parameters parameters) : m_parameters(std::move(parameters))
    {
        for (const TaskRow& row : m_parameters.tasks) {
            m_meanEase += row.front() / double(m_parameters.tasks.size());
            for (int factor = m_rank; factor < mostFactors; ++factor) {
                m_rank = row[1 + factor] == 0 ? m_rank : factor + 1;
            }
        }
    }

    PlayerState foldIn(std::span<const Turn> history) const override
    {
        Tracker tracker(m_parameters);
        for (const Turn& turn : history) {
            tracker.observe(turn);
        }
        return tracker.state();
    }

    std::vector<Prediction> forecast(const PlayerState& player, std::span<const Attempt> plan) const override
    {
        const Scale& scale = m_parameters.performance;
        std::vector<Prediction> predictions = Tracker(m_parameters, player).forecast(plan);
        for (Prediction& prediction : predictions) {
            prediction.value = scale.fromUnit(prediction.value);
            prediction.deviation =
                prediction.deviation.value_or(0) * m_parameters.deviationScale * (scale.high - scale.low);
        }
        return predictions;
    }

    double errorCorrelation() const override { return m_parameters.errorCorrelation; }

    QByteArray save() const override
    {
        QList<double> numbers;
        forEachNumber(m_parameters, [&](double number) { numbers += number; });
        return pack(qint32(m_parameters.tasks.size()), numbers);
    }

    // Factors and biases are in logits.

    std::vector<double> factors(const PlayerState& player) const override
    {
        const Weights weights = Tracker(m_parameters, player).belief().mean;
        return {weights.begin() + FirstFactor, weights.begin() + FirstFactor + m_rank};
    }

    std::vector<double> taskFactors(int task) const override
    {
        const TaskRow row = m_parameters.knows(task) ? m_parameters.tasks[task] : TaskRow{};
        return {row.begin() + 1, row.begin() + 1 + m_rank};
    }

    std::optional<double> bias(const PlayerState& player) const override
    {
        return Tracker(m_parameters, player).belief().mean[Ability] - m_parameters.newcomer.mean[Ability];
    }

    std::optional<double> taskBias(int task) const override
    {
        return m_parameters.knows(task) ? m_parameters.tasks[task].front() - m_meanEase : 0;
    }

private:
    Parameters m_parameters;
    int m_rank = 0; ///< The factors that any task draws on.
    double m_meanEase = 0;
};

} // namespace

class LearningCurvePlugin : public QObject, public SkillBackend {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_SKILL_BACKEND_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::SkillBackend)

public:
    Result<std::unique_ptr<SkillModel>> train(const SkillData& data, const Settings& settings, Seed seed,
                                              Progress& progress) const override
    {
        auto parameters = fit(data, settings, seed, progress);
        if (!parameters) {
            return cancelled();
        }
        return std::make_unique<LearningCurveModel>(std::move(*parameters));
    }

    std::unique_ptr<SkillModel> load(const QByteArray& saved) const override
    {
        qint32 taskCount = 0;
        QList<double> numbers;
        if (!unpack(saved, taskCount, numbers) || taskCount < 0 || taskCount > numbers.size() ||
            !std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); })) {
            return nullptr;
        }
        Parameters parameters{.tasks = std::vector<TaskRow>(size_t(taskCount))};
        qsizetype taken = 0;
        forEachNumber(parameters, [&](double& number) { number = numbers.value(taken++); });
        const bool isSound = taken == numbers.size() &&
                             parameters.performance.low <= parameters.performance.high &&
                             parameters.levels.low <= parameters.levels.high;
        return isSound ? std::make_unique<LearningCurveModel>(std::move(parameters)) : nullptr;
    }
};

} // namespace plotloom::learning

#include "learning_curve_plugin.moc"
