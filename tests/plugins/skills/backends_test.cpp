#include "model/core/parallel.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"
#include "tests/support/skills.h"

namespace plotloom::test {
namespace {

constexpr int taskCount = 5;

/// Coin tosses. Later tasks and higher levels are harder.
Trace toss(double ability, int turns, Random& random)
{
    Trace trace;
    for (int turn = 0; turn < turns; ++turn) {
        const Attempt attempt{random.below(taskCount), random.below(2), double(turn)};
        trace.push_back(
            {attempt, random.chance(ability - 0.08 * attempt.task - 0.15 * attempt.level) ? 1.0 : 0.0});
    }
    return trace;
}

SkillData tosses()
{
    Random random(1);
    SkillData data{.taskCount = taskCount};
    for (int player = 0; player < 40; ++player) {
        data.traces.push_back(toss(random.uniform(0.5, 1), 1 + 6 * player, random));
    }
    return data;
}

/// Of the last ten turns, from those before.
QList<double> forecastOf(const SkillModel& model, const Trace& trace)
{
    const auto played = trace.end() - 10;
    QList<double> values;
    for (const Prediction& each :
         model.forecast(model.foldIn({trace.begin(), played}), std::vector<Attempt>(played, trace.end()))) {
        values += each.value;
    }
    return values;
}

} // namespace

/// What every skill backend owes.
class SkillBackendsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("backend");
        QTest::addColumn<Settings>("settings");
        for (const PluginInfo& plugin : registry().plugins(PluginKind::Skills)) {
            QTest::newRow(qPrintable(plugin.id)) << plugin.id << Settings();
        }
        QTest::newRow("tensor by task") << "tensor" << Settings{{"recent", "task"}};
    }

    void strongerPlayersEasierTasksAndLowerLevelsScoreMore()
    {
        const auto model = train(tosses());
        Random random(2);
        const PlayerState strong = model->foldIn(toss(1, 200, random));
        const PlayerState weak = model->foldIn(toss(0.5, 200, random));
        const auto next = [&](const PlayerState& player, int task, int level) {
            return model->forecast(player, std::vector{Attempt{task, level, 200}}).front().value;
        };
        PLOTLOOM_COMPARE_NEAR(next(strong, 1, 0), 0.92, 0.15);
        PLOTLOOM_COMPARE_NEAR(next(weak, 1, 0), 0.42, 0.15);
        QVERIFY(next(weak, 0, 0) > next(weak, 4, 0) + 0.1);
        QVERIFY(next(strong, 2, 0) > next(strong, 2, 1) + 0.05);
    }

    void unitsOfPerformanceAndTimeMakeNoDifference()
    {
        const SkillData data = tosses();
        SkillData converted = data;
        for (Trace& trace : converted.traces) {
            for (Turn& turn : trace) {
                turn.performance = 4096 * turn.performance - 1024;
                turn.time = 1.7e12 + 8000 * turn.time;
            }
        }
        const QList<double> plain = forecastOf(*train(data), data.traces.back());
        const QList<double> other = forecastOf(*train(converted), converted.traces.back());
        for (qsizetype i = 0; i < plain.size(); ++i) {
            PLOTLOOM_COMPARE_NEAR((other[i] + 1024) / 4096, plain[i], 1e-6);
        }
    }

    void anyHistoryAndPlanGiveForecastsOnTheScaleThatLaterAttemptsDoNotChange()
    {
        const auto model = train(tosses());
        QVERIFY(holds([&](Seed seed) {
            Random random(seed);
            const auto draw = [&] {
                return Attempt{random.below(taskCount + 3) - 1, random.below(9), random.uniform(-1e9, 1e9)};
            };
            Trace history(size_t(random.below(400)));
            std::ranges::generate(history, [&] { return Turn{draw(), random.normal(0, 50)}; });
            std::vector<Attempt> plan(size_t(1 + random.below(300)));
            std::ranges::generate(plan, draw);
            const PlayerState player = model->foldIn(history);
            const auto whole = model->forecast(player, plan);
            const auto start = model->forecast(player, std::span(plan).first(plan.size() / 2));
            RC_ASSERT(whole.size() == plan.size());
            for (size_t i = 0; i < whole.size(); ++i) {
                RC_ASSERT(whole[i].value >= 0 && whole[i].value <= 1 && whole[i].deviation.value_or(0) >= 0);
                RC_ASSERT((i >= start.size() || start[i].value == whole[i].value));
            }
        }));
    }

    void logsWithNothingToLearnAreForecastAsTheyAre()
    {
        for (const size_t turns : {1U, 50U}) {
            const Trace trace(turns, {{0, 3, 7}, 42});
            const auto model = train({{trace}, 1});
            QCOMPARE(model->forecast(model->foldIn(trace), std::vector<Attempt>(1)).front().value, 42.0);
        }
    }

    void theSeedFixesTheModelOnAnyThreadsAndSavingKeepsIt()
    {
        QFETCH_GLOBAL(QString, backend);
        const SkillData data = tosses();
        const auto model = train(data);
        const auto restore = qScopeGuard([] { setThreadCount(0); });
        for (const int threads : {1, 5}) {
            setThreadCount(threads);
            QCOMPARE(train(data)->save(), model->save());
        }
        const SkillBackend* plugin =
            must(registry().find(PluginKind::Skills, backend).and_then(loadPlugin<SkillBackend>));
        QCOMPARE(forecastOf(*plugin->load(model->save()), data.traces.back()),
                 forecastOf(*model, data.traces.back()));
        QVERIFY(!plugin->load(model->save().chopped(8)));
        QVERIFY(!plugin->load({}));
    }

private:
    static std::unique_ptr<SkillModel> train(const SkillData& data)
    {
        QFETCH_GLOBAL(QString, backend);
        QFETCH_GLOBAL(Settings, settings);
        return must(trainSkillModel(backend, data, settings));
    }
};

PLOTLOOM_TEST(SkillBackendsTest)

} // namespace plotloom::test

#include "backends_test.moc"
