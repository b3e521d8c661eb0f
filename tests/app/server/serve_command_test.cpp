#include "model/project/file/project_file.h"
#include "tests/app/server/site.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <csignal>

namespace plotloom::test {

class ServeCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { must(createProjectFile(m_project, trainedTale())); }

    void itPrintsItsAddressAndStopsOnASignal()
    {
        for (const int signal : {SIGINT, SIGTERM}) {
            ServerProcess server({m_project});
            WebClient game(server.address(), server.nextLine().remove("token: ").toUtf8());
            QCOMPARE(game.get("/api/v1/status").status, 200);
            QCOMPARE(::kill(pid_t(server.processId()), signal), 0);
            QVERIFY(server.waitForFinished(60'000));
            QCOMPARE(server.exitStatus(), QProcess::NormalExit);
            QCOMPARE(server.exitCode(), 0);
        }
    }

    void theTokenAndTheConsentComeFromFiles()
    {
        const QString tokenFile = m_scratch.path("token");
        const QString consent = m_scratch.write("consent.txt", "\xEF\xBB\xBFOne.\r\n\r\nTwo.\r\n");
        QByteArray token;
        for (int run = 0; run < 2; ++run) {
            const ServerProcess server({m_project, "--token-file", tokenFile, "--consent", consent});
            token = run == 0 ? contentsOfFile(tokenFile).trimmed() : token;
            WebClient client(server.address(), token);
            QCOMPARE(client.get("/api/v1/status").status, 200);
            QCOMPARE(client.get("/reader/reading").json().value("consent"), "One.\n\nTwo.");
        }
        QVERIFY(!QFile::permissions(tokenFile).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void whatItCannotDoItSaysAtOnce()
    {
        const ServerProcess first({m_project});
        const QList<std::tuple<QStringList, int, QString>> cases{
            {{m_project, "--port", first.address().section(':', -1)}, 1, "Another program is listening"},
            {{m_scratch.path("none.plotloom")}, 1, "no such project"},
            {{m_project, "--model", "Other"}, 1, "no such model"},
            {{m_project, "--token-file", m_scratch.write("short", "1234")}, 1, "16 to 256"},
            {{m_project, "--host", "not an address"}, 2, "not an IP address"},
            {{m_project, "--public-url", "stories.example"}, 2, "not a web address"}};
        for (const auto& [arguments, status, message] : cases) {
            ServerProcess server(arguments);
            QCOMPARE(server.address(), "");
            server.waitForFinished();
            QCOMPARE(server.exitCode(), status);
            const QString errors = server.readAllStandardError();
            PLOTLOOM_VERIFY_CONTAINS(errors, message);
        }
    }

    void noAcknowledgedRatingIsLostWhenItIsKilled()
    {
        for (int round = 1; round <= 3; ++round) {
            const QString path = m_scratch.path(QString("killed-%1.plotloom").arg(round));
            must(createProjectFile(path, trainedTale()));
            ServerProcess server({path});
            Crowd crowd(server.address(), 40, std::chrono::milliseconds(70));
            QTRY_VERIFY_WITH_TIMEOUT(crowd.acknowledged() > 60 * round, 60'000);
            crowd.expectSilence();
            server.kill();
            server.waitForFinished();
            crowd.stop();
            QCOMPARE(crowd.errors(), 0);
            QCOMPARE(crowd.miscountedIn(path), 0);
        }
    }

    /// The manual's commands are run as they stand, against a server started as it says but for the port.
    void theManualsWalkThroughWorks()
    {
        if (QStandardPaths::findExecutable("curl").isEmpty() ||
            QStandardPaths::findExecutable("jq").isEmpty()) {
            QSKIP("curl or jq is not installed");
        }
        const QString manual = contentsOfFile(sourceFolder() + "/docs/serving.md");
        const QString section = manual.section("\n### A walk-through", 1).section("\n##", 0, 0);
        QStringList blocks;
        for (const auto& match :
             QRegularExpression("```sh\n(.*?)```", QRegularExpression::DotMatchesEverythingOption)
                 .globalMatch(section)) {
            blocks += match.captured(1);
        }
        QCOMPARE(
            blocks.value(0),
            "plotloom new game.plotloom --example\nplotloom serve game.plotloom --token-file token.txt\n");
        const QString path = m_scratch.path("game.plotloom");
        must(createProjectFile(path, exampleProject()));
        const ServerProcess server({path, "--token-file", m_scratch.path("token.txt")});
        const QString script = blocks.mid(1).join("").replace("http://127.0.0.1:8470", server.address());
        PLOTLOOM_VERIFY_CONTAINS(script, server.address());

        QProcess shell;
        shell.setWorkingDirectory(QFileInfo(path).path());
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("env", {"no_proxy=*", "bash", "-euo", "pipefail", "-c", script});
        QVERIFY(shell.waitForFinished(-1));
        const QString printed = shell.readAll();
        QVERIFY2(shell.exitCode() == 0, qUtf8Printable(printed));
        int promises = 0;
        for (const auto& match : QRegularExpression("# prints (.*)").globalMatch(script)) {
            PLOTLOOM_VERIFY_CONTAINS(printed, match.captured(1));
            ++promises;
        }
        QVERIFY(promises >= 3);
        const Project stored = must(readProjectFile(path));
        QCOMPARE(RatingsByPlayer(stored.ratings()).of("p1").size(), 1);
        QCOMPARE(stored.plays().rows.size(), exampleProject().plays().rows.size() + 2);
    }

private:
    Scratch m_scratch;
    QString m_project = m_scratch.path("tale.plotloom");
};

PLOTLOOM_TEST(ServeCommandTest)

} // namespace plotloom::test

#include "serve_command_test.moc"
