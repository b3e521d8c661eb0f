#include "model/core/table_reader.h"
#include "model/core/tables/cell_values.h"
#include "tests/support/fixtures.h"
#include "tests/support/workbook_files.h"

#include <QtEndian>

namespace plotloom::test {
namespace {

/// Each row as "player=time", or the failure as "code: text".
QString timesIn(const QByteArray& bytes, TableOptions options = {})
{
    Progress progress;
    options.canAsk = true;
    QStringList rows;
    const auto read =
        TableReader::open({"t", bytes}, {{playerColumn(), {{"time", "turn", "date"}}}}, options, progress)
            .and_then([&](TableReader table) {
                return table.forEachRow(progress, [&] {
                    const QString row = table.requiredText(0) + '=' + csvNumber(table.time(1));
                    rows += table.isRejected() ? QStringList() : QStringList(row);
                });
            });
    return read ? rows.join(' ') : read.error().code + ": " + read.error().toText();
}

QByteArray spreadsheetWorkbook()
{
    return workbookOf(
        {{"Notes", sheetRowsOf({{"Read me"}})},
         {"Data", "<row r='2'><c r='B2' t='s'><v>0</v></c><c r='D2' t='s'><v>1</v></c></row>"
                  "<row r='3'><c r='B3' s='2'><v>7</v></c><c r='D3' s='1'><f>A1+1</f><v>25570.5</v></c></row>"
                  "<row r='9'><c r='B9' t='s'><v>2</v></c><c r='D9'><v>1.1000000000000001</v></c><c "
                  "r='H9'><v>1</v></c></row>"}},
        {{"xl/sharedStrings.xml",
          "<sst><si><t>Player</t></si><si><t>time</t></si>"
          "<si><r><t>A&amp;</t></r><r><t>_x0042_</t></r><rPh><t>no</t></rPh></si></sst>"},
         {"xl/styles.xml",
          "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='000'/></numFmts>"
          "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
          "<cellXfs><xf numFmtId='0'/><xf numFmtId='22'/><xf numFmtId='164'/></cellXfs></styleSheet>"}});
}

} // namespace

class TableFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workbooksGiveWhatTheirCellsShow() { QCOMPARE(timesIn(spreadsheetWorkbook()), "007=129600 A&B=1.1"); }

    void severalFittingSheetsAreAQuestion()
    {
        const QByteArray file = workbookOf({{"Ann's week", sheetRowsOf({{"player", "time"}, {"a", "1"}})},
                                            {"Two", sheetRowsOf({{"player", "time"}, {"b", "2"}})}});
        Progress progress;
        Diagnostic doubt =
            TableReader::open({"t", file}, {{playerColumn()}}, {.canAsk = true}, progress).error();
        PLOTLOOM_VERIFY_CONTAINS(doubt.toText(), "--sheet 'Ann'\\''s week'  #");
        QCOMPARE(timesIn(file, {.sheet = takeAnswers(doubt).first().value}), "a=1");
        QVERIFY(!doubt.toText().contains("option"));
        PLOTLOOM_VERIFY_CONTAINS(timesIn(file, {.sheet = "Three"}), "Ann's week, Two");
    }

    void faultyWorkbooksAreRefused()
    {
        const QByteArray rows = sheetRowsOf({{"player", "time"}, {"a", "1"}});
        const auto withSheet = [&](const QByteArray& xml) {
            return timesIn(workbookOf({{"S", {}}}, {{"xl/worksheets/r0.xml", xml}}));
        };
        QCOMPARE(withSheet("<w>" + rows + "</w>"), "a=1");
        QVERIFY(withSheet("<!DOCTYPE w [<!ENTITY e 'x'>]><w>" + rows + "</w>").startsWith("damaged-file"));
        QVERIFY(withSheet("<w>" + rows).startsWith("damaged-file"));
        QVERIFY(withSheet(QByteArray("<w>").repeated(100) + rows + QByteArray("</w>").repeated(100))
                    .contains("limit of 64 elements"));
        QVERIFY(
            timesIn(workbookOf({{"S", rows}}, {{"xl/sharedStrings.xml", "<sst uniqueCount='10000001'/>"}}))
                .startsWith("too-large"));
        QVERIFY(
            timesIn(workbookOf({{"S", rows}}).replace("<v>1</v>", "<v>2</v>")).startsWith("damaged-file"));
        QVERIFY(timesIn(zipOf({{"word/document.xml", "<d/>"}})).startsWith("wrong-kind"));

        QByteArray huge = workbookOf({{"S", rows}});
        constexpr qsizetype sizeInDirectory = 24;
        qToLittleEndian<quint32>(2'000'000'000,
                                 huge.data() + huge.lastIndexOf("PK\x01\x02") + sizeInDirectory);
        QVERIFY(timesIn(huge).startsWith("too-large"));
    }

    void jsonLinesKeepIdsAndLateKeys()
    {
        const QByteArray first = "{\"user\": {\"id\": 9007199254740993}, \"time\": 1.125}\r\n\n";
        QCOMPARE(timesIn(first + "{\"time\": \"2\", \"user\": {\"id\": \"007\"}, \"more\": null}"),
                 "9007199254740993=1.125 007=2");
        PLOTLOOM_VERIFY_CONTAINS(timesIn(first + "{\"time\": 2, \"us"),
                                 "line 3: it is not a whole JSON object");
        QCOMPARE(
            timesIn(QByteArray("{\"player\": \"a\"}\n").repeated(500) + "{\"player\": \"b\", \"time\": 3}",
                    {.skipsBadRows = true}),
            "b=3");
        PLOTLOOM_VERIFY_CONTAINS(timesIn("[{\"player\": 1}]"), "JSON Lines");
    }

    void numbersAndDatesHaveManySpellings()
    {
        for (const QString& cell : QStringList{"1234.5", "1234,5", "1,234.5", "1.234,5", "1 234,5", "1'234.5",
                                               "+1.2345E3", "123450 %"}) {
            const CellMeaning meaning = numberIn(cell);
            QVERIFY2(meaning.first.value_or(meaning.second.value_or(0)) == 1234.5 && !meaning.isAmbiguous(),
                     qPrintable(cell));
        }
        for (const QString& cell : QStringList{"1,2,3", "1 2", "4/5", "1e999", "nan", "0x10", "3.5.", "%"}) {
            QVERIFY2(!numberIn(cell).isValid(), qPrintable(cell));
        }
        for (const QString& cell :
             QStringList{"2024-3-13 18:30", "13/3/2024 18:30", "3/13/24, 6:30:00 PM", "13-Mar-24 18:30",
                         "March 13th, 2024 at 6:30 pm", "Wed, 13 Mar 2024 13:30:00 -0500", "20240313T183000Z",
                         "13. 3. 2024 18.30", "2024-03-14T00:00:00.000+05:30", "Wed Mar 13 18:30:00 2024",
                         "Wed Mar 13 19:30:00 CET 2024", "2024/03/13 2:30:00 PM EDT", "13. März 2024 18:30",
                         "Wed Mar 13 2024 19:30:00 GMT+0100 (Central European Standard Time)"}) {
            const CellMeaning meaning = dateIn(cell);
            QVERIFY2(meaning.first.value_or(meaning.second.value_or(0)) == 1'710'354'600, qPrintable(cell));
        }
        for (const QString& cell :
             QStringList{"13/13/2024", "24-03-13", "2024-03-13 25:00", "2024-03-13 18:30 IST", "soon"}) {
            QVERIFY2(!dateIn(cell).isValid(), qPrintable(cell));
        }
    }

    void aColumnSettlesItsOwnDoubtsOrElseTheUserDoes()
    {
        const QByteArray dates = "player,time\na,02/01/1970\n";
        PLOTLOOM_VERIFY_CONTAINS(timesIn(dates), "--dates mdy");
        QCOMPARE(timesIn(dates, {.isDayFirst = true}), "a=86400");
        QCOMPARE(timesIn(dates + "b,01/13/1970\n"), "a=2678400 b=1036800");
        QVERIFY(timesIn(dates + "b,01/13/1970\nc,13/01/1970\n").startsWith("ambiguous-date"));

        QCOMPARE(timesIn("player\ttime\na\t1,250\nb\t0,5\n"), "a=1.25 b=0.5");
        QCOMPARE(timesIn("player,time\na,1.250\n"), "a=1.25");
        PLOTLOOM_VERIFY_CONTAINS(timesIn("player;time\na;1.250\nb;0,5\n"), "--decimal comma");
        QCOMPARE(timesIn("player;time\na;1.250\nb;0,5\n", {.isDecimalPoint = false}), "a=1250 b=0.5");

        PLOTLOOM_VERIFY_CONTAINS(timesIn("player,date,turn\na,1,2\n"), "--column time=turn");
        QCOMPARE(timesIn("player,date,turn\na,1,2\n", {.columns = {{"time", "turn"}}}), "a=2");
        QCOMPARE(timesIn("5,a\n6,b\n", {.columns = {{"time", "1"}, {"player", "2"}}}), "a=5 b=6");
        QCOMPARE(timesIn("player,time\n\xA3ukasz,1\n", {.encoding = "windows-1250"}), "Łukasz=1");
    }

    void yearsOfTwoDigitsMayComeFirst()
    {
        const QByteArray logged = "player,time\na,24/03/30\nb,24/03/31\nc,24/04/01\n";
        PLOTLOOM_VERIFY_CONTAINS(timesIn(logged), "--dates ymd");
        PLOTLOOM_VERIFY_CONTAINS(timesIn("player,time\na,24-03-30\n"), "--dates ymd");
        PLOTLOOM_VERIFY_CONTAINS(timesIn("player,time\na,24/03/30\na,24/04/01\na,25/01/01\n"), "--dates ymd");
        QCOMPARE(timesIn(logged, {.isDayFirst = false, .isYearFirst = true}),
                 timesIn("player,time\na,2024-03-30\nb,2024-03-31\nc,2024-04-01\n"));
        QCOMPARE(timesIn("player,time\na,30/03/24\nb,31/03/24\n"),
                 timesIn("player,time\na,2024-03-30\nb,2024-03-31\n"));
    }

    void idsStayAsTheyAreShown()
    {
        QCOMPARE(timesIn("player,time\n\"Heroes\" live,1\n"), "\"Heroes\" live=1");
        QCOMPARE(
            timesIn("{\"note\": \"a 12345678901234567890\", \"player\": 12345678901234567890, \"time\": 1}"),
            "12345678901234567890=1");
        const QByteArray rows =
            sheetRowsOf({{"player", "time"}}) + "<row><c s='1'><v>7</v></c><c><v>1</v></c></row>";
        QCOMPARE(timesIn(workbookOf(
                     {{"Data", rows}},
                     {{"xl/styles.xml", "<styleSheet><numFmt numFmtId='164' formatCode='\"P\"000'/>"
                                        "<cellXfs><xf/><xf numFmtId='164'/></cellXfs></styleSheet>"}})),
                 "P007=1");
    }

    void aFewWindowsBytesDoNotSpoilAFileOfUtf8()
    {
        QCOMPARE(timesIn("player,time\nZoë,1\nZo\xEB,2\nZo\xEB,3\n"), "Zoë=1 Zoë=2 Zoë=3");
        // Wherever they fall among the pieces in which a file is read.
        for (const qsizetype rows : {2, 9'361, 9'362, 149'797}) {
            QCOMPARE(
                timesIn("player,time\n" + QByteArray("José,1\n").repeated(rows) + "Jos\xE9,1").split(' '),
                QStringList(rows + 1, "José=1"));
        }
    }

    void rowsAboveTheHeaderAreNotTakenForTitles()
    {
        const QByteArray sorted = "anna,3\nben,4\nplayer,time\nzoe,2\n";
        PLOTLOOM_VERIFY_CONTAINS(timesIn(sorted), "line 2: it looks like data, but stands above the header");
        QCOMPARE(timesIn(sorted, {.skipsBadRows = true}), "zoe=2");
        QCOMPARE(timesIn("March,2024\n\nplayer,time\nzoe,2\n"), "zoe=2");
        QCOMPARE(timesIn("Saved,31/03/2024\nplayer,time\nzoe,2\n"), "zoe=2");
        QCOMPARE(timesIn("Study 2,spring\n,2024\n# seed,4\nplayer,time\nzoe,2\n"), "zoe=2");
    }

    void aSecondHeaderMayNotMoveTheColumns()
    {
        QCOMPARE(timesIn("player,time\n1,10\nPlayer,Time\n2,20\n"), "1=10 2=20");
        PLOTLOOM_VERIFY_CONTAINS(timesIn("player,time\n1,10\nturn,user\n20,2\n", {.skipsBadRows = true}),
                                 "second-header: t:3");
    }

    void rowNumbersNeedNoHeading()
    {
        QCOMPARE(timesIn("\"player\" \"time\"\n\"1\" \"a\" 5\n\"2\" \"b\" 6\n"), "a=5 b=6");
    }

    void aStrayQuotationMarkCostsOnlyItsRow()
    {
        QCOMPARE(timesIn("player,time\n\"a,1\nb,2\n\"c\",3\n\"d,4\ne,5", {.skipsBadRows = true}),
                 "b=2 c=3 e=5");
    }

    void recordsSurviveBeingCutIntoPieces()
    {
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            QString text;
            while (text.size() < 40) {
                text += random.pick(QStringList{"a", "b", ",", "\n", "\"", " "});
            }
            CsvScanner whole(text, ',');
            CsvScanner pieces({}, ',', [&, done = 0]() mutable {
                const int start = std::exchange(done, done + 1 + random.below(4));
                return text.mid(start, done - start);
            });
            while (whole.next()) {
                QVERIFY2(pieces.next() && pieces.cells() == whole.cells() && pieces.line() == whole.line(),
                         qPrintable(text));
            }
            QVERIFY(!pieces.next());
        }
        // Rows of seven bytes put the end of a piece at each place within one.
        const QString rows = timesIn("player,time\r\n" + QByteArray("éa,1\r\n").repeated(70'000) + "b,x");
        PLOTLOOM_VERIFY_CONTAINS(rows, "1 row");
        PLOTLOOM_VERIFY_CONTAINS(rows, "line 70002");
    }

    void overlongInputIsRefused()
    {
        QVERIFY(timesIn("player,time\n" + QByteArray(3'000'000, 'a')).startsWith("too-large"));
        QVERIFY(timesIn("{\"player\": \"" + QByteArray(3'000'000, 'a')).startsWith("too-large"));
        QVERIFY(timesIn("player,time" + QByteArray(mostTableRows + 1, '\n')).startsWith("too-large"));
    }
};

PLOTLOOM_TEST(TableFormatsTest)

} // namespace plotloom::test

#include "table_formats_test.moc"
