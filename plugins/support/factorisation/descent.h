#pragma once

#include "plugins/support/factorisation/parameters.h"

namespace plotloom::factorisation {

/// Stochastic gradient descent on half the squared error of each turn, plus half the penalty times the
/// squares of its player's, task's and level's rows.
class Descent {
public:
    Descent(const SkillData& data, const Form& form, double penalty, Seed seed);

    /// False if the descent has diverged.
    bool runEpoch(double rate, const Progress& progress);
    /// One step on one turn. Gives the error before it.
    double step(int playerIndex, int turn, double rate);
    /// A time factor has only 1 / window of the gradient, and would hardly move at the common rate.
    double timeRateFactor() const { return 0.6 * m_model.window; }

    Parameters& model() { return m_model; }
    Rows& players() { return m_players; }
    Parameters finish();

private:
    struct Sample {
        int player;
        int turn;
    };

    void linkTurns(const Trace& trace, int taskCount);
    /// Fills in m_window and m_phi.
    void lookBack(int player, int turn);

    std::vector<Trace> m_traces;
    /// For each turn, the one before it that its window holds, or -1.
    std::vector<std::vector<int>> m_previous;
    std::vector<Sample> m_samples;
    Random m_random;
    double m_penalty;
    Parameters m_model;
    Rows m_players;
    std::vector<int> m_window;
    std::vector<double> m_phi;
};

} // namespace plotloom::factorisation
