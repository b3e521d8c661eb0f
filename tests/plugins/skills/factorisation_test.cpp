#include "plugins/support/factorisation/descent.h"
#include "plugins/support/factorisation/factor_model.h"
#include "tests/support/skills.h"
#include "tests/support/test.h"

#include <array>
#include <numeric>

namespace plotloom::test {
namespace {

using namespace factorisation;

constexpr double penalty = 0.1;

/// Its performances reach from 0 to 2, so they are their own inner values.
SkillData smallLog()
{
    Random random(1);
    SkillData data{.traces = {{{{0, 0, 0}, 0}, {{1, 1, 1}, 2}}}, .taskCount = 3};
    for (int turn = 2; turn < 16; ++turn) {
        data.traces.front().push_back(
            {{random.below(3), random.below(2), double(turn)}, random.uniform(0, 2)});
    }
    return data;
}

/// The formula, written out with no regard for speed.
double byTheFormula(const Parameters& model, std::span<const double> player, const Trace& trace, int turn)
{
    const auto task = model.tasks[trace[turn].task];
    const auto level = model.levels[trace[turn].level];
    const int rank = model.rank;
    double sum = model.hasBiases ? model.mean + player[rank] + task[rank] + level[rank] : 0;
    for (int k = 0; k < rank; ++k) {
        std::vector<double> terms;
        for (int past = turn - 1; past >= 0 && model.window > 0; --past) {
            if (!model.isByTask || trace[past].task == trace[turn].task) {
                terms.push_back(model.times[past][k] * trace[past].performance);
            }
        }
        terms.resize(size_t(model.window), model.mean);
        const double phi =
            terms.empty() ? 1 : std::accumulate(terms.begin(), terms.end(), 0.0) / model.window;
        sum += player[k] * (task[k] + level[k]) * phi;
    }
    return sum;
}

double lossOf(Descent& descent, const Trace& trace, int turn)
{
    Parameters& model = descent.model();
    double squares = 0;
    for (const auto row :
         {descent.players()[0], model.tasks[trace[turn].task], model.levels[trace[turn].level]}) {
        squares += std::inner_product(row.begin(), row.end() - (model.hasBiases ? 0 : 1), row.begin(), 0.0);
    }
    const double error = trace[turn].performance - byTheFormula(model, descent.players()[0], trace, turn);
    return (error * error + penalty * squares) / 2;
}

std::array<QList<double>*, 4> numbersOf(Descent& descent)
{
    return {&descent.players().values, &descent.model().tasks.values, &descent.model().levels.values,
            &descent.model().times.values};
}

} // namespace

class FactorisationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<Form>("form");
        QTest::newRow("tensor") << Form{3, 4, false, true};
        QTest::newRow("by task") << Form{3, 3, true, true};
        QTest::newRow("no biases") << Form{2, 4, false, false};
        QTest::newRow("static") << Form{3, 0, false, true};
    }

    void aStepFollowsTheGradientByFiniteDifferences()
    {
        QFETCH_GLOBAL(Form, form);
        const SkillData data = smallLog();
        const Trace& trace = data.traces.front();
        Descent start(data, form, penalty, 1);
        QVERIFY(start.runEpoch(0.05, Progress()));
        for (const int turn : {0, 2, 15}) {
            constexpr double rate = 1e-3;
            Descent stepped = start;
            stepped.step(0, turn, rate);
            for (size_t block = 0; block < 4; ++block) {
                for (qsizetype i = 0; i < numbersOf(start)[block]->size(); ++i) {
                    const auto lossAt = [&](double shift) {
                        Descent shifted = start;
                        (*numbersOf(shifted)[block])[i] += shift;
                        return lossOf(shifted, trace, turn);
                    };
                    const double slope = (lossAt(1e-5) - lossAt(-1e-5)) / 2e-5;
                    const double moved = numbersOf(stepped)[block]->at(i) - numbersOf(start)[block]->at(i);
                    PLOTLOOM_COMPARE_NEAR(moved / rate, -slope * (block == 3 ? start.timeRateFactor() : 1),
                                          1e-7);
                }
            }
        }
    }

    void forecastsAreTheFormulaWithEachFedBack()
    {
        QFETCH_GLOBAL(Form, form);
        const SkillData data = smallLog();
        Descent descent(data, form, penalty, 1);
        QVERIFY(descent.runEpoch(0.05, Progress()));
        const Parameters parameters = descent.finish();
        const FactorModel model(parameters);
        Trace trace = data.traces.front();
        const PlayerState player = model.foldIn(std::span(trace).first(9));
        const auto forecasts = model.forecast(player, std::vector<Attempt>(trace.begin() + 9, trace.end()));
        for (int turn = 9; turn < 16; ++turn) {
            trace[turn].performance = byTheFormula(parameters, player, trace, turn);
            PLOTLOOM_COMPARE_NEAR(forecasts[turn - 9].value, trace[turn].performance, 1e-9);
        }
    }
};

PLOTLOOM_TEST(FactorisationTest)

} // namespace plotloom::test

#include "factorisation_test.moc"
