#include "model/project/file/project_file.h"
#include "model/project/file/shared_file.h"
#include "tests/app/cli/command_run.h"
#include "tests/app/server/site.h"
#include "tests/support/experiments.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace plotloom::test {
namespace {

/// The arguments that a real shell makes of a command.
QStringList wordsByShell(const QString& command)
{
    QProcess shell;
    shell.start("sh", {"-c", R"(plotloom() { printf '%s\n' "$@"; }; )" + command});
    shell.waitForFinished();
    return QString::fromUtf8(shell.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
}

} // namespace

class ExperimentCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_path = m_scratch.path(QString("it's $HOME & %1.plotloom").arg(QTest::currentTestFunction()));
        must(createProjectFile(m_path, smallStudyProject()));
    }

    void aSweepPrintsEachCellAndIsRepeatedByItsCommand()
    {
        const QJsonArray cells =
            sweep({"--vary", "rank=2, 3..4", "--split", "player", "--seed", "4000000000"}).json();
        QCOMPARE(cells.size(), 3);
        QCOMPARE(cells[1]["backend"], "nmf");
        QCOMPARE(cells[1]["settings"]["rank"], 3);
        QVERIFY(cells[1]["rmse"].toDouble() > cells[1]["training_rmse"].toDouble());
        QCOMPARE(cells[1]["rmse_by_split"].toArray().size(), 3);
        QCOMPARE(stored("show", {"--json"}).json(), cells);

        const QJsonValue listed = stored("list", {"--json"}).json().at(0);
        QCOMPARE(listed["name"], "nmf by rank");
        QCOMPARE(listed["data_revision"], project().dataRevision(PluginKind::Stories));
        QCOMPARE(runCommand(wordsByShell(listed["command"].toString()) << "--json").json(), cells);
        QCOMPARE(namesOf(project().records), (QStringList{"nmf by rank", "nmf by rank (2)"}));
    }

    void aReadyMadeExperimentIsRepeatedByItsCommand()
    {
        const CommandRun first = stored("run", {"table-3", "--readers", "4", "--stories", "1", "--tastes",
                                                "dense", "--set", "iterations=3", "--no-store"});
        PLOTLOOM_VERIFY_CONTAINS(first.out, "oracle");
        QCOMPARE(runCommand(wordsByShell(first.out.section("To repeat it: ", 1)) << "--no-store").out,
                 first.out);
        QVERIFY(project().records.isEmpty());
    }

    void skillsAreSweptForwardInTime()
    {
        const CommandRun reply =
            runCommand({"sweep", m_path, "skills", "--backend", "tensor", "--backend", "elo", "--vary",
                        "recent", "--set", "tensor:epochs=2", "--json"});
        QCOMPARE(reply.json().size(), 3);
        QCOMPARE(reply.json().at(1)["settings"], (QJsonObject{{"epochs", 2}, {"recent", "task"}}));
        PLOTLOOM_VERIFY_CONTAINS(stored("show").out, "--split time");
    }

    void wrongCallsChangeNothing()
    {
        const QList<QStringList> calls{{"--vary", "rnak=1..3"},
                                       {"--vary", "rank=0..3"},
                                       {"--vary", "rank"},
                                       {"--vary", "rank=1,2", "--vary", "rank=3"},
                                       {"--vary", "rank=1..200", "--vary", "regularisation=1..200"},
                                       {"--backend", "none"},
                                       {"--set", "ppca:rank=2"},
                                       {"--held-out", "10"},
                                       {"--measure", "time"}};
        for (const QStringList& call : calls) {
            const CommandRun reply = sweep(call);
            QVERIFY2(reply.status == 2 && reply.out.isEmpty(), qPrintable(call.join(' ')));
        }
        QCOMPARE(stored("run", {"table-2"}).status, 1);
        QCOMPARE(stored("run", {"table-1", "--readers", "5"}).status, 2);
        QCOMPARE(sweep({"--vary", "training-players=31,32"}).status, 1);
        QVERIFY(project().records.isEmpty());
    }

    void aProjectThatCannotBeWrittenIsStillSwept()
    {
        // Permissions do not bind root. SQLite only reads a file whose write version it does not know.
        constexpr qsizetype writeVersion = 18;
        QByteArray bytes = contentsOfFile(m_path);
        bytes[writeVersion] = 3;
        m_path = m_scratch.write("read-only.plotloom", bytes);
        const CommandRun reply = sweep({"--vary", "rank=1..2"});
        QCOMPARE(reply.status, 0);
        QCOMPARE(reply.json().size(), 2);
        QCOMPARE(reply.err.count("is not stored"), 1);
        const CommandRun unstored = sweep({"--vary", "rank=1..2", "--no-store"});
        QCOMPARE(unstored.out, reply.out);
        QVERIFY(!unstored.err.contains("warning"));
        QCOMPARE(contentsOfFile(m_path), bytes);
    }

    void tableTwoComesFromWhatTheServerRecords()
    {
        m_path = m_scratch.path("served.plotloom");
        must(createProjectFile(m_path, trainedTale()));
        {
            const ServerProcess earlier({m_path, "--mode", "random"});
            QCOMPARE(WebReader(earlier.address(), 0).readStory(1).size(), 3);
        }
        QCOMPARE(stored("run", {"table-2"}).status, 1);

        const ServerProcess study({m_path, "--mode", "study", "--stories-per-step", "1"});
        // The first is the one who returns. Their gains are 0, 1, 2 and 3, and the last leaves too early.
        const QList<QList<double>> endings{{3, 2, 4, 3}, {2, 4, 3, 3}, {2, 5, 4, 3}, {2, 5}, {1}};
        for (int number = 0; number < endings.size(); ++number) {
            WebReader reader(study.address(), number);
            for (const double ending : endings[number]) {
                QCOMPARE(reader.readStory(ending).size(), 3);
            }
        }
        QCOMPARE(stored("run", {"table-2", "--format", "csv"}).out,
                 "Readers,Count,Random,Personalised,Accuracy,t,p-value\n"
                 "All,4,2.571,3.857,0.714,2.32,0.0514\n"
                 "Returning,1,3.000,3.000,0.500,,\n"
                 "New,3,2.400,4.200,0.800,3.46,0.0371\n");
    }

    void aStudyPrintsItsTableForAPaper()
    {
        const CommandRun reply = runCommand({"study", m_path, "stories", "--backend", "biases", "--readers",
                                             "2", "--stories", "1", "--format", "latex"});
        PLOTLOOM_VERIFY_CONTAINS(reply.out, "\\begin{tabular}{lrrrrr}");
        PLOTLOOM_VERIFY_CONTAINS(reply.out, "\noracle &");
    }

    void aFailedCellIsReportedAndTheRestGoOn()
    {
        const CommandRun reply = sweep({"--vary", "training-players=31,30"});
        QCOMPARE(reply.status, 0);
        PLOTLOOM_VERIFY_CONTAINS(reply.err, "only 30 players");
        QVERIFY(reply.json().at(0)["rmse"].isNull());
        QCOMPARE(reply.json().at(1)["best"], true);
    }

    void anInterruptedSweepResumesUnlessTheDataHaveMoved()
    {
        const QJsonArray whole = sweep({"--vary", "rank=1..2"}).json();
        const auto interrupt = [&] {
            Run run = must(findRun(project(), {}));
            run.cells[1].trials.fill({});
            must(SharedFile(m_path, project()).write(runEdit(project(), run)));
        };
        interrupt();
        PLOTLOOM_VERIFY_CONTAINS(stored("list").out, "3 of 6 done");
        QCOMPARE(stored("resume", {"--json"}).json(), whole);
        PLOTLOOM_VERIFY_CONTAINS(stored("list").out, "Finished");

        interrupt();
        runCommand({"ratings", "import", m_path, m_scratch.write("more.csv", "player,item,rating\np,i,3\n")});
        const CommandRun refused = stored("resume");
        QCOMPARE(refused.status, 1);
        PLOTLOOM_VERIFY_CONTAINS(refused.err, "--vary rank=1..2");
    }

    void aStoredSweepIsComparedTrainedExportedAndDeleted()
    {
        const QJsonArray cells = sweep({"--vary", "rank=1,5", "--name", "<Ranks>"}).json();
        QCOMPARE(stored("compare", {"1", "2", "--json"}).json().at(0)["difference"].toDouble(),
                 cells[0]["rmse"].toDouble() - cells[1]["rmse"].toDouble());
        QCOMPARE(stored("compare", {"1", "3"}).status, 1);
        QCOMPARE(stored("train").status, 0);
        QCOMPARE(project().models.last().settings["rank"], cells[0]["best"].toBool() ? 1 : 5);

        const QMap<QString, QByteArray> marks{{"a.html", "&lt;Ranks&gt;"}, {"a.png", "PNG"},
                                              {"a.svg", "<svg"},           {"a.pdf", "%PDF"},
                                              {"a.md", "| nmf"},           {"a.tex", "\\begin{tabular}"},
                                              {"a.csv", "Training RMSE"}};
        for (const auto& [name, mark] : marks.asKeyValueRange()) {
            QCOMPARE(stored("export", {"-o", m_scratch.path(name)}).err, "");
            QVERIFY2(contentsOfFile(m_scratch.path(name)).contains(mark), qPrintable(name));
        }
        QCOMPARE(stored("export", {"-o", m_scratch.path("a.doc")}).status, 1);
        PLOTLOOM_VERIFY_CONTAINS(stored("export", {"-o", m_scratch.path("b.png"), "--chart", "9"}).err,
                                 "2 (MAE)");
        QCOMPARE(stored("delete", {"--run", "other"}).status, 1);
        QCOMPARE(stored("delete", {"--run", "<Ranks>"}).status, 0);
        QVERIFY(project().records.isEmpty());
    }

private:
    Project project() const { return must(readProjectFile(m_path)); }

    CommandRun sweep(const QStringList& more) const
    {
        return runCommand(QStringList{"sweep", m_path, "stories", "--backend", "nmf", "--set", "iterations=5",
                                      "--repeats", "3", "--json"} +
                          more);
    }

    CommandRun stored(const QString& verb, const QStringList& more = {}) const
    {
        return runCommand(QStringList{"experiment", verb, m_path} + more);
    }

    Scratch m_scratch;
    QString m_path;
};

PLOTLOOM_TEST(ExperimentCommandsTest)

} // namespace plotloom::test

#include "experiment_commands_test.moc"
