#include "tests/support/user_settings.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

namespace plotloom::test {

/// What `cmake --install` leaves, used as someone without the sources would use it.
class InstallationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY(run("cmake", {"--install", QCoreApplication::applicationDirPath() + "/..", "--prefix",
                              m_scratch.path("first")}));
        QVERIFY(QDir().rename(m_scratch.path("first"), m_scratch.path("prefix")));
        QVERIFY(plotloom({"new", project(), "--domain", "spell-battles"}));
        QByteArray plays = "player,task,time,performance\n";
        for (int turn = 0; turn < 60; ++turn) {
            plays += QString("p%1,%2,%3,%4\n")
                         .arg(turn % 6)
                         .arg(turn % 5 ? "fire" : "ice")
                         .arg(turn)
                         .arg(turn % 3)
                         .toUtf8();
        }
        QVERIFY(plotloom({"plays", "import", project(), m_scratch.write("plays.csv", plays)}));
    }

    void theNativeExampleIsBuiltLoadedAndVerified()
    {
        const UserSettings user;
        const QString build = m_scratch.path("example");
        QVERIFY(run("cmake", {"-S", installed("share/plotloom/backends/native"), "-B", build, "-G", "Ninja",
                              "-DCMAKE_PREFIX_PATH=" + installed()}));
        QVERIFY(run("cmake", {"--build", build}));
        QVERIFY(!contentsOfFile(build + "/build.ninja").contains(sourceFolder().toUtf8()));

        // A project's folder is no place for plugins.
        const QByteArray plugin = contentsOfFile(build + "/running-mean.so");
        m_scratch.write("running-mean.so", plugin);
        m_scratch.write("plugins/running-mean.so", plugin);
        QVERIFY(plotloom({"train", project(), "skills", "--backend", "running-mean"}, 2));

        user.folder().write("plugins/running-mean.so", plugin);
        QVERIFY(plotloom({"backends", "verify", "running-mean"}));
        PLOTLOOM_VERIFY_CONTAINS(m_output, "All 8 checks passed");
        QVERIFY(plotloom({"train", project(), "skills", "--backend", "running-mean", "--set", "caution=10"}));
        QVERIFY(plotloom(
            {"predict", project(), "skills", m_scratch.write("q.csv", "player,task,time\np2,ice,99\n")}));
        PLOTLOOM_VERIFY_CONTAINS(m_output, "p2,ice,99,1.5");
    }

    void theMovedStudioFindsItsPlugins()
    {
        QVERIFY(run(installed("bin/plotloom-studio"),
                    {project(), "--view", "plugins", "--screenshot", m_scratch.path("moved.png")}));
        QVERIFY(QFile::exists(m_scratch.path("moved.png")));
        QVERIFY(QFile::exists(installed("share/plotloom/manual/docs/pictures/reader.png")));
    }

    void theDesktopEntryAndManualPagesAreWellFormed()
    {
        if (QStandardPaths::findExecutable("desktop-file-validate").isEmpty() ||
            QStandardPaths::findExecutable("man").isEmpty()) {
            QSKIP("desktop-file-utils or man is not installed");
        }
        QVERIFY(run("desktop-file-validate", {installed("share/applications/plotloom-studio.desktop")}));
        QCOMPARE(m_output, "");
        for (const QString page : {"plotloom-studio.1", "plotloom.1"}) {
            QVERIFY(run("man", {"--warnings", "-Eutf8", "-l", installed("share/man/man1/" + page)}));
            QVERIFY2(!m_errors.contains("warning"), m_errors);
        }
        PLOTLOOM_VERIFY_CONTAINS(m_output, "ratings import PROJECT FILE");
        PLOTLOOM_VERIFY_CONTAINS(m_output, "--objective ending | mean");
    }

    void theShellCompletesCommandsFlagsAndValues_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArray>("offers");
        QTest::newRow("command") << "tra" << QByteArray("train");
        QTest::newRow("in a group") << "ratings imp" << QByteArray("import");
        QTest::newRow("a file") << "train ''" << QByteArray("");
        QTest::newRow("an argument") << "train --seed 3 p.plotloom s" << QByteArray("stories skills");
        QTest::newRow("after a setting") << "train p --set rank = 3 sk" << QByteArray("skills");
        QTest::newRow("flag") << "train p stories --back" << QByteArray("--backend");
        QTest::newRow("value") << "story p --objective ''" << QByteArray("ending mean");
    }

    void theShellCompletesCommandsFlagsAndValues()
    {
        QFETCH(const QString, typed);
        const QString script = R"(. "$0"; COMP_WORDS=(plotloom %1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                                  _plotloom; echo "${COMPREPLY[*]}")";
        QVERIFY(
            run("bash", {"-c", script.arg(typed), installed("share/bash-completion/completions/plotloom")}));
        QCOMPARE(m_errors, "");
        QTEST(m_output.trimmed(), "offers");
    }

    void installedHeadersIncludeOnlyEachOther()
    {
        int includes = 0;
        for (QDirIterator headers(installed("include"), QDir::Files, QDirIterator::Subdirectories);
             headers.hasNext();) {
            for (const QByteArray& line : contentsOfFile(headers.next()).split('\n')) {
                if (line.startsWith("#include \"")) {
                    QVERIFY2(QFile::exists(installed("include/plotloom/" + line.split('"').at(1))), line);
                    ++includes;
                }
            }
        }
        QVERIFY(includes > 10);
    }

    void aPythonModelIsAddedUsedAndRemoved()
    {
        const UserSettings user;
        m_scratch.write("mine.py",
                        contentsOfFile(installed("share/plotloom/backends/python/skill_example.py")));
        QVERIFY(plotloom({"backends", "add", "--id", "mine", "--", "python3", "-u", "mine.py"}));
        QVERIFY(plotloom({"backends", "--json"}));
        const QJsonValue listed = QJsonDocument::fromJson(m_output).array().last();
        QCOMPARE(listed["id"].toString(), "mine");
        QCOMPARE(listed["command"][2].toString(), m_scratch.path("mine.py"));
        QVERIFY(plotloom({"train", project(), "skills", "--backend", "mine", "--set", "rate=0.5"}));
        const QStringList mission{"mission",
                                  project(),
                                  "--player",
                                  "p1",
                                  "--json",
                                  "--curve",
                                  m_scratch.write("curve.csv", "position,performance\n0,1\n1,1\n")};
        QVERIFY(plotloom(mission));
        PLOTLOOM_VERIFY_CONTAINS(m_output, "\"challenge\"");

        QVERIFY(plotloom({"backends", "remove", "mine"}));
        QVERIFY(plotloom({"backends", "remove", "mine"}, 2));
        QVERIFY(plotloom(mission, 1));
        PLOTLOOM_VERIFY_CONTAINS(m_errors, "needs the backend “mine”");
    }

    void aFailedCheckIsExitStatusOne()
    {
        const UserSettings user;
        user.addUnruly("exit", "never");
        QVERIFY(plotloom({"backends", "verify", "unruly", "--json"}, 1));
        const QJsonValue foldIn = QJsonDocument::fromJson(m_output)[3];
        QCOMPARE(foldIn["check"].toString(), "fold-in");
        QCOMPARE(foldIn["passed"], QJsonValue(false));
        QVERIFY(plotloom({"backends", "verify", "nothing"}, 2));
    }

    void killingPlotloomLeavesNoProgramBehind()
    {
        const UserSettings user;
        user.addUnruly("hang", "train");
        QProcess training;
        training.start(installed("bin/plotloom"), {"train", project(), "skills", "--backend", "unruly"});
        QTRY_COMPARE_WITH_TIMEOUT(user.unrulyProcesses(), 2, 60'000);
        training.kill();
        QVERIFY(training.waitForFinished());
        QTRY_COMPARE(user.unrulyProcesses(), 0);
    }

private:
    QString installed(const QString& path = {}) const { return m_scratch.path("prefix/" + path); }
    QString project() const { return m_scratch.path("p.plotloom"); }

    bool run(const QString& program, const QStringList& arguments, int expectedStatus = 0)
    {
        QProcess process;
        process.setWorkingDirectory(m_scratch.path({}));
        process.start(program, arguments);
        const bool isExpected = process.waitForFinished(-1) && process.exitCode() == expectedStatus;
        m_output = process.readAllStandardOutput();
        m_errors = process.readAllStandardError();
        if (!isExpected) {
            qWarning("%s%s", m_output.constData(), m_errors.constData());
        }
        return isExpected;
    }

    bool plotloom(const QStringList& arguments, int expectedStatus = 0)
    {
        return run(installed("bin/plotloom"), arguments, expectedStatus);
    }

    Scratch m_scratch;
    QByteArray m_output;
    QByteArray m_errors;
};

PLOTLOOM_TEST(InstallationTest)

} // namespace plotloom::test

#include "installation_test.moc"
