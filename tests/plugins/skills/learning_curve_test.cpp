#include "plugins/skills/learning-curve/response.h"
#include "tests/support/property.h"
#include "tests/support/skills.h"
#include "tests/support/test.h"

#include <array>
#include <numeric>

namespace plotloom::test {
namespace {

using Player = std::function<double(const Attempt&)>;

Trace play(const Player& player, int turns, const std::function<int()>& nextTask, Random& random)
{
    Trace trace;
    for (int turn = 0; turn < turns; ++turn) {
        const Attempt attempt{nextTask(), 0, double(turn)};
        trace.push_back({attempt, random.chance(player(attempt)) ? 1.0 : 0.0});
    }
    return trace;
}

Prediction next(const SkillModel& model, const Trace& history, int task, double absence = 1)
{
    const double time = (history.empty() ? 0 : history.back().time) + absence;
    return model.forecast(model.foldIn(history), std::vector{Attempt{task, 0, time}}).front();
}

/// Good at the even tasks by as much as they are bad at the odd ones.
Player leaning(double amount)
{
    return [amount](const Attempt& attempt) { return sigmoid(attempt.task % 2 == 0 ? amount : -amount); };
}

} // namespace

class LearningCurveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slopesAgreeWithFiniteDifferences()
    {
        QVERIFY(holds([](Seed seed) {
            Random random(seed);
            const double variance = random.uniform(0, 4);
            const std::array at{random.normal(0, 2), random.normal(0, 2), random.normal(0, 2)};
            const learning::Response response(variance, at[1], at[2]);
            const auto [skill, ceiling, floor] = response.slopes(response.known(at[0]));
            const std::array slopes{skill, ceiling, floor};
            for (size_t i = 0; i < at.size(); ++i) {
                const auto meanAt = [&](double shift) {
                    std::array moved = at;
                    moved[i] += shift;
                    const learning::Response other(variance, moved[1], moved[2]);
                    return other.mean(other.known(moved[0]));
                };
                RC_ASSERT(std::abs((meanAt(1e-5) - meanAt(-1e-5)) / 2e-5 - slopes[i]) < 1e-8);
            }
        }));
    }

    void doubtFlattensTheCurveAsAveragingDoes()
    {
        Random random(1);
        double mean = 0;
        for (int draw = 0; draw < 100'000; ++draw) {
            mean += sigmoid(random.normal(1.5, 2)) / 100'000;
        }
        PLOTLOOM_COMPARE_NEAR(learning::Response(4, 0, 0).known(1.5), mean, 0.01);
    }

    void plantedFactorsForecastTasksThatAPlayerNeverMet()
    {
        Random random(1);
        SkillData data{.taskCount = 20};
        for (int player = 0; player < 150; ++player) {
            data.traces.push_back(
                play(leaning(random.normal(0, 1.5)), 100, [&] { return random.below(20); }, random));
        }
        const Trace history = play(leaning(1.5), 200, [&] { return random.below(10); }, random);
        const auto errorWith = [&](int rank) {
            const auto model = must(trainSkillModel("learning-curve", data, {{"rank", rank}}));
            double squares = 0;
            for (int task = 10; task < 20; ++task) {
                squares += std::pow(next(*model, history, task).value - leaning(1.5)({task}), 2);
            }
            return std::sqrt(squares / 10);
        };
        QCOMPARE_LT(errorWith(3), 0.1);
        QCOMPARE_GT(errorWith(0), 0.25);
    }

    void practiceAndForgettingAreForecast()
    {
        // Each turn adds to what is fresh of a task, and that halves in 200 turns.
        Random random(1);
        SkillData data{.taskCount = 3};
        const auto chance = [](double fresh) { return 0.9 - 0.7 * std::exp(-fresh / 10); };
        for (int player = 0; player < 80; ++player) {
            Trace& trace = data.traces.emplace_back();
            std::array<double, 3> fresh{};
            for (double time = 0; trace.size() < 150;) {
                const double gap = random.chance(0.03) ? 2000 : 1;
                std::ranges::for_each(fresh, [&](double& each) { each *= std::exp2(-gap / 200); });
                const int task = random.below(3);
                trace.push_back({{task, 0, time += gap}, random.chance(chance(fresh[task]++)) ? 1.0 : 0.0});
            }
        }
        const auto model = must(trainSkillModel("learning-curve", data));
        Trace drill;
        for (int turn = 0; turn < 20; ++turn) {
            drill.push_back({{0, 0, double(turn)}, random.chance(chance(turn)) ? 1.0 : 0.0});
        }
        const auto planned =
            model->forecast(model->foldIn({}), std::vector<Attempt>(drill.begin(), drill.end()));
        PLOTLOOM_COMPARE_NEAR(planned.front().value, chance(0), 0.06);
        PLOTLOOM_COMPARE_NEAR(planned.back().value, chance(18), 0.08);
        PLOTLOOM_COMPARE_NEAR(next(*model, drill, 1).value, chance(0), 0.1);
        PLOTLOOM_COMPARE_NEAR(next(*model, drill, 0, 2000).value, chance(0), 0.12);
    }

    void intervalsHoldThePlantedTruthAndNarrowWithTurns()
    {
        Random random(1);
        const auto drawPlayer = [&]() -> Player {
            const double ability = random.normal(0, 1);
            const std::array knacks{random.normal(0, 0.6), random.normal(0, 0.6), random.normal(0, 0.6)};
            return [=](const Attempt& attempt) { return sigmoid(ability + knacks[attempt.task]); };
        };
        const auto anyTask = [&] { return random.below(3); };
        SkillData data{.taskCount = 3};
        std::generate_n(std::back_inserter(data.traces), 200,
                        [&] { return play(drawPlayer(), 80, anyTask, random); });
        const auto model = must(trainSkillModel("learning-curve", data));
        double covered = 0;
        for (int trial = 0; trial < 500; ++trial) {
            const Player player = drawPlayer();
            const Prediction forecast = next(*model, play(player, 40, anyTask, random), 0);
            covered += std::abs(forecast.value - player({0})) < 1.645 * *forecast.deviation ? 1.0 / 500 : 0;
        }
        PLOTLOOM_COMPARE_NEAR(covered, 0.9, 0.05);
        QVERIFY(*next(*model, data.traces.front(), 0).deviation < 0.7 * *next(*model, {}, 0).deviation);
    }

    void outcomesCountOnATaskThatTrainingNeverMet()
    {
        Random random(1);
        SkillData data{.taskCount = 2000};
        const Player byEase = [](const Attempt& attempt) { return attempt.task % 2 == 0 ? 0.85 : 0.15; };
        std::generate_n(std::back_inserter(data.traces), 100,
                        [&] { return play(byEase, 300, [&] { return random.below(2000); }, random); });
        const auto model = must(trainSkillModel("learning-curve", data, {{"epochs", 10}}));
        const Trace history = play(byEase, 60, [&] { return 2000 + random.below(2); }, random);
        QVERIFY(next(*model, history, 2000).value > 0.65);
        QVERIFY(next(*model, history, 2001).value < 0.35);
        double error = 0;
        for (int task = 0; task < 2000; ++task) {
            error += std::abs(next(*model, {}, task).value - byEase({task})) / 2000;
        }
        QVERIFY2(error < 0.1, qPrintable(QString::number(error)));
    }

    void timesWithWildOutliersAreForecastInProportion()
    {
        Random random(1);
        const auto seconds = [](double slowness, int task) { return 2 * slowness * std::pow(2, task); };
        const auto timed = [&](double slowness) {
            Trace trace;
            for (int turn = 0; turn < 80; ++turn) {
                trace.push_back({{turn % 4, 0, double(turn)},
                                 seconds(slowness, turn % 4) * std::exp(random.normal(-0.02, 0.2))});
            }
            return trace;
        };
        SkillData data{.taskCount = 4};
        std::generate_n(std::back_inserter(data.traces), 60,
                        [&] { return timed(std::exp(random.normal(0, 0.4))); });
        data.traces[7][30].performance = 50'000;
        const auto model = must(trainSkillModel("learning-curve", data));
        for (const double slowness : {0.7, 1.6}) {
            for (const int task : {0, 2, 3}) {
                PLOTLOOM_COMPARE_NEAR(next(*model, timed(slowness), task).value / seconds(slowness, task),
                                      1.0, 0.25);
            }
        }
    }
};

PLOTLOOM_TEST(LearningCurveTest)

} // namespace plotloom::test

#include "learning_curve_test.moc"
