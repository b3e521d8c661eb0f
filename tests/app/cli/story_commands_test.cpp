#include "model/project/file/project_file.h"
#include "tests/app/cli/command_run.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace plotloom::test {
namespace {

/// A project of one small book, and the last command that was run on it.
class Desk {
public:
    explicit Desk(const Book& book = sketchBook({"a > b c", "b > x y", "c > y"}, "Tale"))
    {
        must(createProjectFile(path(), {.books = {book}}));
    }

    QString path() const { return m_scratch.path("p.plotloom"); }
    Project project() const { return must(readProjectFile(path())); }
    QJsonArray json() const { return QJsonDocument::fromJson(out.toUtf8()).array(); }

    /// P stands for the project, and T for a file that holds `input`, which is also the standard input.
    int run(const QString& line, const QByteArray& input = {})
    {
        QStringList arguments = line.split(' ');
        std::ranges::replace(arguments, QString("P"), path());
        std::ranges::replace(arguments, QString("T"), m_scratch.write("table.csv", input));
        const CommandRun result = runCommand(arguments, input.toStdString());
        out = result.out;
        err = result.err;
        return result.status;
    }

    /// On ratings by which a>b>x is the best story, and a>c>y the worst.
    void train()
    {
        QByteArray table = "player,prefix,rating\n";
        for (int player = 0; player < 10; ++player) {
            for (const char* row : {",a>b>x,5\n", ",a>b>y,3\n", ",a>c>y,1\n"}) {
                table += QByteArray::number(player) + row;
            }
        }
        QCOMPARE(run("ratings import P T", table), 0);
        QCOMPARE(err, "");
        QCOMPARE(run("train P stories"), 0);
    }

    QString bestStory(const QString& options)
    {
        run("story P --player new --json" + options);
        return json()[0][u"path"].toVariant().toStringList().join(' ');
    }

    QString out;
    QString err;

private:
    Scratch m_scratch;
};

} // namespace

class StoryCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void storiesKeepWithinTheLimits()
    {
        Desk desk;
        desk.train();
        QCOMPARE(desk.bestStory({}), "a b x");
        QVERIFY(desk.json()[0][u"deviation"].toDouble() > 0);
        QCOMPARE(desk.bestStory(" --forbid x"), "a b y");
        QCOMPARE(desk.bestStory(" --require c --require y --max-length 3"), "a c y");
        QCOMPARE(desk.run("story P --player new --min-length 4"), 1);
        PLOTLOOM_VERIFY_CONTAINS(desk.err, "No story fits the limits");
    }

    void aBookWithoutAStoryIsPassedOverWithAWarning()
    {
        Desk desk;
        desk.train();
        must(writeEdit(desk.path(), addition({}, sketchBook({"a > a"}, "Maze"))));
        QCOMPARE(desk.run("ratings import P T", "player,book,prefix,rating\n1,Maze,a,5\n"), 0);
        QCOMPARE(desk.run("train P stories"), 0);
        QCOMPARE(desk.bestStory({}), "a b x");
        PLOTLOOM_VERIFY_CONTAINS(desk.err, "Maze: This book is passed over");
    }

    void aGuidedReaderPicksFromARankedList()
    {
        Desk desk;
        desk.train();
        QCOMPARE(desk.run("read P --player me --mode guide", "\n7\n2\n"), 0);
        PLOTLOOM_VERIFY_CONTAINS(desk.out, "1. b (predicted");
        QVERIFY(desk.out.contains("This is c.") && !desk.out.contains("This is b."));
        QSet<QString> drawn;
        for (int seed = 0; seed < 12; ++seed) {
            desk.run("read P --player me --mode random --seed " + QString::number(seed));
            drawn += desk.out;
        }
        QCOMPARE(drawn.size(), 3);
    }

    void ratingsOutliveTheirPassages()
    {
        Desk desk;
        desk.train();
        const Book before = desk.project().books.first();
        Book after = before;
        const Passage gone = after.passages.takeAt(1);
        after.deleted[gone.id] = gone.name;
        after.passages[0].choices.removeFirst();
        must(writeEdit(desk.path(), bookEdit({}, before, after)));

        QCOMPARE(desk.bestStory({}), "a c y");
        QCOMPARE(desk.run("labels import P T", "passage,fighter\nx,1\n"), 0);
        for (const PluginInfo& backend : registry().plugins(PluginKind::Stories)) {
            QCOMPARE(desk.run("train P stories --backend " + backend.id), 0);
            QCOMPARE(desk.run("story P --player 3"), 0);
        }
        QCOMPARE(desk.run("ratings export P"), 0);
        PLOTLOOM_VERIFY_CONTAINS(desk.out, "3,Tale,a>b>x,5");
        QCOMPARE(desk.run("predict P stories T", desk.out.toUtf8()), 0);
    }

    void aStrayRatingIsPointedOut()
    {
        Desk desk;
        QCOMPARE(desk.run("ratings import P T", "player,item,rating\n1,a,4\n1,b,5\n2,a,4\n2,b,5\n3,a,1\n"),
                 0);
        QCOMPARE(desk.err, "");
        QCOMPARE(desk.run("ratings import P T", "player,item,rating\n4,a,2\n4,b,45\n"), 0);
        PLOTLOOM_VERIFY_CONTAINS(desk.err, "between 1 and 5, except for: 45 by 4");
    }

    void labelsAreImportedAllOrNone()
    {
        Desk desk;
        for (const char* table :
             {"passage,fighter\nb,1\nq,1\n", "passage,fighter\nb,1\nc,-1\n", "passage,fighter\nb,1\nb,2\n",
              "passage,wizard\nb,1\n", "book,passage,fighter\nOther,b,1\n"}) {
            QCOMPARE(desk.run("labels import P T", table), 1);
        }
        QVERIFY(passageNamed(desk.project().books.first(), "b").styles.isEmpty());
        QCOMPARE(desk.run("labels import P T", "Passage;Power Gamer;Fighter\nb;0,25;\n"), 0);
        const StyleLabel label = passageNamed(desk.project().books.first(), "b").styles;
        QCOMPARE(label["power_gamer"], 0.25);
        QCOMPARE(label["fighter"], 0.0);
    }

    void aStudyHasARowForEachBackendAndChangesNothing()
    {
        Desk desk;
        QCOMPARE(desk.run("study P stories"), 1);
        PLOTLOOM_VERIFY_CONTAINS(desk.err, "labels import");
        const Project before = desk.project();
        QCOMPARE(desk.run("study P stories --labels T --readers 5 --stories 1 --json",
                          "passage,fighter,tactician\nx,1,0\ny,0,1\n"),
                 0);
        QCOMPARE(desk.json().size(), registry().plugins(PluginKind::Stories).size() + 2);
        QCOMPARE(desk.json().last()[u"name"], "oracle");
        QVERIFY(desk.project() == before);
        for (const char* options :
             {"--keep 1.5", "--keep x", "--set rank=3", "--backend none", "--readers 0"}) {
            QCOMPARE(desk.run(QString("study P stories ") + options), 2);
        }
    }
};

PLOTLOOM_TEST(StoryCommandsTest)

} // namespace plotloom::test

#include "story_commands_test.moc"
