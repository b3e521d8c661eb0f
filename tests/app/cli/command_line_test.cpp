#include "model/project/file/project_file.h"
#include "tests/app/cli/command_run.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace plotloom::test {
namespace {

QString storeExample(const Scratch& scratch)
{
    must(createProjectFile(scratch.path("example.plotloom"), exampleProject()));
    return scratch.path("example.plotloom");
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noCommandWritesOverAProject()
    {
        const Scratch scratch;
        const QString project = storeExample(scratch);
        const QByteArray before = contentsOfFile(project);
        const QString other = scratch.write("other", before);
        for (const QStringList& call : {QStringList{"curve", "export", project},
                                        {"domain", "export", project},
                                        {"factors", "export", project, "stories"},
                                        {"export", project, "--format", "json", "--book", "Windfall"}}) {
            for (const QString& target : {project, other}) {
                PLOTLOOM_VERIFY_CONTAINS(runCommand(call + QStringList{"-o", target}).err, "never replaces");
                QVERIFY(contentsOfFile(target) == before);
            }
        }
    }

    void theSameRatingOfAnotherBookIsNoRepeat()
    {
        const Scratch scratch;
        const QString project = scratch.path("p.plotloom");
        for (const QString book : {"A", "B"}) {
            succeed({"import", project, scratch.write("b.twee", ":: Start\nThe end."), "--book", book});
            succeed(
                {"ratings", "import", project,
                 scratch.write("r.csv", "player,book,prefix,rating\nme," + book.toUtf8() + ",Start,4\n")});
        }
        QCOMPARE(must(readProjectFile(project)).ratings().rows.size(), 2);
    }

    void theWholePathRunsFromTheSampleFiles()
    {
        const Scratch scratch;
        const QString project = scratch.path("p.plotloom");
        succeed({"samples", scratch.path({})});
        succeed({"new", project, "--domain", "spell-battles"});
        PLOTLOOM_VERIFY_CONTAINS(succeed({"import", project, scratch.path("gamebook.txt")}).out,
                                 "16 passages");
        succeed({"ratings", "import", project, scratch.path("ratings.csv")});
        succeed({"train", project, "stories", "--backend", "nmf", "--set", "rank=5", "--seed", "3"});
        succeed({"plays", "import", project, scratch.path("plays.csv")});
        succeed({"train", project, "skills"});
        const QByteArray before = contentsOfFile(project);

        const QJsonArray stories = succeed({"story", project, "--player", "fighter-1", "--player", "nobody",
                                            "--count", "2", "--json"})
                                       .json();
        QCOMPARE(stories.size(), 4);
        QCOMPARE(stories[2]["player"], "nobody");
        QCOMPARE(stories[0]["book"], "The Water Train");
        QCOMPARE(stories[0]["path"][0], "1");
        QVERIFY(stories[0]["path"] != stories[1]["path"]);
        QVERIFY(stories[0]["predicted"].toDouble() >= stories[1]["predicted"].toDouble());

        const QStringList generate{
            "mission",   project, "--player", "learner-2", "--curve", scratch.path("curve.csv"),
            "--spacing", "even",  "--seed",   "9",         "--json"};
        const QJsonArray missions = succeed(generate).json();
        QCOMPARE(succeed(generate).json(), missions);
        QCOMPARE(missions[0]["seed"], 9);
        QCOMPARE(missions[0]["events"][0]["kind"], "story");
        QList<QJsonValue> battles;
        for (const QJsonValue event : missions[0]["events"].toArray()) {
            if (event["kind"] == "challenge") {
                battles += event;
            }
        }
        QCOMPARE(battles.size(), 10);
        const QJsonValue battle = battles.last();
        QCOMPARE(battle["tasks"].toArray().size(), 4);
        QCOMPARE(battle["position"], 1);
        QCOMPARE(battle["target"], 1.35);
        QCOMPARE(contentsOfFile(project), before);

        QCOMPARE(succeed({"ratings", "export", project}).out.toUtf8(),
                 contentsOfFile(scratch.path("ratings.csv")));
        QCOMPARE(succeed({"plays", "export", project}).out.toUtf8(),
                 contentsOfFile(scratch.path("plays.csv")));
    }

    void badFilesLeaveTheProjectAsItWas_data()
    {
        QTest::addColumn<QStringList>("command");
        for (const char* command :
             {"import", "ratings import", "plays import", "curve import", "domain import"}) {
            QTest::newRow(command) << QString(command).split(' ');
        }
    }

    void badFilesLeaveTheProjectAsItWas()
    {
        QFETCH(QStringList, command);
        const Scratch scratch;
        const QString project = storeExample(scratch);
        const QByteArray before = contentsOfFile(project);
        for (const QString& file :
             {scratch.path("missing.txt"), scratch.write("empty.txt", ""),
              scratch.write("blank.txt", " \n\n"),
              scratch.write("picture.txt", QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)),
              scratch.write("other.csv", "name,age\nx,1\ny,2\n"), project}) {
            for (const QString& target : {project, scratch.path("new.plotloom")}) {
                const CommandRun result = runCommand(command + QStringList{target, file});
                QCOMPARE(result.status, 1);
                QCOMPARE(result.out, "");
                PLOTLOOM_VERIFY_CONTAINS(result.err, "error: " + file);
                QVERIFY2(result.err.count('\n') >= 2, "There should be a remedy");
            }
        }
        QCOMPARE(contentsOfFile(project), before);
        QVERIFY(!QFile::exists(scratch.path("new.plotloom")));
    }

    void oneBadRowStoresNoneAndOneFileCountsOnce()
    {
        const Scratch scratch;
        const QString project = scratch.path("p");
        succeed({"import", project, scratch.write("b.twee", ":: Start\n[[a>b]]\n:: a>b\nEnd")});
        const QByteArray good = "player,book,prefix,rating\n007,b,Start>a\\>b,4\n";
        const CommandRun bad =
            runCommand({"ratings", "import", project, scratch.write("r.csv", good + "007,b,Start>c,4\n")});
        PLOTLOOM_VERIFY_CONTAINS(bad.err, "line 3: “b” has no passage “c”");
        QCOMPARE(succeed({"ratings", "export", project}).lines().size(), 1);

        const QStringList import{"ratings", "import", project,
                                 scratch.write("r.csv", good + "8,b,Start,NA\n")};
        PLOTLOOM_VERIFY_CONTAINS(succeed(import).err, "Left out 1 row ");
        PLOTLOOM_VERIFY_CONTAINS(succeed(import).err, "already has");
        QCOMPARE(succeed({"ratings", "export", project}).out.toUtf8(), good);

        const QByteArray grown = good + "8,b,Start,2\n";
        for (int attempt = 0; attempt < 2; ++attempt) {
            succeed({"ratings", "import", project, scratch.write("r.csv", grown)});
            QCOMPARE(succeed({"ratings", "export", project}).out.toUtf8(), grown);
        }

        const QString stray = scratch.write("s.csv", "player,prefix,rating\n9,a\\>b,1\n");
        PLOTLOOM_VERIFY_CONTAINS(succeed({"ratings", "import", project, stray}).err, "s.csv:2: No story");
    }

    void anImportNeverOverwritesABook()
    {
        const Scratch scratch;
        const QStringList import{"import", scratch.path("p"),
                                 scratch.write("b.twee", ":: Start\n[[Nowhere]]")};
        succeed(import);
        succeed(import);
        QCOMPARE(runCommand(import + QStringList{"--book", "b"}).status, 1);
        const CommandRun check = runCommand({"check", scratch.path("p"), "--json"});
        QCOMPARE(check.status, 1);
        QCOMPARE(check.json().size(), 2);
        QCOMPARE(check.json().at(1)["book"], "b (2)");
        QCOMPARE(check.json().at(1)["problems"][0]["code"], "broken-link");
        PLOTLOOM_VERIFY_CONTAINS(runCommand({"export", scratch.path("p"), "--format", "json"}).err, "--book");
    }

    void predictionsKeepTheRowsAndIgnoreTheFuture()
    {
        const Scratch scratch;
        const QString project = storeExample(scratch);
        const QString ratings = scratch.write(
            "q.csv",
            "note,player,book,prefix\nx,tactician-1,Windfall,The Job\ny,fighter-1,Windfall,The Job\n");
        const QStringList rated = succeed({"predict", project, "stories", ratings}).lines();
        QCOMPARE(rated[0], "note,player,book,prefix,prediction");
        QVERIFY(rated[1].startsWith("x,tactician-1,"));
        QVERIFY(rated[1].section(',', -1).toDouble() > rated[2].section(',', -1).toDouble() + 1);

        const QString again = scratch.write("again.csv", rated.join('\n').toUtf8());
        QCOMPARE(succeed({"predict", project, "stories", again}).lines()[0],
                 "note,player,book,prefix,earlier prediction,prediction");

        for (const auto& [kind, rows] :
             {std::pair("stories", "me,Windfall,The Job\n"), {"skills", "me,ice,21\n"}}) {
            PLOTLOOM_VERIFY_CONTAINS(succeed({"predict", project, kind, scratch.write("bare.csv", rows)}).err,
                                     "no header row");
        }

        const QStringList predict{"predict", project, "skills",
                                  scratch.write("q.csv", "player,task,time\nme,ice,21\nme,fire,20\n")};
        const QString asNewcomer = succeed(predict).out;
        succeed({"plays", "import", project,
                 scratch.write("later.csv", "player,task,time,performance\nme,ice,30,0\n")});
        QCOMPARE(succeed(predict).out, asNewcomer);
        succeed({"plays", "import", project,
                 scratch.write("earlier.csv", "player,task,time,performance\nme,ice,10,0\n")});
        QVERIFY(succeed(predict).lines()[1].section(',', -1).toDouble() <
                asNewcomer.split('\n')[1].section(',', -1).toDouble());
    }

    void readingTakesRatingsAndKeepsThemOnlyIfAsked()
    {
        const Scratch scratch;
        const QString project = storeExample(scratch);
        const QStringList read{"read", project, "--player", "me"};
        QVERIFY(succeed(read, "5\n5\n5\n5\n5\n5\n").out != succeed(read, "1\n1\n1\n1\n1\n1\n").out);
        QCOMPARE(must(readProjectFile(project)).ratingBatches.size(), 1);
        PLOTLOOM_VERIFY_CONTAINS(succeed(read + QStringList("--keep"), "9\n4\n\n2\n").out, "Kept 2 ratings");
        PLOTLOOM_VERIFY_CONTAINS(succeed({"story", project, "--player", "me"}).err, "have changed");
    }

    void theFirstRatingsAreCollectedWithoutAModel()
    {
        const Scratch scratch;
        const QString project = scratch.path("first.plotloom");
        succeed({"import", project,
                 scratch.write("b.twee", ":: Start\n[[Left]] [[Right]]\n\n:: Left\nL\n\n:: Right\nR\n")});
        const QStringList read{"read", project, "--player", "me", "--mode", "guide", "--keep"};
        const CommandRun first = succeed(read, "abc\n4\n9\n2\n");
        PLOTLOOM_VERIFY_CONTAINS(first.err, "Nothing is personalised yet");
        for (const char* words :
             {"“abc” is not a number from 1 to 5", "1. Left\n", "“9” is not one of", "Kept 1 rating"}) {
            PLOTLOOM_VERIFY_CONTAINS(first.out + first.err, words);
        }
        QCOMPARE(runCommand({"story", project, "--player", "me"}).status, 1);
        succeed({"train", project, "stories"});
        PLOTLOOM_VERIFY_CONTAINS(succeed(read, "1\n").out, "Kept 1 rating");
    }

    void theNewestModelIsUsedUnlessOneIsNamed()
    {
        const Scratch scratch;
        const QString project = storeExample(scratch);
        const QStringList story{"story", project, "--player", "fighter-1", "--json"};
        const QString first = succeed(story).out;
        for (const char* rank : {"rank=2", "rank=1"}) {
            succeed({"train", project, "stories", "--name", "small", "--set", rank});
        }
        QCOMPARE(must(readProjectFile(project)).models.size(), 3);
        QVERIFY(succeed(story).out != first);
        QCOMPARE(succeed(story + QStringList{"--model", "Story model"}).out, first);
        QCOMPARE(runCommand(story + QStringList{"--model", "Skill model"}).status, 1);
    }

    void wrongCallsExitWithTwo()
    {
        const Scratch scratch;
        const QString project = storeExample(scratch);
        for (const QString call :
             {"", "frobnicate", "ratings", "story P", "story P --player a --count 0",
              "story P --player a --seed x", "story P --player a --objective best", "train P poems",
              "train P stories --set rank", "train P stories --set rank=0", "train P stories --backend none",
              "export P"}) {
            QStringList arguments = call.split(' ', Qt::SkipEmptyParts);
            std::ranges::replace(arguments, QString("P"), project);
            const CommandRun result = runCommand(arguments);
            QVERIFY2(result.status == 2 && result.out.isEmpty() && !result.err.isEmpty(), qPrintable(call));
        }
        QVERIFY(succeed({"backends", "--json"}).json().at(0)["settings"]["rank"].isObject());
    }
};

PLOTLOOM_TEST(CommandLineTest)

} // namespace plotloom::test

#include "command_line_test.moc"
