#include "model/project/file/migrations.h"
#include "model/project/file/project_file.h"
#include "tests/views/author.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QThread>

#include <SQLiteCpp/Database.h>

#include <cstdio>

namespace plotloom::test {
namespace {

constexpr int migrationSteps = 3;
constexpr int rowsToImport = 40'000;

/// Of each of the four kinds of work.
int killsEach()
{
    return std::max(qEnvironmentVariableIntValue("PLOTLOOM_KILLS") / 4, 3);
}

QChar keyNumber(qsizetype number)
{
    return QChar('a' + int(number % 23));
}

/// Each marks every passage.
QList<Migration> markingSteps()
{
    const Migration mark = [](SQLite::Database& database) {
        database.exec("UPDATE passages SET chapter = chapter || '+'");
    };
    return QList<Migration>(migrationSteps, mark);
}

QString answerOf(const QString& path, const char* sql)
{
    return QString::fromStdString(
        SQLite::Database(path.toStdString(), SQLite::OPEN_READWRITE).execAndGet(sql).getString());
}

/// Runs programs on fresh copies of a project and kills them.
class Killer {
public:
    explicit Killer(const Project& project) { must(createProjectFile(m_scratch.path("start"), project)); }

    const Scratch& scratch() const { return m_scratch; }
    QString path() const { return m_scratch.path("p.plotloom"); }
    int inMidWrite() const { return m_inMidWrite; }

    void start(QProcess& process, const QString& program, const QStringList& arguments) const
    {
        for (const QString& name : m_scratch.fileNames().filter("p.")) {
            QFile::remove(m_scratch.path(name));
        }
        QFile::copy(m_scratch.path("start"), path());
        qputenv("PLOTLOOM_VICTIM", QFile::encodeName(path()));
        process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
        process.waitForStarted();
    }

    void kill(QProcess& process)
    {
        process.kill();
        process.waitForFinished();
        m_inMidWrite += QFileInfo::exists(path() + "-journal") ? 1 : 0;
    }

    /// The first run goes to its end and sets the pace. Of the others, every second one is aimed at the
    /// write, which is a small share of a run. Says whether the program had reported success.
    bool runAndKill(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        start(process, program, arguments);
        QElapsedTimer clock;
        clock.start();
        if (m_runs++ == 0) {
            process.waitForFinished(-1);
            m_wholeRunMs = clock.elapsed();
        } else if (m_runs % 2 == 0) {
            while (!QFileInfo::exists(path() + "-journal") && !process.waitForFinished(0)) {
                QThread::usleep(100);
            }
            QThread::usleep(m_random.below(4000));
        } else {
            process.waitForFinished(int(m_random.uniform() * double(m_wholeRunMs)));
        }
        kill(process);
        return process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    }

private:
    Scratch m_scratch;
    Random m_random{1};
    int m_runs = 0;
    int m_inMidWrite = 0;
    qint64 m_wholeRunMs = 0;
};

QByteArray manyRatings()
{
    QByteArray csv = "player,item,rating\n";
    for (int row = 0; row < rowsToImport; ++row) {
        csv += QString("p%1,i%2,%3\n").arg(row / 50).arg(row % 97).arg(1 + row % 5).toUtf8();
    }
    return csv;
}

} // namespace

/// What KillTest starts and kills. It is no test of its own.
class Victim : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Prints a # for each key.
    void typing()
    {
        Author author;
        author.window().openProject(qEnvironmentVariable("PLOTLOOM_VICTIM"));
        author.settle();
        author.select("a");
        author.clickText("passageText");
        const QDeadlineTimer orphaned(60'000);
        for (qsizetype key = 0; !orphaned.hasExpired(); ++key) {
            QTest::keyClicks(QApplication::focusWidget(), keyNumber(key));
            std::fputc('#', stdout);
            std::fflush(stdout);
            QTest::qWait(5);
        }
    }

    void migrating() { must(migrate(qEnvironmentVariable("PLOTLOOM_VICTIM"), markingSteps())); }
};

const bool isVictimRegistered = registerTest("Victim", []() -> QObject* { return new Victim; });

class KillTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whileTyping()
    {
        Book book = sketchBook({"a >"});
        book.passages[0].text.clear();
        book.passages[0].position = QPointF();
        Killer killer({{book}});
        const auto storedText = [&] {
            return must(readProjectFile(killer.path())).books[0].passages[0].text;
        };
        Random random(2);
        qsizetype mostLost = 0;
        for (int kill = 0; kill < killsEach(); ++kill) {
            QProcess studio;
            killer.start(studio, "plotloom-studio-tests", {"Victim", "typing"});
            QTRY_VERIFY_WITH_TIMEOUT(!storedText().isEmpty(), 60'000);
            QTest::qWait(random.below(300));
            const QString seen = storedText();
            QThread::usleep(random.below(20'000));
            killer.kill(studio);

            const QString kept = storedText();
            QVERIFY(kept.startsWith(seen));
            for (qsizetype key = 0; key < kept.size(); ++key) {
                QCOMPARE(kept[key], keyNumber(key));
            }
            QCOMPARE(answerOf(killer.path(), "PRAGMA integrity_check"), "ok");
            mostLost = std::max(mostLost, studio.readAllStandardOutput().count('#') - kept.size());
        }
        qInfo("%d kills, %d in mid-write; at most %d keys lost", killsEach(), killer.inMidWrite(),
              int(mostLost));
    }

    void whileImportingOrTraining_data()
    {
        QTest::addColumn<bool>("isImport");
        QTest::newRow("importing") << true;
        QTest::newRow("training") << false;
    }

    void whileImportingOrTraining()
    {
        QFETCH(bool, isImport);
        const Project& before = exampleProject();
        Killer killer(before);
        const QStringList command = isImport
                                        ? QStringList{"ratings", "import", killer.path(),
                                                      killer.scratch().write("rows.csv", manyRatings())}
                                        : QStringList{"train", killer.path(), "stories", "--backend", "nmf"};
        // All that a run gives but its new id.
        const auto gainOf = [](const Project& project) {
            return std::tuple(project.ratings(), project.models.size(), project.models.last().state,
                              project.books);
        };
        QVERIFY(killer.runAndKill("plotloom", command));
        const auto whole = gainOf(must(readProjectFile(killer.path())));
        QVERIFY(whole != gainOf(before));
        for (int kill = 0; kill < killsEach(); ++kill) {
            const bool isAcknowledged = killer.runAndKill("plotloom", command);
            const Project after = must(readProjectFile(killer.path()));
            QVERIFY(gainOf(after) == whole || (after == before && !isAcknowledged));
            QCOMPARE(answerOf(killer.path(), "PRAGMA integrity_check"), "ok");
        }
        qInfo("%d kills, %d in mid-write", killsEach(), killer.inMidWrite());
    }

    void whileMigrating()
    {
        const Project& before = exampleProject();
        Killer killer(before);
        const QStringList command{"Victim", "migrating"};
        const auto marks = [&] {
            return answerOf(
                killer.path(),
                "SELECT group_concat(DISTINCT length(chapter) - length(rtrim(chapter, '+'))) FROM passages");
        };
        QVERIFY(killer.runAndKill("plotloom-studio-tests", command));
        for (int kill = 0; kill < killsEach(); ++kill) {
            killer.runAndKill("plotloom-studio-tests", command);
            const int format = answerOf(killer.path(), "PRAGMA user_version").toInt();
            QCOMPARE(marks(), QString::number(format - 1));
            QVERIFY(must(readProjectFile(format == 1 ? killer.path()
                                                     : migrationBackupOf(killer.path(), 1))) == before);
            must(migrate(killer.path(), markingSteps()));
            QCOMPARE(marks(), QString::number(migrationSteps));
        }
        qInfo("%d kills, %d in mid-write", killsEach(), killer.inMidWrite());
    }
};

PLOTLOOM_TEST(KillTest)

} // namespace plotloom::test

#include "kill_test.moc"
