#include "model/mission/plays_table.h"
#include "tests/support/test.h"

namespace plotloom::test {
namespace {

QString read(const QByteArray& table, const QStringList& assignments)
{
    Progress progress;
    const auto plays = parseMapping(assignments).and_then([&](const PlaysMapping& mapping) {
        return readPlays({"t.csv", table}, progress, mapping);
    });
    return plays ? playsToCsv(plays->log) : plays.error().toText();
}

} // namespace

class PlaysMappingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void severalOutcomesBecomeMeasures()
    {
        QCOMPARE(read("uid,level,at,won,secs\nu1,forest,1970-01-01 00:01:00,WAHR,12.5\nu1,cave,1970-01-01 "
                      "00:02:00,loss,NA\n",
                      {"player=uid", "task=level", "time=at", "performance=won", "performance=secs"}),
                 "player,task,time,performance,measure\nu1,forest,60,1,won\nu1,forest,60,12.5,secs\nu1,cave,"
                 "120,0,won\n");
    }

    void withoutATimeRowsKeepTheirOrder()
    {
        QCOMPARE(read("player,task,time,score\na,x,99,1\na,y,5,0\n", {"time="}),
                 "player,task,time,performance\na,x,1,1\na,y,2,0\n");
    }

    void faultsAreNamed()
    {
        PLOTLOOM_VERIFY_CONTAINS(read("a,b\n1,2\n", {"who=a"}), "player, task, time");
        PLOTLOOM_VERIFY_CONTAINS(read("player,task,score\na,x,1\n", {"time=when", "level="}),
                                 "no column named when");
        PLOTLOOM_VERIFY_CONTAINS(read("player,task,time,score\na,x,1,draw\n", {}), "line 2");
    }

    void timestampsAreReadWhereTheyCannotBeMisread_data()
    {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("expected");
        for (const char* cell :
             {"2024-03-01T18:30:05Z", "2024-03-01 18:30:05 UTC", "2024-03-01 19:30:05 +01:00",
              "2024-03-01 19:30:05+01", "2024/03/01 18:30:05", "01.03.2024 18:30:05", "2024.03.01-18.30.05",
              "1709317805", "2024-03-01\u00a018:30:05\u00a0UTC"}) {
            QTest::newRow(cell) << QByteArray(cell) << ",1709317805,";
        }
        QTest::newRow("milliseconds") << QByteArray("2024.03.01-18.30.05:250") << ",1709317805.25,";
        QTest::newRow("a day") << QByteArray("01.03.2024") << ",1709251200,";
        QTest::newRow("ambiguous") << QByteArray("01/03/2024 18:30:05") << "line 2";
        QTest::newRow("no such day") << QByteArray("30.02.2024") << "line 2";
    }

    void timestampsAreReadWhereTheyCannotBeMisread()
    {
        QFETCH(QByteArray, cell);
        QFETCH(QString, expected);
        PLOTLOOM_VERIFY_CONTAINS(read("player,task,time,score\na,x," + cell + ",1\n", {}), expected);
    }

    void columnsAreGuessedFromTheirNames()
    {
        const PlaysMapping guess = guessMapping({"event_id", "userPseudoId", "time_taken", "event_timestamp",
                                                 "level", "difficulty", "isCorrect"});
        QCOMPARE(guess.columns.values().first(4),
                 QStringList({"userPseudoId", "level", "event_timestamp", "difficulty"}));
        QCOMPARE(guess.performances, QStringList("isCorrect"));
        QVERIFY(needsNoMapping({"Task", "userId", "time", "Score", "level"}));
        QVERIFY(!needsNoMapping({"task", "player", "time", "score", "seconds"}));
        QVERIFY(!needsNoMapping({"task", "player", "score"}));
    }

    void aSampleFindsTheHeaderAndEndsAtARow()
    {
        Progress progress;
        const TableSample sample = must(sampleTable(
            {"t", "Export, March;;\n\nwho;what;how\n" + QByteArray("a;\"x\ny\";0,5\n").repeated(500)}, {},
            progress));
        QCOMPARE(sample.header, QStringList({"who", "what", "how"}));
        QCOMPARE(sample.rows.last(), QStringList({"a", "x\ny", "0,5"}));
        QCOMPARE(sample.head.bytes.count("\"0,5\"\n"), sample.rows.size());
        QVERIFY(sample.head.bytes.endsWith("\"0,5\"\n") && sample.rows.size() < 500);
        QCOMPARE(errorCode(sampleTable({"t", "just\nwords\n"}, {}, progress)), "missing-column");
    }
};

PLOTLOOM_TEST(PlaysMappingTest)

} // namespace plotloom::test

#include "plays_mapping_test.moc"
