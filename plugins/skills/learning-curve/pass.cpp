#include "plugins/skills/learning-curve/pass.h"

#include "model/core/parallel.h"
#include "plugins/skills/learning-curve/tracker.h"

#include <numeric>

namespace plotloom::learning {
namespace {

using Traces = std::span<const Trace>;

/// Each group of players has sums of its own for every task, so it is given enough turns to be worth them.
std::vector<Traces> groupsOf(Traces traces, int taskCount)
{
    constexpr size_t mostGroups = 64;
    size_t turns = 0;
    for (const Trace& trace : traces) {
        turns += trace.size();
    }
    const size_t enough = std::max({size_t(500), 4 * size_t(taskCount), turns / mostGroups});
    std::vector<Traces> groups;
    while (!traces.empty()) {
        size_t count = 0;
        for (turns = 0; count < traces.size() && turns < enough; ++count) {
            turns += traces[count].size();
        }
        groups.push_back(traces.first(count));
        traces = traces.subspan(count);
    }
    return groups;
}

auto vectorOf(const Weights& weights)
{
    return Eigen::Vector<double, TermCount>::Map(weights.data());
}

double crossEntropy(double outcome, double mean)
{
    const double inside = std::clamp(mean, 1e-12, 1 - 1e-12);
    return -outcome * std::log(inside) - (1 - outcome) * std::log(1 - inside);
}

/// What one player's turns say about one task's ease, given their weights: its slope is pull − tie · weights.
struct TaskEvidence {
    int task = 0;
    double pull = 0;
    Weights tie{};
};

void addEvidence(TaskSums& sums, const TaskEvidence& evidence, const Belief& belief)
{
    // A task's row meets (1, the player's factors), which stand at the same places among the weights.
    static_assert(Ability == 0 && FirstFactor == 1);
    const auto expected = [&](int i) { return i == 0 ? 1 : belief.mean[i]; };
    const double residual = evidence.pull - dot(evidence.tie, belief.mean);
    for (int i = 0; i < rowWidth; ++i) {
        sums.slope[i] += expected(i) * residual - (i == 0 ? 0 : dot(belief.covariance[i], evidence.tie));
        for (int j = 0; j < rowWidth; ++j) {
            const double doubt = i == 0 || j == 0 ? 0 : belief.covariance[i][j];
            sums.curvature(i, j) += evidence.tie[Ability] * (expected(i) * expected(j) + doubt);
        }
    }
}

/// Adds up one group, a player after another.
class Follower {
public:
    Follower(const Parameters& model, Sums& sums)
        : m_model(model), m_sums(sums), m_tracker(model), m_placeOfTask(model.tasks.size())
    {
        sums.tasks.resize(model.tasks.size());
    }

    void follow(const Trace& trace, const Progress& progress)
    {
        m_tracker.restart();
        for (auto turn = trace.begin(); turn != trace.end() && !progress.isCancelled(); ++turn) {
            observe(*turn);
        }
        const Belief& belief = m_tracker.belief();
        const Vector shift = vectorOf(belief.mean) - vectorOf(m_model.newcomer.mean);
        m_sums.shifts += shift;
        m_sums.shiftSquares += shift.lazyProduct(shift.transpose());
        m_sums.doubts += matrixOf(belief.covariance);
        for (const TaskEvidence& evidence : m_met) {
            addEvidence(m_sums.tasks[evidence.task], evidence, belief);
            m_placeOfTask[evidence.task] = 0;
        }
        m_met.clear();
    }

private:
    void observe(const Turn& turn)
    {
        const Tracker::Evidence seen = m_tracker.observe(turn);
        const double error = m_model.outcomeOf(turn) - seen.mean;
        m_sums.squaredErrors += error * error;
        m_sums.variances += seen.variance;

        size_t& place = m_placeOfTask[turn.task];
        if (place == 0) {
            m_met.push_back({turn.task});
            place = m_met.size();
        }
        // Ease enters as ability does.
        const double weight = seen.slopes[Ability] / seen.noise;
        m_met[place - 1].pull += weight * (error + seen.explained);
        addScaled(m_met[place - 1].tie, weight, seen.slopes);
    }

    const Parameters& m_model;
    Sums& m_sums;
    Tracker m_tracker;
    std::vector<TaskEvidence> m_met;
    std::vector<size_t> m_placeOfTask; ///< In m_met from 1, or 0 for none.
};

} // namespace

Matrix matrixOf(const Covariance& covariance)
{
    Matrix matrix = Matrix::Zero(TermCount, TermCount);
    for (int term = 0; term < TermCount; ++term) {
        matrix.col(term) = vectorOf(covariance[term]);
    }
    return matrix;
}

Sums passOver(const SkillData& data, const Parameters& model, const Progress& progress)
{
    const std::vector<Traces> groups = groupsOf(data.traces, data.taskCount);
    std::vector<Sums> parts(groups.size());
    forEachIndex(std::ssize(groups), [&](qsizetype group) {
        Sums sums;
        Follower follower(model, sums);
        for (auto trace = groups[group].begin(); trace != groups[group].end() && !progress.isCancelled();
             ++trace) {
            follower.follow(*trace, progress);
        }
        parts[group] = std::move(sums);
    });
    Sums all{.tasks = std::vector<TaskSums>(model.tasks.size())};
    for (const Sums& part : parts) {
        all.shifts += part.shifts;
        all.shiftSquares += part.shiftSquares;
        all.doubts += part.doubts;
        all.squaredErrors += part.squaredErrors;
        all.variances += part.variances;
        for (size_t task = 0; task < part.tasks.size(); ++task) {
            all.tasks[task].slope += part.tasks[task].slope;
            all.tasks[task].curvature += part.tasks[task].curvature;
        }
    }
    return all;
}

double forecastLoss(const SkillData& data, size_t turns, const Parameters& model, const Progress& progress)
{
    size_t players = 0;
    for (size_t seen = 0; players < data.traces.size() && seen < turns; ++players) {
        seen += data.traces[players].size();
    }
    const std::vector<Traces> groups = groupsOf(Traces(data.traces).first(players), 0);
    std::vector<double> losses(groups.size());
    forEachIndex(std::ssize(groups), [&](qsizetype group) {
        Tracker tracker(model);
        double loss = 0;
        for (auto trace = groups[group].begin(); trace != groups[group].end() && !progress.isCancelled();
             ++trace) {
            tracker.restart();
            for (const Turn& turn : std::span(*trace).first(std::min(trace->size(), turns))) {
                loss += crossEntropy(model.outcomeOf(turn), tracker.observe(turn).mean);
            }
        }
        losses[group] = loss;
    });
    return std::accumulate(losses.begin(), losses.end(), 0.0);
}

} // namespace plotloom::learning
