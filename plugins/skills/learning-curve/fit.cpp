#include "plugins/skills/learning-curve/pass.h"
#include "plugins/support/skills/survey.h"

#include <Eigen/Cholesky>

namespace plotloom::learning {
namespace {

/// The first guess at how players differ counts for as much as this many players.
constexpr double priorPlayers = 10;
/// Players who drift seem to differ without limit in weights that the data can hardly tell apart.
constexpr double mostVariance = 2;
constexpr double mostAbilityVariance = 9;
/// The doubt about the average player's weights before any data.
constexpr double meanVariance = 0.5;
/// Blocks of parameters move at once, so each takes only a share of its Newton step.
constexpr double stepShare = 0.8;
/// The knacks' law has three numbers, for which this many turns are plenty.
constexpr size_t turnsForKnackLaw = 100'000;

bool isFactor(int term)
{
    return term >= FirstFactor && term < FirstPractice;
}

Matrix inverseOf(const Matrix& matrix)
{
    return matrix.llt().solve(Matrix::Identity(matrix.rows(), matrix.cols()));
}

/// All that the average player does at first is to score the log's mean.
Belief firstGuess(double mean)
{
    Belief guess;
    const double floor = 0.15 * mean;
    const double ceiling = 1 - 0.15 * (1 - mean);
    guess.mean[Floor] = logit(floor);
    guess.mean[Ceiling] = logit((ceiling - floor) / (1 - floor));
    guess.mean[Ability] = logit(mean);
    for (int term = 0; term < TermCount; ++term) {
        guess.covariance[term][term] = term < FirstPractice ? 1 : 0.1;
    }
    guess.covariance[CeilingLevel][CeilingLevel] = 0.3;
    guess.covariance[Floor][Floor] = 0.02;
    return guess;
}

/// Expectation maximisation, with the tracker for its first half.
class Fitting {
public:
    Fitting(const SkillData& data, int rank, Seed seed) : m_data(data), m_rank(rank)
    {
        const LogSurvey log = survey(data);
        m_guess = firstGuess(log.performance.toUnit(log.meanPerformance));
        m_model = {log.performance, log.levels, log.turnTime, m_guess};
        m_model.tasks.resize(size_t(data.taskCount));
        Random random(seed);
        for (TaskRow& row : m_model.tasks) {
            std::generate_n(row.begin() + 1, rank, [&] { return random.normal(0, 0.1); });
        }
    }

    void runEpoch(bool triesKnackLaw, const Progress& progress)
    {
        const Sums sums = passOver(m_data, m_model, progress);
        if (progress.isCancelled()) {
            return;
        }
        updatePlayers(sums);
        updateTasks(sums);
        const double ratio = std::clamp(sums.squaredErrors / sums.variances, 0.25, 4.0);
        m_model.dispersion = std::clamp(m_model.dispersion * ratio, 1e-6, 1.0);
        if (triesKnackLaw) {
            updateKnackLaw(progress);
        }
    }

    const Parameters& model() const { return m_model; }

private:
    /// The mean takes a Newton step on the marginal likelihood, since plain EM hardly moves a weight in which
    /// players hardly differ.
    void updatePlayers(const Sums& sums)
    {
        const auto players = double(m_data.traces.size());
        const Matrix spread = matrixOf(m_model.newcomer.covariance);
        const Matrix precision = inverseOf(spread);
        const Matrix learned = players * spread - sums.doubts;
        Matrix curvature = precision.lazyProduct(Matrix(learned.lazyProduct(precision)));
        Vector slope = precision.lazyProduct(sums.shifts);
        for (int term = 0; term < TermCount; ++term) {
            // The mean of a factor would only repeat the tasks' ease.
            const double variance = isFactor(term) ? 1e-6 : meanVariance;
            curvature(term, term) += 1 / variance;
            slope[term] -= (m_model.newcomer.mean[term] - m_guess.mean[term]) / variance;
        }
        Vector step = stepShare * inverseOf(curvature).lazyProduct(slope);
        step /= std::max(1.0, step.cwiseAbs().maxCoeff());

        const Vector meanShift = sums.shifts / players;
        const Matrix scatter = sums.shiftSquares - players * meanShift.lazyProduct(meanShift.transpose());
        const Matrix next =
            (scatter + sums.doubts + priorPlayers * matrixOf(m_guess.covariance)) / (players + priorPlayers);
        // Factors keep a variance of 1, since their scale would otherwise drift against that of the tasks'
        // rows.
        const auto unit = [&](int term) {
            const double most = term == Ability ? mostAbilityVariance : mostVariance;
            return std::sqrt(isFactor(term) ? next(term, term) : std::max(1.0, next(term, term) / most));
        };
        for (int i = 0; i < TermCount; ++i) {
            m_model.newcomer.mean[i] += step[i];
            for (int j = 0; j < TermCount; ++j) {
                m_model.newcomer.covariance[i][j] = (next(i, j) + next(j, i)) / (2 * unit(i) * unit(j));
            }
        }
    }

    /// Each column of the rows is shrunk by as much as its own spread calls for, so a needless factor fades.
    void updateTasks(const Sums& sums)
    {
        const int width = 1 + m_rank;
        const auto count = double(m_model.tasks.size());
        const Vector precisions = m_rowVariances.head(width).cwiseInverse();
        Vector squares = Vector::Zero(width);
        double meanEase = 0;
        for (size_t task = 0; task < m_model.tasks.size(); ++task) {
            auto row = Vector::Map(m_model.tasks[task].data(), width);
            Matrix curvature = sums.tasks[task].curvature.topLeftCorner(width, width);
            curvature.diagonal() += precisions;
            const Matrix doubt = inverseOf(curvature);
            const Vector slope = sums.tasks[task].slope.head(width) - precisions.cwiseProduct(row);
            const Vector step = doubt.lazyProduct(slope);
            row += step / std::max(1.0, step.cwiseAbs().maxCoeff());
            squares += row.cwiseAbs2() + doubt.diagonal();
            meanEase += row[0] / count;
        }
        for (TaskRow& row : m_model.tasks) {
            row.front() -= meanEase;
        }
        m_rowVariances.head(width) = (squares + firstRowVariances().head(width)) / (count + 1);
        m_model.easeVariance = m_rowVariances[0];
    }

    static Vector firstRowVariances()
    {
        Vector variances = Vector::Constant(rowWidth, 0.1);
        variances[0] = 1;
        return variances;
    }

    /// One round of a pattern search.
    void updateKnackLaw(const Progress& progress)
    {
        const auto lossNow = [&] { return forecastLoss(m_data, turnsForKnackLaw, m_model, progress); };
        const std::array numbers{&KnackLaw::variance, &KnackLaw::lossPerAttempt, &KnackLaw::lossPerTurn};
        double best = lossNow();
        for (size_t i = 0; i < numbers.size(); ++i) {
            double& number = m_model.knack.*numbers[i];
            const double before =
                std::exchange(number, std::clamp(number * std::exp(m_knackSteps[i]), 1e-7, 10.0));
            if (const double loss = lossNow(); loss < best) {
                best = loss;
            } else {
                number = before;
                m_knackSteps[i] *= -0.7;
            }
        }
    }

    const SkillData& m_data;
    int m_rank;
    Belief m_guess;
    Parameters m_model;
    Vector m_rowVariances = firstRowVariances();
    std::array<double, 3> m_knackSteps{0.6, 0.9, 1.2};
};

} // namespace

std::optional<Parameters> fit(const SkillData& data, const Settings& settings, Seed seed, Progress& progress)
{
    const int epochs = settings["epochs"].toInt();
    Fitting fitting(data, settings["rank"].toInt(), seed);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        // The last epochs let the rest settle around the knacks' law.
        fitting.runEpoch(epoch % 2 == 1 && epoch > 2 && epoch < epochs * 3 / 4, progress);
        if (!progress.report(epoch + 1, epochs + 1)) {
            return std::nullopt;
        }
    }
    Parameters model = fitting.model();
    calibrate(model, data, progress);
    return progress.isCancelled() ? std::nullopt : std::optional(model);
}

} // namespace plotloom::learning
