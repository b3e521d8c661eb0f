#include "model/core/table_reader.h"
#include "model/core/tables/cell_values.h"
#include "tests/support/fixtures.h"

#include <QStringEncoder>

namespace plotloom::test {
namespace {

/// Each row as "player=rating".
Result<QStringList> readRows(const StreamedFile& file)
{
    auto table = TableReader::open(file, {playerColumn(), {{"rating", "score"}}});
    if (!table) {
        return failure(table);
    }
    QStringList rows;
    Progress progress;
    return table
        ->forEachRow(progress, [&] { rows += table->requiredText(0) + '=' + csvNumber(table->number(1)); })
        .map([&] { return rows; });
}

Result<QStringList> readRows(const QByteArray& bytes)
{
    return readRows(StreamedFile("t.csv", bytes));
}

/// A little over a mebibyte, past which files stay on the disk. Its last row starts at `offset`.
QByteArray largeTable(qsizetype offset, const QByteArray& lastRow)
{
    QByteArray bytes = "player,rating\n" + (QByteArray(997, 'a') + ",1\n").repeated(1000);
    return bytes + QByteArray(offset - bytes.size() - 3, 'b') + ",2\n" + lastRow;
}

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding, bool withMark)
{
    return QStringEncoder(encoding,
                          withMark ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)
        .encode(text);
}

} // namespace

class TableReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLargeFileIsReadFromTheDiskWhereverItsPiecesEnd()
    {
        const Scratch scratch;
        const auto lastRowOf = [&](const QByteArray& bytes) {
            const QStringList rows =
                must(openTableFile(scratch.write("t.csv", bytes)).and_then([](const StreamedFile& file) {
                    return readRows(file);
                }));
            return QString("%1: %2").arg(rows.size()).arg(rows.last());
        };
        for (qsizetype offset = (1 << 20) - 4; offset <= 1 << 20; ++offset) {
            QCOMPARE(lastRowOf(largeTable(offset, "🐉é,3\n")), "1002: 🐉é=3");
        }
        QCOMPARE(lastRowOf(largeTable((1 << 20) + 9, "Zo\xE9,3\n")), "1002: Zoé=3");
    }

    void doubleColonsMayBeQuotedOrLieAcrossTwoPieces()
    {
        QCOMPARE(must(readRows("player::rating\n\"a::b\"::2\nc:d::3")), QStringList({"a::b=2", "c:d=3"}));
        for (qsizetype length = (1 << 16) - 24; length < (1 << 16) - 16; ++length) {
            const QByteArray name(length, 'a');
            QCOMPARE(must(readRows("player::rating::at\n" + name + "::2::x\n")), QStringList(name + "=2"));
        }
    }

    void decimalsReadAsTheNearestDouble()
    {
        Random random(1);
        for (int trial = 0; trial < 20'000; ++trial) {
            const QString cell =
                QString::number(random.uniform(0, std::pow(10, random.below(12))), 'f', random.below(12));
            QVERIFY2(numberIn(cell).first == cell.toDouble(), qPrintable(cell));
        }
    }

    void aFileThatChangesWhileItIsReadIsRefused()
    {
        const Scratch scratch;
        const QString path = scratch.write("t.csv", largeTable(1 << 20, "c,3\n"));
        const StreamedFile file = must(openTableFile(path));
        QVERIFY(QFile::resize(path, 500'014));
        QCOMPARE(errorCode(readRows(file)), "changed-file");
    }

    void readsFilesAsPeopleSaveThem_data()
    {
        const QString clean = "player,rating\nZoé,3.5\n007,1\n";
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("mark") << encoded(clean, QStringConverter::Utf8, true);
        QTest::newRow("utf-16") << encoded(clean, QStringConverter::Utf16LE, true);
        QTest::newRow("utf-16 without a mark") << encoded(clean, QStringConverter::Utf16BE, false);
        QTest::newRow("windows") << QString(clean).replace("\n", "\r\n").toLatin1();
        QTest::newRow("old mac") << clean.toUtf8().replace('\n', '\r');
        QTest::newRow("semicolons") << QByteArray("sep=;\nplayer;rating\nZoé;3,5\n007;1");
        QTest::newRow("tabs") << clean.toUtf8().replace(',', '\t');
        QTest::newRow("double colons") << QByteArray("player::rating::at\nZoé::3.5::12:30\n007::1::\n");
        QTest::newRow("stated colons") << QByteArray("sep=::\nplayer::rating\nZoé::3.5\n007::1\n");
        QTest::newRow("double colons in a cell")
            << QByteArray("player,rating,a::b::c\nZoé,3.5,a::b::c\n007,1,::\n");
        QTest::newRow("title and blanks")
            << QByteArray("Ratings, by player\n,,\nplayer,rating,\n\nZoé,3.5,\n007,1,\n,,\n");
        QTest::newRow("order, case, names")
            << QByteArray("SCORE, note, User_ID\n\"3,5\", a, Zoé\n1.0, b, 007\n");
        QTest::newRow("joined files") << QByteArray("player,rating\nZoé,3.5\nplayer,rating\n007,1\n");
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(must(readRows(bytes)), QStringList({"Zoé=3.5", "007=1"}));
    }

    void faultsNameTheirPlace_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("said");
        QTest::newRow("word") << QByteArray("player,rating\na,1\nb,good\n") << "line 3: the rating is “good”";
        QTest::newRow("infinite") << QByteArray("player,rating\na,inf\n") << "line 2";
        QTest::newRow("huge") << QByteArray("player,rating\na,1e101\n") << "between -1e+100 and 1e+100";
        QTest::newRow("late header") << QByteArray("A title\n").repeated(130) + "player,rating\na,1\n"
                                     << "among the first 130 rows";
        QTest::newRow("ambiguous") << QByteArray("player,rating\na,\"1,234\"\n") << "decimals or thousands";
        QTest::newRow("bare decimal comma")
            << QByteArray("player,rating\na,3,5\n") << "more cells than the header";
        QTest::newRow("open quote") << QByteArray("player,rating\n\"a,1\nb,2\n")
                                    << "line 2: a quotation mark";
        QTest::newRow("no player") << QByteArray("player,rating\n,1\n") << "the player is missing";
        QTest::newRow("no column") << QByteArray("player,stars\na,1\n") << "no column named rating";
        QTest::newRow("twin columns")
            << QByteArray("player,rating,Rating\na,1,2\n") << "More than one column";
        QTest::newRow("no rows") << QByteArray("player,rating\n") << "no rows";
        QTest::newRow("spreadsheet") << QByteArray("PK\x03\x04 sheet") << "truncated or damaged";
    }

    void faultsNameTheirPlace()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, said);
        const auto rows = readRows(bytes);
        QVERIFY(!rows);
        PLOTLOOM_VERIFY_CONTAINS(rows.error().toText(), said);
        QVERIFY(rows.error().place.startsWith("t.csv"));
        QVERIFY(!rows.error().remedy.isEmpty());
    }

    void datesAreSecondsInUniversalTime()
    {
        auto table = must(TableReader::open(
            {"t", "time\n1970-01-02\n1970-01-01 00:01:00\n1970-01-01T02:00:00+01:00\n12\n"}, {{{"time"}}}));
        QList<double> times;
        Progress progress;
        must(table.forEachRow(progress, [&] { times += table.time(0); }));
        QCOMPARE(times, QList<double>({86400, 60, 3600, 12}));
    }

    void aFilePastTheLimitIsRefused()
    {
        const Scratch scratch;
        const QString path = scratch.write("big", QByteArray(101, 'x'));
        QCOMPARE(errorCode(readSourceFile(path, 100)), "too-large");
        QCOMPARE(must(readSourceFile(path, 101)).bytes.size(), 101);
    }
};

PLOTLOOM_TEST(TableReaderTest)

} // namespace plotloom::test

#include "table_reader_test.moc"
