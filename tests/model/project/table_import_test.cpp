#include "model/drama/ratings_table.h"
#include "model/mission/plays_table.h"
#include "model/project/books/book_transfer.h"
#include "model/project/data/data_import.h"
#include "model/project/data/plays_import.h"
#include "model/project/example.h"
#include "tests/support/fixtures.h"
#include "tests/support/workbook_files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

namespace plotloom::test {
namespace {

using TableRows = QList<QStringList>;

struct Importer {
    /// Gives all that the user is told.
    QString add(const QByteArray& bytes, TableOptions options = {})
    {
        Progress progress;
        options.canAsk = true;
        const auto outcome = importAnyTable(project, scratch.write("table", bytes), progress, options);
        if (!outcome) {
            return outcome.error().code + ": " + outcome.error().toText();
        }
        outcome->edit.applyTo(project);
        QStringList said(outcome->summary);
        std::ranges::transform(outcome->warnings, std::back_inserter(said), &Diagnostic::toText);
        return said.join('\n');
    }

    QString ratings() const { return ratingsToCsv(project.ratings(), project.books).section('\n', 1); }

    QString contents() const
    {
        QString text = ratings() + playsToCsv(project.plays());
        for (const Curve& curve : project.curves) {
            for (const Curve::Key& key : curve.keys) {
                text += QString("%1 %2\n").arg(key.position).arg(key.performance);
            }
        }
        return text;
    }

    Project project;
    Scratch scratch;
};

QString savedText(const TableRows& rows, QChar separator)
{
    QString text;
    for (const QStringList& row : rows) {
        text += csvLine(row, separator);
    }
    return text;
}

QMap<QString, QByteArray> resavingsOf(const TableRows& rows)
{
    const QString plain = savedText(rows, ',');
    TableRows european = rows;
    TableRows mirrored = rows;
    QByteArray lines;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        QJsonObject object;
        for (qsizetype column = 0; column < rows[row].size(); ++column) {
            const QString& cell = rows[row][column];
            european[row][column].replace('.', cell.toDouble() != 0 ? ',' : '.');
            object[rows[0][column]] = cell.toDouble() != 0 ? QJsonValue(cell.toDouble()) : QJsonValue(cell);
        }
        std::ranges::reverse(mirrored[row]);
        lines += row > 0 ? QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n' : QByteArray();
    }
    mirrored[0] = mirrored[0]
                      .join('\n')
                      .toUpper()
                      .replace("PLAYER", "userId")
                      .replace("RATING", "Score (1-5)")
                      .split('\n');
    return {{"unicode text", QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
                                 savedText(rows, '\t').replace("\n", "\r\n"))},
            {"european", ("sep=;\n" + savedText(european, ';').remove('"')).toLatin1()},
            {"old mac", plain.toUtf8().replace('\n', '\r')},
            {"titles", ("Player data, by book\n\n" + QString(plain).replace("\n", ",,\n\n")).toUtf8()},
            {"other names", savedText(mirrored, '|').toUtf8()},
            {"workbook", workbookOf({{"Sheet1", sheetRowsOf(TableRows{{"My table"}} + rows)}})},
            {"json lines", lines}};
}

QByteArray manyRatings(int from, int to)
{
    QByteArray rows;
    for (int i = from; i < to; ++i) {
        rows += "p,i" + QByteArray::number(i) + ",3\n";
    }
    return "player,item,rating\n" + rows;
}

} // namespace

class TableImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void resavedSamplesReadLikeCleanOnesAndOnlyOnce()
    {
        const Scratch samples;
        must(writeSampleFiles(registry(), samples.path("s"), 1));
        Progress progress;
        Project withBook;
        must(addBooks({}, must(readBookFile(registry(), {samples.path("s/gamebook.txt")}, progress))))
            .edit.applyTo(withBook);
        for (const QString name : {"ratings", "plays", "curve"}) {
            TableRows rows;
            const QByteArray bytes = contentsOfFile(samples.path("s/" + name + ".csv"));
            for (CsvScanner scanner(QString::fromUtf8(bytes), ','); scanner.next();) {
                rows += scanner.cells();
            }
            Importer clean{withBook};
            QVERIFY(clean.add(bytes).startsWith("Imported"));
            const QString expected = clean.contents();
            const QMap<QString, QByteArray> resavings = resavingsOf(rows);
            for (const auto& [way, resaved] : resavings.asKeyValueRange()) {
                Importer other{withBook};
                const QString said = name + ", " + way + ": " + other.add(resaved);
                QVERIFY2(other.contents() == expected, qPrintable(said));
                QVERIFY2(clean.add(resaved).startsWith("Nothing was added"), qPrintable(said));
            }
        }
    }

    void aHeaderIsNotNeededWhereTheMeaningIsPlain()
    {
        Importer stories{{{sketchBook({"a > b"})}}};
        PLOTLOOM_VERIFY_CONTAINS(stories.add("p,Sketch,a,4\np,Sketch,a>b,5\n"),
                                 "taken to be: player, book, prefix, rating");
        stories.add("q;a;1,5\nq;a>b;2,5\n");
        QCOMPARE(stories.ratings(), "p,Sketch,a,4\np,Sketch,a>b,5\nq,Sketch,a,1.5\nq,Sketch,a>b,2.5\n");
        Importer others;
        others.add("196\t242\t3\t881250949\n186\t302\t3\t891717742\n");
        QCOMPARE(others.ratings(), "196,242,3\n186,302,3\n");
        others.add("sep=::\n196::242::3::881250949\n7::0120735::9::881250950\n");
        QCOMPARE(others.ratings(), "196,242,3\n186,302,3\n196,242,3\n7,0120735,9\n");
        others.add("p,fire,1,2\np,ice,2,2\n");
        QCOMPARE(playsToCsv(others.project.plays()), "player,task,time,performance\np,fire,1,2\np,ice,2,2\n");
        Progress progress;
        const QString ratingsBeforeItems = others.scratch.write("t", "p,4,10\np,4,11\n");
        QCOMPARE(errorCode(importRatings({}, ratingsBeforeItems, progress)), "missing-column");
        const auto playsIn = [&](const QByteArray& bytes) { return readPlays({"t", bytes}, progress); };
        QCOMPARE(must(playsIn("p,a,1,0.5\np,b,2,0.3\nq,a,1,0.9\nq,b,2,0.4\n")).log.rows.last().time, 2);
        QCOMPARE(errorCode(playsIn("p,a,0.5,1\np,b,0.3,2\nq,a,0.9,1\nq,b,0.4,2\n")), "missing-column");
        QCOMPARE(errorCode(playsIn("1711900000,p,7,1\n1711900060,p,8,0\n")), "missing-column");
        QCOMPARE(errorCode(playsIn("p,2024-03-31 18:30,7,1\np,2024-03-31 18:31,8,0\n")), "missing-column");
        QCOMPARE(must(playsIn("76561197960287930,fire,1,1\n76561197960287930,ice,2,0\n")).log.rows.size(), 2);
    }

    void aQuestionOffersOnlyAnswersThatCanWork()
    {
        const Scratch scratch;
        const QString path = scratch.write("t", "player,notes,film,rating\np,,Alien,4\np,,Brazil,5\n");
        const auto answersIn = [&](const Project& project) {
            Progress progress;
            Diagnostic doubt = importRatings(project, path, progress, {.canAsk = true}).error();
            QStringList values;
            std::ranges::transform(takeAnswers(doubt), std::back_inserter(values), &TableAnswer::value);
            return values;
        };
        QCOMPARE(answersIn({}), QStringList("item=film"));
        QCOMPARE(answersIn({{sketchBook({"1 > 2"})}}), QStringList({"prefix=film", "item=film"}));
    }

    void whatIsGuessedOrLeftOutIsSaid_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("said");
        const auto add = [](const char* name, const QByteArray& table, const QString& said) {
            QTest::newRow(name) << table << said;
        };
        add("encoding", "player,item,rating\n\xA3ukasz,a,3\n", "windows-1252, which gives “£ukasz”");
        add("mixed encodings", "player,item,rating\nZoë,a,3\nZo\xEB,b,3\n", "Western text, such as “Zoë”");
        add("comment", "player,item,rating\nann,a,3\n#bob,a,4\n", "table:3");
        add("summary", "prefix,User 1,User 2,Average\n1,4,2,3\n1>2,1,*,1\n", "Imported 3 rows");
        add("summary named", "prefix,User 1,User 2,Average\n1,4,2,3\n1>2,1,*,1\n", "left out: Average");
        add("last player", "prefix,Ann,Ben,Length\n1,4,2,1\n1>2,1,*,2\n", "from “Ann” to “Length”");
        add("more summaries", "prefix,Max,Ben,Avg rating,SD,N\n1,4,2,3,1.4,2\n1>2,1,*,1,,1\n",
            "left out: Avg rating, SD, N");
        add("total row", "player,item,rating\nann,a,4\nbob,a,5\nTotal,-,9\n", "Imported 2 rows");
        add("a task of that name", "task,player,time,performance\na,p,1,1\nb,p,2,1\nsum,p,3,0\n",
            "Imported 3 rows");
        add("a player of that name", "player,item,rating\nann,a,4\nbob,a,5\nSum,a,1\nSum,b,2\n",
            "Imported 4 rows");
        add("mean row", "item,User 1,User 2\na,4,5\nb,2,*\nAverage,3,5\n", "Imported 3 rows");
        add("which way round", ",a,b,c\nann,4,2,NA\nbob,5,NA,3\n", "missing-column");
        add("places for names", "0,1,2\nann,a,4\nbob,b,3\n", "Imported 2 rows");
        add("stray marks", "player,item,rating,note\nann,a,4,\"great\nbob,b,3,ok\ncy,c,2,12\"\n",
            "lines that look like rows");
        add("duration", "player,task,timestamp,time,score\np,a,2024-03-01,35,1\np,b,2024-03-02,12,0\n",
            "the dates in “timestamp”");
        add("style", "passage,fighter,tactican\n1,0.2,0.8\n", "not read: tactican");
        add("serial date", "player,task,time,performance\np,a,2024-03-31,1\np,b,45383,2\n",
            "others are plain numbers");
        add("curve gap", "position,performance\n0,1\n0.5,NA\n1,2\n", "Left out 1 row");
        add("curve header", "0,1.8\n0.5,1.25\n1,1\n", "taken to be: position, performance");
    }

    void whatIsGuessedOrLeftOutIsSaid()
    {
        QFETCH(const QByteArray, table);
        QFETCH(const QString, said);
        Importer importer{{{sketchBook({"1 > 2"})}}};
        PLOTLOOM_VERIFY_CONTAINS(importer.add(table), said);
    }

    void aTableMustSayWhichOfSeveralBooksItIsAbout()
    {
        Importer importer{{{sketchBook({"1 > 2"}, "One"), sketchBook({"1 > 2"}, "Two")}}};
        PLOTLOOM_VERIFY_CONTAINS(importer.add("player,prefix,rating\np,1,4\n"), "Add a column “book”");
    }

    void theDayAndTheTimeOfDayMayStandApart()
    {
        const QStringList header{"player", "task", "Played on", "Time", "performance"};
        for (const QByteArray& table :
             {savedText({header, {"p", "a", "1970-01-02", "9:00", "1"}}, ',').toUtf8(),
              workbookOf({{"Log", sheetRowsOf({header, {"p", "a", "1970-01-02", "0.375", "1"}})}})}) {
            Importer importer;
            importer.add(table);
            QCOMPARE(importer.project.plays().rows.value(0).time, 86'400 + 9 * 3600);
        }
    }

    void logsWithoutTimesFollowEachOtherAndComeOnlyOnce()
    {
        const Scratch scratch;
        Project project;
        for (const QByteArray rows :
             {"p,a,1\np,b,2\n", "p,c,0\np,d,1\n", "p,a,1\np,b,2\n", "p,c,0\np,d,1\np,e,2\n"}) {
            Progress progress;
            must(importPlays(project, scratch.write("log", "player,task,performance\n" + rows), progress,
                             must(parseMapping({"time="}))))
                .edit.applyTo(project);
        }
        QCOMPARE(playsToCsv(project.plays()).section('\n', 1),
                 "p,a,1,1\np,b,2,2\np,c,3,0\np,d,4,1\np,e,5,2\n");
    }

    void aLogWithoutTimesMayGrowAndBeSortedByPlayer()
    {
        const Scratch scratch;
        Project project;
        Progress progress;
        for (const QByteArray rows : {"p,a,1\nq,a,1\np,b,0\n", "q,a,1\np,a,1\np,b,0\np,c,1\n"}) {
            const QString path = scratch.write("log", "player,task,performance\n" + rows);
            PLOTLOOM_VERIFY_CONTAINS(importPlays(project, path, progress).error().remedy, "--column time=");
            must(importPlays(project, path, progress, must(parseMapping({"time="})))).edit.applyTo(project);
        }
        QCOMPARE(playsToCsv(project.plays()).section('\n', 1), "p,a,1,1\nq,a,1,1\np,b,2,0\np,c,3,1\n");
    }

    void noQueryIsTakenForATitleOrAHeader()
    {
        Progress progress;
        const auto queriesIn = [&](const QByteArray& bytes, const TableOptions& options) {
            return RatingsTable::open({"q", bytes}, {}, RatingsContent::Queries, progress, options)
                .and_then([&](RatingsTable table) { return table.readQueries(progress); });
        };
        QCOMPARE(errorCode(queriesIn("ann,a\nplayer,item\ncy,a\n", {})), "bad-rows");
        QCOMPARE(
            must(queriesIn("ann,a\nbob,b\nTotal,a\n", {.columns = {{"player", "1"}, {"item", "2"}}})).size(),
            3);
    }

    void aBooksEncodingCanBeStatedOrDeclared()
    {
        const Scratch scratch;
        Progress progress;
        const auto textOf = [&](const QString& path, const QString& encoding) {
            return must(readBookFile(registry(), {.path = path, .encoding = encoding}, progress))
                .books[0]
                .passages[0]
                .text;
        };
        const QString twee = scratch.write("b.twee", ":: Start\n\xA3ukasz [[End]]\n\n:: End\nx\n");
        PLOTLOOM_VERIFY_CONTAINS(textOf(twee, "windows-1250"), "Łukasz");
        PLOTLOOM_VERIFY_CONTAINS(must(readBookFile(registry(), {twee}, progress)).doubts.value(0).message,
                                 "£ukasz");
        QCOMPARE(errorCode(readBookFile(registry(), {.path = twee, .encoding = "klingon"}, progress)),
                 "bad-setting");
        PLOTLOOM_VERIFY_CONTAINS(must(decodeText({"b.html", "<meta charset=\"windows-1250\"><p>\xA3ukasz"})),
                                 "Łukasz");
    }

    void aMatrixReadsLikeAList()
    {
        const QString list = "User 2,Sketch,1,2\nUser 1,Sketch,1>2,1\n";
        for (const char* matrix :
             {"Prefix\tUser 1\tUser 2\t...\nA (1)\t*\t2\t...\nB (1, 2)\t1\t*\t...\nC (1, 2, 6)\t*\t*\n...\n",
              ",User 1,User 2\n1,NA,2\n1>2,1,\n", "book,prefix,User 1,User 2\nSketch,1,,2\nSketch,1>2,1\n",
              "reader,1,1>2\nUser 2,2,*\nUser 1,*,1\n"}) {
            Importer importer{{{sketchBook({"1 > 2", "2 > 6"})}}};
            const QString said = importer.add(matrix);
            QVERIFY2(importer.ratings() == list, qPrintable(said + '\n' + matrix));
        }
        Importer importer;
        const QByteArray doubtful = "item,who,grade\nx,1,2\ny,2,3\n";
        Progress progress;
        PLOTLOOM_VERIFY_CONTAINS(
            importRatings({}, importer.scratch.write("t", doubtful), progress, {.canAsk = true})
                .error()
                .toText(),
            "--matrix player-columns");
        importer.add(doubtful, {.hasPlayersAsRows = false});
        QCOMPARE(importer.ratings(), "who,x,1\ngrade,x,2\nwho,y,2\ngrade,y,3\n");
    }

    void badRowsAreListedAndSkippedOnlyOnRequest()
    {
        Importer importer;
        const QByteArray table = "player,item,rating\na,x,1\nghost,y,good\n,z,2\nb,x,3,5\nc,x,NA\n";
        const QString refusal = importer.add(table);
        QVERIFY(refusal.contains("line 3") && refusal.contains("line 4") && refusal.contains("line 5"));
        PLOTLOOM_VERIFY_CONTAINS(refusal, "--skip-bad-rows  # Leave these out and use the other 1");
        QVERIFY(importer.project.ratingBatches.isEmpty());
        PLOTLOOM_VERIFY_CONTAINS(importer.add(table, {.skipsBadRows = true}), "line 3");
        QCOMPARE(importer.project.ratings().players.names.names(), QStringList("a"));
        QCOMPARE(importer.project.ratings().items.items().size(), 1);
        importer.add("player,task,time,performance\nghost,x,soon,1\nb,y,1,1\n", {.skipsBadRows = true});
        QCOMPARE(importer.project.plays().players.names.names() + importer.project.plays().tasks.names(),
                 QStringList({"b", "y"}));
    }

    void rowsAreCountedSoThatTrueRepeatsStay()
    {
        Importer importer;
        importer.add("player,item,rating\na,x,1\na,x,1\nb,y,2\n");
        QVERIFY(importer.add("rating,user,item\n2,b,y\n1.0,a,x\n1,a,x\n").startsWith("Nothing was added"));
        importer.add("player,item,rating\na,x,1\nb,y,2\na,x,1\na,x,1\n");
        QCOMPARE(importer.ratings(), "a,x,1\na,x,1\nb,y,2\na,x,1\n");
        QVERIFY(importer.add("player,item,rating\nb,y,2\n").startsWith("Nothing was added"));
        PLOTLOOM_VERIFY_CONTAINS(importer.add("player,item,rating\nb,y,2\nb,z,2\n"), "kept, as true repeats");
        importer.add("player,item,rating\nb,y,2\n", {.keepsRepeats = true});
        QCOMPARE(importer.ratings().count("b,y,2"), 3);
    }

    void aLargeOverlapIsAQuestion()
    {
        Importer importer;
        importer.add(manyRatings(0, 50));
        PLOTLOOM_VERIFY_CONTAINS(importer.add(manyRatings(1, 53)), "--repeats skip");
        QCOMPARE(importer.project.ratings().rows.size(), 50);
        importer.add(manyRatings(1, 53), {.keepsRepeats = false});
        QCOMPARE(importer.project.ratings().rows.size(), 53);
    }

    void aStrayRatingIsPointedOut()
    {
        Importer importer;
        PLOTLOOM_VERIFY_CONTAINS(importer.add(manyRatings(0, 50) + "q,x,1\nq,y,5\nslip,x,55\n"),
                                 "55 by slip");
    }
};

PLOTLOOM_TEST(TableImportTest)

} // namespace plotloom::test

#include "table_import_test.moc"
