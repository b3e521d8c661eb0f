#include "model/core/backend_failure.h"
#include "model/extension/programs.h"
#include "tests/support/skills.h"
#include "tests/support/user_settings.h"

namespace plotloom::test {

/// What someone who writes their first model is told of their slips.
class PythonHelperTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSlipIsNamed_data()
    {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& right, const QByteArray& wrong,
                            const QString& words) { QTest::newRow(name) << right << wrong << words; };
        row("an instance", "serve(Mine)", "serve(Mine(0))", "Give serve() a subclass");
        row("a misspelt method", "def fold_in", "def foldin", "Mine lacks: fold_in.");
        row("no id", "id =", "name =", "Mine needs an id");
        row("train with self", "train(data", "train(self, data", "train() takes no self");
        row("a set", "return 0", "return {0}", "JSON has no set");
        row("not a number", "[1.5]", "[float('nan')]", "no NaN or infinity");
        row("an exception", "[1.5]", "[1 / 0]", "mine.py:6, in predict: def predict");
        row("a crash in C", "[1.5]", "__import__('ctypes').string_at(0)", "line 6 in predict");
        row("a hang", "[1.5]", "__import__('time').sleep(200)", "line 6 in predict");
        row("divergence", "[1.5]", "[1e200]", "within ±10¹⁵⁰");
        row("nothing", "[1.5]", "None", "The result of “predict” should be");
    }

    void aSlipIsNamed()
    {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, words);
        QByteArray script = "import plotloom_backend as pl\n"
                            "class Mine(pl.SkillModel):\n"
                            "    id = 'mine'\n"
                            "    def train(data, settings, seed, report): return 0\n"
                            "    def fold_in(self, history): return []\n"
                            "    def predict(self, player, queries): return [1.5]\n"
                            "pl.serve(Mine)\n";
        const UserSettings user;
        const QString file = user.folder().write("mine.py", script.replace(right, wrong));
        const Settings settings{{"timeout", wrong.contains("sleep") ? 3 : 120}};
        Progress progress;
        const auto used = catchingBackendFailure([&] {
            return addProgram(registry(), {file}, {}, progress)
                .and_then([&](const PluginInfo& added) {
                    return trainSkillModel(added.id, {{Trace(1)}, 1}, settings);
                })
                .map([](const auto& model) { model->forecast({}, std::vector<Attempt>(1)); });
        });
        QVERIFY(!used);
        PLOTLOOM_VERIFY_CONTAINS(used.error().toText(), words);
        QVERIFY(!used.error().toText().contains("plotloom_backend.py:"));
        QVERIFY(!used.error().remedy.contains("Standard output"));
    }
};

PLOTLOOM_TEST(PythonHelperTest)

} // namespace plotloom::test

#include "python_helper_test.moc"
