#include "tests/app/cli/command_run.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace plotloom::test {
namespace {

/// Standard output, then standard error, then the status unless it is 0.
QString transcriptOf(const QStringList& arguments)
{
    const CommandRun run = runCommand(arguments);
    return run.out + run.err + (run.status == 0 ? QString() : "status " + QString::number(run.status));
}

/// Twenty turns of each of ten players. Even players win four times in five and take about 5 s; odd ones win
/// once in five and take about 20 s.
QByteArray telemetry()
{
    QString table = "uid,enemy,ts,won,secs\n";
    for (int row = 0; row < 200; ++row) {
        const int player = row / 20;
        const bool isGood = player % 2 == 0;
        table += QString("p%1,%2,2024-03-01T18:%3:00Z,%4,%5\n")
                     .arg(player)
                     .arg(row % 2 == 0 ? "fire" : "Ice")
                     .arg(10 + row % 20)
                     .arg((row % 5 > 0) == isGood ? "true" : "false")
                     .arg((isGood ? 4 : 19) + row % 3);
    }
    return table.toUtf8();
}

const QStringList mapping{"--column", "player=uid", "--column",        "task=enemy", "--column",
                          "time=ts",  "--column",   "performance=won", "--column",   "performance=secs"};

} // namespace

class SkillCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDomainIsCheckedTriedAndContinued()
    {
        const Scratch scratch;
        const QString project = scratch.path("p.plotloom");
        transcriptOf({"new", project, "--domain", "harbour-pilot"});
        PLOTLOOM_VERIFY_CONTAINS(transcriptOf({"domain", "check", project}), "a mission is possible");
        const QString shorter =
            transcriptOf({"domain", "export", project}).replace("challenges: 7", "challenges: 2");
        const QString verdict =
            transcriptOf({"domain", "check", scratch.write("short.yaml", shorter.toUtf8())});
        PLOTLOOM_VERIFY_CONTAINS(verdict, "the goal “licensed”");
        PLOTLOOM_VERIFY_CONTAINS(verdict, "status 1");

        transcriptOf({"domain", "simulate", project, "--players", "10"});
        transcriptOf({"train", project, "skills"});
        const QString curve = scratch.write("c.csv", "position,performance\n0,0.7\n");
        const QStringList mission{"mission", project, "--player", "learner-1", "--curve", curve, "--json"};
        const QByteArray two = transcriptOf(mission + QStringList{"--count", "2"}).toUtf8();
        const QJsonArray earlier = QJsonDocument::fromJson(two).array();
        QCOMPARE(earlier.size(), 2);
        const QStringList continued = mission + QStringList{"--from", scratch.write("m.json", two)};
        const auto eventsOf = [](const QString& json) {
            return QJsonDocument::fromJson(json.toUtf8())[0]["events"];
        };
        QCOMPARE(eventsOf(transcriptOf(continued + QStringList{"--keep", "all"})), earlier[0]["events"]);
        const QJsonValue remainder =
            eventsOf(transcriptOf(continued + QStringList{"--played", "2", "--seed", "9"}));
        QCOMPARE(remainder[1]["tasks"], earlier[0]["events"][1]["tasks"]);
        QVERIFY(remainder != earlier[0]["events"]);
        PLOTLOOM_VERIFY_CONTAINS(transcriptOf(continued + QStringList{"--played", "8"}), "only 7");
        PLOTLOOM_VERIFY_CONTAINS(transcriptOf(mission + QStringList{"--weight", "fun=1"}), "grammar");
    }

    void telemetryIsMappedAndEachMeasureGetsItsModel()
    {
        const Scratch scratch;
        const QString project = scratch.path("p.plotloom");
        const QStringList import{"plays", "import", project, scratch.write("t.csv", telemetry())};
        PLOTLOOM_VERIFY_CONTAINS(
            transcriptOf(import).simplified(),
            "--column player=uid --column task=enemy --column time=ts --column performance=won");
        PLOTLOOM_VERIFY_CONTAINS(transcriptOf(import + mapping + QStringList("--preview")),
                                 "p0,fire,2024-03-01 18:10:00 UTC,4,secs\n");
        QCOMPARE(scratch.fileNames(), QStringList("t.csv"));

        transcriptOf({"new", project, "--domain", "spell-battles"});
        PLOTLOOM_VERIFY_CONTAINS(transcriptOf(import + mapping).simplified(),
                                 "no mission will use them: Ice.");
        const QString trained = transcriptOf({"train", project, "skills"});
        PLOTLOOM_VERIFY_CONTAINS(trained, "“Skill model (secs)”");
        PLOTLOOM_VERIFY_CONTAINS(trained, "“Skill model (won)”");

        const QString queries = scratch.write(
            "q.csv", "player,task,time,measure\np0,fire,2024-03-01 18:31,secs\np0,fire,2024-03-01 18:31,won\n"
                     "p1,fire,2024-03-01 18:31,secs\np1,fire,2024-03-01 18:31,won\n");
        const QStringList lines = transcriptOf({"predict", project, "skills", queries}).split('\n');
        const auto predicted = [&](int line) { return lines.value(line).section(',', -1).toDouble(); };
        QCOMPARE(lines.first(), "player,task,time,measure,deviation,prediction");
        PLOTLOOM_COMPARE_NEAR(predicted(1), 5.0, 1.5);
        PLOTLOOM_COMPARE_NEAR(predicted(2), 0.8, 0.15);
        PLOTLOOM_COMPARE_NEAR(predicted(3), 20.0, 1.5);
        PLOTLOOM_COMPARE_NEAR(predicted(4), 0.2, 0.15);
        PLOTLOOM_VERIFY_CONTAINS(
            transcriptOf({"predict", project, "skills", queries, "--model", "Skill model (won)"}),
            "status 1");

        const QJsonArray study =
            QJsonDocument::fromJson(
                transcriptOf(
                    {"study", project, "skills", "--backend", "elo", "--test",
                     scratch.write("later.csv", "player,task,time,performance,measure\np0,fire,2e9,1,won\n"),
                     "--json"})
                    .toUtf8())
                .array();
        QCOMPARE(study.size(), 1);
        QCOMPARE(study[0]["measure"], "won");
        QCOMPARE(study[0]["rmse"].toDouble(), -study[0]["bias"].toDouble());
    }

    void noForecastChangesWhenLaterOutcomesDo()
    {
        for (const PluginInfo& backend : registry().plugins(PluginKind::Skills)) {
            const auto forecastWith = [&](const QByteArray& earlier, const QByteArray& later) {
                const Scratch scratch;
                const QString project = scratch.path("p.plotloom");
                transcriptOf(QStringList{"plays", "import", project, scratch.write("t.csv", telemetry())} +
                             mapping);
                transcriptOf({"train", project, "skills", "--backend", backend.id, "--measure", "won"});
                const QString turns = scratch.write(
                    "new.csv", "player,task,time,measure,performance\nnew,fire,1,won," + earlier +
                                   "\nnew,fire,2,won," + later + "\nnew,fire,3,won," + later + '\n');
                transcriptOf({"plays", "import", project, turns});
                const QString queries = scratch.write("q.csv", "player,task,time\nnew,fire,3\nnew,fire,2\n");
                return transcriptOf({"predict", project, "skills", queries}).section('\n', 0, 2);
            };
            PLOTLOOM_VERIFY_CONTAINS(forecastWith("1", "1"), "new,fire,2,0.");
            QCOMPARE(forecastWith("1", "0"), forecastWith("1", "1"));
            QVERIFY(forecastWith("0", "1") != forecastWith("1", "1"));
        }
    }

    void theStudyPrintsATableForEachKindOfLearner()
    {
        const Scratch scratch;
        const QString project = scratch.path("p.plotloom");
        transcriptOf({"new", project, "--domain", "spell-battles"});
        const QStringList study{
            "study", project,      "skills", "--levels",  "no", "--training-learners", "5", "--test-learners",
            "2",     "--missions", "1",      "--replays", "5"};
        const QString tables = transcriptOf(study);
        QCOMPARE(tables.count("tensor"), 2);
        PLOTLOOM_VERIFY_CONTAINS(tables, "all-or-none learners, no levels");
        QCOMPARE(transcriptOf(study), tables);
        QVERIFY(transcriptOf(study + QStringList{"--seed", "2"}) != tables);
    }
};

PLOTLOOM_TEST(SkillCommandsTest)

} // namespace plotloom::test

#include "skill_commands_test.moc"
