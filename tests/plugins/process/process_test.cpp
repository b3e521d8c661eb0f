#include "model/core/backend_failure.h"
#include "model/core/cancel_scope.h"
#include "model/extension/conformance.h"
#include "model/extension/plugin_survey.h"
#include "model/extension/programs.h"
#include "model/extension/user_folder.h"
#include "tests/plugins/stories/story_models.h"
#include "tests/support/skills.h"
#include "tests/support/user_settings.h"

#include <future>

namespace plotloom::test {
namespace {

const SkillData oneTurn{{Trace(1)}, 1};

/// Trains and asks once.
Result<void> useUnruly(const Settings& settings)
{
    return catchingBackendFailure([&] {
        return trainSkillModel("unruly", oneTurn, settings).map([](const auto& model) {
            model->forecast(model->foldIn({}), std::vector<Attempt>(1));
        });
    });
}

} // namespace

class ProcessBackendTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExamplesConform()
    {
        const UserSettings user;
        for (const char* name : {"story_example.py", "skill_example.py"}) {
            Progress progress;
            QCOMPARE(summaryOf(must(verifyBackend(user.addExample(name), {}, 1, progress))),
                     "All 8 checks passed.");
        }
        QCOMPARE(must(registry().find(PluginKind::Stories, {})).id, "bayes");
    }

    void theSkillExampleComputesWhatItSays()
    {
        const UserSettings user;
        user.addExample("skill_example.py");
        const SkillData data{{{{{0, 0, 0}, 1}, {{1, 0, 1}, 4}}, {{{0, 0, 0}, 3}, {{1, 2, 1}, 8}}}, 2};
        const auto model = must(trainSkillModel("recent-form", data, {{"rate", 0.25}}));
        const auto forecasts = model->forecast(model->foldIn(Trace{{{0, 0, 5}, 6}}),
                                               std::vector<Attempt>{{0, 0, 6}, {1, 2, 7}, {-1, 0, 8}});
        QCOMPARE(forecasts[0].value, 2.0 + 1);
        QCOMPARE(forecasts[1].value, 8.0 + 1);
        QCOMPARE(forecasts[2].value, 4.0 + 1);
    }

    void everyOptionalMethodArrivesAndPrintingIsHarmless()
    {
        const UserSettings user;
        Progress progress;
        must(addProgram(registry(), {sourceFolder() + "/tests/plugins/process/talkative.py"}, {}, progress));
        RatingSet ratings;
        rate(ratings, 0, item(1), 2);
        rate(ratings, 0, item(1) + item(2), 3);
        const StoryPredictor predictor = trained("talkative", ratings, {{"passes", 7}}, {}, 4'000'000'000);
        const StoryModel& model = predictor.model();
        const PlayerState reader = predictor.foldIn({{item(1), 0.1}});
        const PrefixKey key = predictor.keyOf(item(1) + item(2) + item(1));
        QCOMPARE(model.predict(reader, {&key, 1}).front().value, 3.1);
        QCOMPARE(model.predict(reader, {&key, 1}).front().deviation, std::optional(0.5));
        QCOMPARE(model.factors(reader), std::vector<double>({0.1, 1}));
        QCOMPARE(model.loadings(key), std::vector<double>({-1, 0}));
        QCOMPARE(model.types().back().name, "Haters");
        QCOMPARE(model.mixture(reader), std::vector<double>({0.75, 0.25}));
        QCOMPARE(model.losses(), std::vector<double>({4e9, 7, 2}));
        QCOMPARE(tryTraining("talkative", ratings, {{"shape", "round"}}).error().message,
                 "Nothing here is round.");
    }

    void aFaultIsExplainedAndLeavesNoProcess_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        QTest::newRow("exit train") << "backend-crashed" << "exit status 3";
        QTest::newRow("signal predict") << "backend-crashed" << "crashed";
        QTest::newRow("raise fold_in") << "backend-crashed" << "ZeroDivisionError";
        QTest::newRow("hang predict") << "backend-hung" << "“predict” within 3 s";
        QTest::newRow("chatter train") << "backend-hung" << "still here";
        QTest::newRow("prose train") << "backend-nonsense" << "Epoch 1 of 10";
        QTest::newRow("flood load") << "backend-nonsense" << "0,0,0";
        QTest::newRow("huge train") << "backend-nonsense" << "256 MB";
        QTest::newRow("nan predict") << "backend-nonsense" << "NaN";
        QTest::newRow("short predict") << "backend-nonsense" << "as there are queries (1)";
        QTest::newRow("words fold_in") << "backend-nonsense" << "\"high\"";
        QTest::newRow("twice fold_in") << "backend-nonsense" << "more than its one answer";
        QTest::newRow("refuse train") << "backend-refused" << "Too few players.";
    }

    void aFaultIsExplainedAndLeavesNoProcess()
    {
        QFETCH(QString, code);
        QFETCH(QString, words);
        const QStringList fault = QString(QTest::currentDataTag()).split(' ');
        const UserSettings user;
        user.addUnruly(fault[0], fault[1]);
        const auto used = useUnruly({{"timeout", code == "backend-hung" ? 3 : 120}});
        QCOMPARE(errorCode(used), code);
        PLOTLOOM_VERIFY_CONTAINS(used.error().toText(), words);
        QVERIFY(fault[0] == "chatter" || used.error().details.contains("| last words"));
        QVERIFY(used.error().toText().size() < 4000);
        QTRY_COMPARE(user.unrulyProcesses(), 0);
    }

    void aModelOutlivesTheCrashOfItsProgram()
    {
        const UserSettings user;
        user.addUnruly("signal", "predict");
        const auto model = must(trainSkillModel("unruly", oneTurn));
        QVERIFY_THROWS_EXCEPTION(BackendFailure, model->forecast({}, std::vector<Attempt>(1)));
        QCOMPARE(model->foldIn(Trace(2)), PlayerState{2});
    }

    void cancellingEndsAHang()
    {
        for (const char* call : {"train", "predict"}) {
            const UserSettings user;
            user.addUnruly("hang", call);
            Progress progress;
            auto used = std::async(std::launch::async, [&] {
                const CancelScope scope(&progress);
                return useUnruly({{"timeout", 120}});
            });
            QTRY_COMPARE_WITH_TIMEOUT(user.unrulyProcesses(), 2, 60'000);
            progress.cancel();
            QCOMPARE(errorCode(used.get()), "cancelled");
            QTRY_COMPARE(user.unrulyProcesses(), 0);
        }
    }

    void whatIsNoBackendIsNotRegistered()
    {
        const UserSettings user;
        Progress progress;
        const auto codeOf = [&](const QStringList& command, const QString& id = {}) {
            return errorCode(addProgram(registry(), command, id, progress));
        };
        QCOMPARE(codeOf({"no-such-program"}), "missing-program");
        QCOMPARE(codeOf({user.folder().write("notes.txt", "not executable")}), "missing-program");
        QCOMPARE(codeOf({"cat"}), "backend-nonsense");
        QCOMPARE(codeOf(user.unrulyCommand("future", "describe")), "backend-nonsense");
        QCOMPARE(codeOf(user.unrulyCommand("nameless", "describe")), "bad-program");
        QCOMPARE(codeOf(user.unrulyCommand("exit", "never"), "../up"), "bad-program");
        QCOMPARE(codeOf(user.unrulyCommand("exit", "never"), "nmf"), "id-taken");
        QVERIFY(!QFile::exists(userProgramFolder()));
    }

    void listingAndLoadingStartNothing()
    {
        const UserSettings user;
        const PluginInfo program = user.addUnruly("exit", "never");
        const QByteArray saved = must(trainSkillModel("unruly", oneTurn))->save();
        QVERIFY(QFile::remove(user.folder().path("process-ids")));
        const Registry another(Registry::installedFolder());
        QCOMPARE(must(findBackend(another, "unruly")).command, program.command);
        QVERIFY(std::ranges::none_of(surveyPlugins(another),
                                     [](const auto& each) { return bool(each.problem); }));
        QCOMPARE(must(loadPlugin<SkillBackend>(program))->load(saved)->errorCorrelation(), 1.0);
        QVERIFY(!QFile::exists(user.folder().path("process-ids")));
    }

    void aProgramThatHasGoneIsNamed()
    {
        const UserSettings user;
        const QString script = user.folder().write(
            "my model.sh", "#!/bin/sh\nexec python3 '" + pythonFolder().toUtf8() + "/skill_example.py'\n");
        QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);
        Progress progress;
        must(addProgram(registry(), {script}, "unruly", progress));
        must(useUnruly({}));
        QVERIFY(QFile::remove(script));
        PLOTLOOM_VERIFY_CONTAINS(useUnruly({}).error().message, script + " cannot be started");
        const QList<PluginStatus> plugins = surveyPlugins(registry());
        QCOMPARE(std::ranges::count_if(plugins, [](const auto& each) { return bool(each.problem); }), 1);
    }
};

PLOTLOOM_TEST(ProcessBackendTest)

} // namespace plotloom::test

#include "process_test.moc"
