#include "model/core/csv.h"
#include "model/project/file/project_file.h"
#include "model/project/missions/domains.h"
#include "tests/app/cli/command_run.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace plotloom::test {

class DesignCommandsTest : public QObject {
    Q_OBJECT

private:
    /// Standard output. The project goes after the command's words.
    QByteArray call(const QString& command, const QStringList& options = {}, int status = 0) const
    {
        const CommandRun run =
            runCommand(command.split(' ') + QStringList(m_scratch.path("p.plotloom")) + options);
        QTest::qVerify(run.status == status, qPrintable(command), qUtf8Printable(run.err), __FILE__,
                       __LINE__);
        return run.out.toUtf8();
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase() { must(createProjectFile(m_scratch.path("p.plotloom"), exampleProject())); }

    void curvesGoOutAndComeBack()
    {
        call("curve new", {"waves", "--name", "surf"});
        const QString file = m_scratch.path("surf.csv");
        call("curve export", {"--curve", "surf", "-o", file});
        QCOMPARE(call("mission", {"--player", "learner-1", "--curve", file}),
                 call("mission", {"--player", "learner-1", "--curve", "surf"}));
        call("curve remove", {"surf"});
        call("curve export", {"--curve", "surf"}, 1);
        call("curve import", {file});
        QCOMPARE(call("curve export", {"--curve", "surf"}), contentsOfFile(file));
        QCOMPARE(call("curve export", {"--curve", "rising-challenge", "--format", "unreal"}),
                 "Name,0,0.35,0.7,1\nrising-challenge,1.8,1.68,1.52,1.35\n");
    }

    void aSavedMissionOutlivesItsCurveAndDomain()
    {
        const QStringList options{"--player", "learner-2", "--curve", "waves", "--seed", "9"};
        const QString name = "# <b>Act *one*";
        const QJsonValue generated =
            QJsonDocument::fromJson(call("mission", options + QStringList("--json")))[0];
        call("missions save", options + QStringList{"--name", name});

        const QJsonArray spread =
            QJsonDocument::fromJson(call("playtest", {"--mission", name, "--players", "30", "--json"}))
                .array();
        QCOMPARE(spread.size(), 10);
        QVERIFY(spread[0]["p10"].toDouble() < spread[0]["p90"].toDouble());
        call("playtest", {}, 2);

        call("curve remove", {"waves"});
        call("domain import", {builtInDomains().filter(QRegularExpression("^(?!spell)")).first()});
        const QJsonObject saved =
            QJsonDocument::fromJson(call("missions export", {name, "--format", "json"})).object();
        QCOMPARE(saved["events"], generated["events"]);
        QCOMPARE(saved["seed"], 9);
        QCOMPARE(saved["model"], "Skill model");
        QCOMPARE(saved["curves"][0]["keys"].toArray().size(), 5);
        QCOMPARE(QJsonDocument::fromJson(call("missions list", {"--json"})).array(), QJsonArray{saved});

        CsvScanner rows(call("missions export", {name, "--format", "csv"}), ',');
        QVERIFY(rows.next());
        const QStringList header = rows.cells();
        for (const QJsonValue event : saved["events"].toArray()) {
            QVERIFY(rows.next());
            QCOMPARE(rows.cells().size(), header.size());
            QCOMPARE(rows.cells()[header.indexOf("text")], event["text"].toString());
            QCOMPARE(rows.cells()[header.indexOf("predicted")].toDouble(), event["predicted"].toDouble());
        }
        QVERIFY(call("missions export", {name}).startsWith("# \\# \\<b\\>Act \\*one\\*\n"));
        call("missions remove", {name});
        call("missions export", {name}, 1);
    }

    void aGameScoredInThousandsIsWrittenOnItsOwnScale()
    {
        QByteArray log = "player,task,time,performance\n";
        for (int turn = 0; turn < 40; ++turn) {
            log += QString("p%1,up;down,%2,%3\n").arg(turn % 4).arg(turn).arg(2000 + 97 * turn).toUtf8();
        }
        QVERIFY(QFile::remove(m_scratch.path("p.plotloom")));
        call("plays import", {m_scratch.write("log.csv", log)});
        call("domain start");
        call("train", {"skills"});
        call("missions save", {"--player", "p1", "--curve", "dramatic-arc", "--name", "m"});
        const QString prose = call("missions export", {"m"});
        QVERIFY2(prose.contains(QRegularExpression(R"(Target \d,?\d{3}, forecast \d,?\d{3}\.\n)")),
                 qPrintable(prose));
        QVERIFY(call("missions export", {"m", "--format", "csv"}).contains(R"(up\;down)"));
    }
};

PLOTLOOM_TEST(DesignCommandsTest)

} // namespace plotloom::test

#include "design_commands_test.moc"
