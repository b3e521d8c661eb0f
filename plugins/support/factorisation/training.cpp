#include "plugins/support/factorisation/descent.h"
#include "plugins/support/factorisation/factor_model.h"

namespace plotloom::factorisation {
namespace {

/// How far outcomes lie above forecasts that are made as they will be in use: from a player's earlier turns
/// alone.
double meanShortfall(const SkillModel& model, const SkillData& data, const Progress& progress)
{
    constexpr size_t parts = 6;
    double sum = 0;
    // Some turns without error, so that a tiny log gives no great lift.
    double count = 100;
    for (const Trace& trace : data.traces) {
        for (size_t part = 1; part < parts && !progress.isCancelled(); ++part) {
            const size_t begin = trace.size() * part / parts;
            const auto later = std::span(trace).subspan(begin, trace.size() * (part + 1) / parts - begin);
            const std::vector<Prediction> forecasts =
                model.forecast(model.foldIn(std::span(trace).first(begin)),
                               std::vector<Attempt>(later.begin(), later.end()));
            for (size_t turn = 0; turn < later.size(); ++turn) {
                sum += later[turn].performance - forecasts[turn].value;
                ++count;
            }
        }
    }
    return sum / count;
}

} // namespace

Result<std::unique_ptr<SkillModel>> trainFactors(const SkillData& data, const Form& form,
                                                 const Settings& settings, Seed seed, Progress& progress)
{
    const int epochs = settings["epochs"].toInt();
    Descent descent(data, form, settings["regularisation"].toDouble(), seed);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        // The rate falls to nearly nothing, so that the last turns drawn leave no mark on the biases.
        const double rate = settings["rate"].toDouble() * std::pow(1 - double(epoch) / epochs, 2);
        if (!descent.runEpoch(rate, progress)) {
            return failure("diverged", "rate", Tr::tr("Training ran away instead of settling."),
                           Tr::tr("Lower the learning rate."));
        }
        if (!progress.report(epoch + 1, epochs)) {
            return cancelled();
        }
    }
    Parameters parameters = descent.finish();
    // Descent fits a player to their whole trace. Folded in from its start alone, one who learns seems
    // weaker.
    if (form.window > 0) {
        parameters.lift = meanShortfall(FactorModel(parameters), data, progress);
    }
    if (progress.isCancelled()) {
        return cancelled();
    }
    return std::make_unique<FactorModel>(std::move(parameters));
}

} // namespace plotloom::factorisation
