#include "plugins/support/factorisation/descent.h"

#include "model/core/backend_failure.h"
#include "plugins/support/skills/survey.h"

namespace plotloom::factorisation {
namespace {

Rows drawRows(qsizetype count, int rank, double mean, double deviation, Random& random)
{
    Rows rows{rank + 1, QList<double>(count * (rank + 1))};
    for (qsizetype row = 0; row < count; ++row) {
        std::ranges::generate(rows[row].first(size_t(rank)), [&] { return random.normal(mean, deviation); });
    }
    return rows;
}

QList<double> meanRow(const Rows& rows)
{
    QList<double> mean(rows.width);
    for (qsizetype i = 0; i < rows.values.size(); ++i) {
        mean[i % rows.width] += rows.values[i] / double(rows.count());
    }
    return mean;
}

} // namespace

Descent::Descent(const SkillData& data, const Form& form, double penalty, Seed seed)
    : m_traces(data.traces), m_random(seed), m_penalty(penalty), m_model{form}, m_phi(size_t(form.rank), 1)
{
    const LogSurvey log = survey(data);
    m_model.scale = log.performance;
    m_model.mean = m_model.toInner(log.meanPerformance);
    for (int player = 0; player < std::ssize(m_traces); ++player) {
        stopIfCancelled();
        linkTurns(m_traces[player], data.taskCount);
        for (int turn = 0; turn < std::ssize(m_traces[player]); ++turn) {
            m_samples.push_back({player, turn});
            m_traces[player][turn].performance = m_model.toInner(m_traces[player][turn].performance);
        }
    }
    // With time, factors start well above zero. Around zero they cancel out over the players, and the time
    // factors never pick up the learning that all players share.
    const double size = 0.8 / std::sqrt(form.rank);
    const double centre = form.window > 0 ? size : 0;
    m_players = drawRows(std::ssize(m_traces), form.rank, centre, size / 4, m_random);
    m_model.tasks = drawRows(data.taskCount, form.rank, centre, size / 4, m_random);
    m_model.levels = {form.rank + 1, QList<double>((qsizetype(log.levels.high) + 1) * (form.rank + 1))};
    m_model.times = {form.rank, QList<double>((form.window > 0 ? log.longestTrace : 1) * form.rank, 1)};
}

void Descent::linkTurns(const Trace& trace, int taskCount)
{
    std::vector<int>& previous = m_previous.emplace_back();
    std::vector<int> lastOfTask(m_model.isByTask ? size_t(taskCount) : 1, -1);
    for (int turn = 0; turn < std::ssize(trace); ++turn) {
        previous.push_back(std::exchange(lastOfTask[m_model.isByTask ? trace[turn].task : 0], turn));
    }
}

bool Descent::runEpoch(double rate, const Progress& progress)
{
    m_random.shuffle(m_samples);
    m_model.noise = 0;
    for (const auto [player, turn] : m_samples) {
        if (progress.isCancelled()) {
            break;
        }
        const double error = step(player, turn, rate);
        if (!(std::abs(error) < 100 * innerRange)) {
            return false;
        }
        m_model.noise += error * error / double(m_samples.size());
    }
    return true;
}

void Descent::lookBack(int player, int turn)
{
    m_window.clear();
    if (m_model.window == 0) {
        return;
    }
    const std::vector<int>& previous = m_previous[player];
    for (int past = previous[turn]; past >= 0 && std::ssize(m_window) < m_model.window;
         past = previous[past]) {
        m_window.push_back(past);
    }
    const int rank = m_model.rank;
    const double* const times = m_model.times.values.constData();
    const Trace& trace = m_traces[player];
    for (int k = 0; k < rank; ++k) {
        // Turns before the first count as average ones.
        double sum = m_model.mean * double(m_model.window - std::ssize(m_window));
        for (const qsizetype past : m_window) {
            sum += times[past * rank + k] * trace[past].performance;
        }
        m_phi[k] = sum / m_model.window;
    }
}

double Descent::step(int playerIndex, int turn, double rate)
{
    const int rank = m_model.rank;
    const Trace& trace = m_traces[playerIndex];
    const std::span<double> player = m_players[playerIndex];
    const std::span<double> task = m_model.tasks[trace[turn].task];
    const std::span<double> level = m_model.levels[trace[turn].level];
    double* const times = m_model.times.values.data();

    lookBack(playerIndex, turn);
    double error = trace[turn].performance - (m_model.intercept() + player[rank] + task[rank] + level[rank]);
    for (int k = 0; k < rank; ++k) {
        error -= player[k] * (task[k] + level[k]) * m_phi[k];
    }

    const auto descend = [&](double& value, double slope) {
        value += rate * (error * slope - m_penalty * value);
    };
    for (int k = 0; k < rank; ++k) {
        const double skill = player[k];
        const double demand = task[k] + level[k];
        descend(player[k], demand * m_phi[k]);
        descend(task[k], skill * m_phi[k]);
        descend(level[k], skill * m_phi[k]);
        const double timeStep =
            timeRateFactor() * rate * error * skill * demand / std::max(m_model.window, 1);
        for (const qsizetype past : m_window) {
            times[past * rank + k] += timeStep * trace[past].performance;
        }
    }
    if (m_model.hasBiases) {
        for (const std::span<double> row : {player, task, level}) {
            descend(row[rank], 1);
        }
    }
    return error;
}

Parameters Descent::finish()
{
    m_model.meanPlayer = meanRow(m_players);
    m_model.meanTask = meanRow(m_model.tasks);
    return m_model;
}

} // namespace plotloom::factorisation
