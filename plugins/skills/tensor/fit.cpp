#include "plugins/skills/tensor/parameters.h"

namespace plotloom::tensor {
namespace {

/// A time factor has only 1 / window of the gradient, and would hardly move at the common rate.
constexpr double timeStepFactor = 20;

/// Factors start well above zero. Around zero they cancel out over the players, and the time factors never
/// pick up the learning that all players share.
Rows drawRows(qsizetype count, int rank, Random& random)
{
    const double size = 0.8 / std::sqrt(rank);
    Rows rows{rank + 1, QList<double>(count * (rank + 1))};
    for (qsizetype row = 0; row < count; ++row) {
        std::ranges::generate(rows[row].first(size_t(rank)), [&] { return random.normal(size, size / 4); });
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

class Descent {
public:
    Descent(const SkillData& data, const Settings& settings, Seed seed)
        : m_traces(data.traces), m_random(seed), m_penalty(settings["regularisation"].toDouble()),
          m_model{.rank = settings["rank"].toInt(), .window = settings["window"].toInt()},
          m_phi(size_t(m_model.rank))
    {
        std::vector<double> performances;
        int topLevel = 0;
        qsizetype longest = 0;
        for (int player = 0; player < std::ssize(m_traces); ++player) {
            longest = std::max(longest, qsizetype(m_traces[player].size()));
            for (int turn = 0; turn < std::ssize(m_traces[player]); ++turn) {
                m_samples.push_back({player, turn});
                performances.push_back(m_traces[player][turn].performance);
                topLevel = std::max(topLevel, m_traces[player][turn].level);
            }
        }
        m_model.scale = scaleOf(performances, std::identity());
        for (const auto [player, turn] : m_samples) {
            double& performance = m_traces[player][turn].performance;
            performance = m_model.toInner(performance);
            m_model.mean += performance / double(m_samples.size());
        }
        m_players = drawRows(std::ssize(m_traces), m_model.rank, m_random);
        m_model.tasks = drawRows(data.taskCount, m_model.rank, m_random);
        m_model.levels = {m_model.rank + 1, QList<double>(qsizetype(topLevel + 1) * (m_model.rank + 1))};
        m_model.times = {m_model.rank, QList<double>(longest * m_model.rank, 1)};
    }

    /// False if the descent has diverged.
    bool runEpoch(double rate, const Progress& progress)
    {
        m_random.shuffle(m_samples);
        for (const auto [player, turn] : m_samples) {
            if (progress.isCancelled()) {
                break;
            }
            if (const double error = step(player, turn, rate); !(std::abs(error) < 100 * innerRange)) {
                return false;
            }
        }
        return true;
    }

    Parameters finish()
    {
        m_model.meanPlayer = meanRow(m_players);
        m_model.meanTask = meanRow(m_model.tasks);
        return m_model;
    }

private:
    struct Sample {
        int player;
        int turn;
    };

    /// One gradient step on one turn. Gives the error before it.
    double step(int playerIndex, int turn, double rate)
    {
        const int rank = m_model.rank;
        const Trace& trace = m_traces[playerIndex];
        const std::span<double> player = m_players[playerIndex];
        const std::span<double> task = m_model.tasks[trace[turn].task];
        const std::span<double> level = m_model.levels[trace[turn].level];
        const int first = std::max(0, turn - m_model.window);
        double* const times = m_model.times[first].data();

        // Turns before the first count as average ones.
        std::ranges::fill(m_phi, m_model.mean * (m_model.window - (turn - first)));
        for (int past = first; past < turn; ++past) {
            for (int k = 0; k < rank; ++k) {
                m_phi[k] += times[(past - first) * rank + k] * trace[past].performance;
            }
        }
        double error = trace[turn].performance - (m_model.mean + player[rank] + task[rank] + level[rank]);
        for (int k = 0; k < rank; ++k) {
            m_phi[k] /= m_model.window;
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
            const double timeStep = timeStepFactor * rate * error * skill * demand / m_model.window;
            for (int past = first; past < turn; ++past) {
                times[(past - first) * rank + k] += timeStep * trace[past].performance;
            }
        }
        for (const std::span<double> row : {player, task, level}) {
            descend(row[rank], 1);
        }
        return error;
    }

    std::vector<Trace> m_traces;
    std::vector<Sample> m_samples;
    Random m_random;
    double m_penalty;
    Parameters m_model;
    Rows m_players;
    std::vector<double> m_phi;
};

} // namespace

Result<Parameters> fit(const SkillData& data, const Settings& settings, Seed seed, Progress& progress)
{
    const int epochs = settings["epochs"].toInt();
    Descent descent(data, settings, seed);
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
    return descent.finish();
}

} // namespace plotloom::tensor
