#include "plugins/skills/learning-curve/tracker.h"

#include <map>

namespace plotloom::learning {
namespace {

/// About a mission.
constexpr size_t longestStretch = 120;
constexpr size_t mostTurns = 500'000;

/// Sums of products over pairs of different turns at one level in one forecast. An outcome's luck is its own,
/// so in the products of errors it cancels, and what is left is the error that two forecasts share.
struct Pairs {
    double sameTask = 0;
    double otherTask = 0;

    void add(std::span<const Attempt> plan, const std::vector<double>& values)
    {
        std::map<std::pair<int, int>, double> sumOfTask;
        std::map<int, double> sumOfLevel;
        for (size_t i = 0; i < plan.size(); ++i) {
            double& ofTask = sumOfTask[{plan[i].level, plan[i].task}];
            double& ofLevel = sumOfLevel[plan[i].level];
            sameTask += values[i] * ofTask;
            otherTask += values[i] * (ofLevel - ofTask);
            ofTask += values[i];
            ofLevel += values[i];
        }
    }
};

} // namespace

void calibrate(Parameters& model, const SkillData& data, const Progress& progress)
{
    // A small log leaves the filter's own deviations much as they are.
    Pairs made{20, 20 * model.errorCorrelation};
    Pairs expected{20, 20};
    size_t turns = 0;
    Tracker tracker(model);
    for (const Trace& trace : data.traces) {
        tracker.restart();
        const size_t length = std::clamp(trace.size() / 2, size_t(1), longestStretch);
        for (size_t start = 0; start < trace.size() && turns < mostTurns && !progress.isCancelled();
             start += length) {
            const auto stretch = std::span(trace).subspan(start, std::min(length, trace.size() - start));
            const std::vector<Attempt> plan(stretch.begin(), stretch.end());
            const std::vector<Prediction> forecasts = Tracker(tracker).forecast(plan);
            std::vector<double> errors;
            std::vector<double> deviations;
            for (size_t i = 0; i < stretch.size(); ++i) {
                errors.push_back(model.outcomeOf(stretch[i]) - forecasts[i].value);
                deviations.push_back(forecasts[i].deviation.value_or(0));
                tracker.observe(stretch[i]);
            }
            // A newcomer's errors are far the largest, and would drown those of the players who are known.
            if (start > 0) {
                made.add(plan, errors);
                expected.add(plan, deviations);
            }
            turns += stretch.size();
        }
    }
    // These are the turns that the model was fitted to, so they cannot show it to be surer than it thinks.
    const double varianceScale = std::clamp(made.sameTask / expected.sameTask, 1.0, 9.0);
    model.deviationScale = std::sqrt(varianceScale);
    model.errorCorrelation = std::clamp(made.otherTask / expected.otherTask / varianceScale, 0.0, 1.0);
}

} // namespace plotloom::learning
