#include "model/story/layout.h"
#include "tests/views/author.h"

namespace plotloom::test {
namespace {

/// Two readers rated a, and one of them a > b and a > b > c.
Project ratedProject()
{
    const Book book = laidOut(sketchBook({"a > b c", "b > c"}));
    RatingBatch batch{{1}, "ratings"};
    Prefix prefix;
    for (const Passage& passage : book.passages) {
        prefix += PlotPoint{book.id, passage.id};
        batch.data.rows += Rating{batch.data.players.add("p", false), batch.data.items.add(prefix), 4};
    }
    batch.data.rows += Rating{batch.data.players.add("q", false), 0, 1};
    return {{book}, {batch}};
}

} // namespace

class BookPanesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replacingShowsEachChangeFirstAndIsOneStep()
    {
        Author author(
            Project{{laidOut(sketchBook({"is > b"}, "One")), laidOut(sketchBook({"x > is"}, "Two"))}});
        const Project before = author.project();
        author.press(QKeySequence::Find);
        author.type("is");
        QCOMPARE(author.label("matchCount"), "3 matches");
        author.click("isForAllBooks");
        QCOMPARE(author.label("matchCount"), "5 matches");
        author.fill("replaceText", "at");
        QVERIFY(author.project() == before);
        author.clickRow("matches", "This is is", 0, 10);
        author.click("replace");
        QCOMPARE(author.project().books[0].passages[0].text, "This at at.\n[[b]]");
        QCOMPARE(author.project().books[1].passages[0].text, "That at x.\n[[is]]");
        QCOMPARE(author.undoSteps(), 1);

        author.click("includesNames");
        author.click("replace");
        QCOMPARE(linksOf(author.storedProject().books[1]), QStringList{"x>at"});
    }

    void playObeysConditionsAndStepsBack()
    {
        Book book = laidOut(sketchBook({"a > b", "b > c d", "c > b"}));
        book.variables = {{"gold", Variable::Kind::Counter, 1}};
        book.passages[1].choices[1].condition = "gold > 2 and visited(a)";
        book.passages[2].effects = "gold += 2";
        Author author(Project{{book}});
        author.select("b");
        author.click("play");
        PLOTLOOM_VERIFY_CONTAINS(author.rows("playChoices").value(1), "Closed");
        author.clickRow("playChoices", "d");
        author.clickRow("playChoices", "c");
        QCOMPARE(author.canvas()->emphasisOf(author.passage("c").id), Emphasis::Told);
        author.press(Qt::Key_Return);
        QCOMPARE(author.rows("playValues"), QStringList({"gold|3", "visited(a)|false"}));
        author.clickRow("playValues", "visited", 1, 10);
        author.clickRow("playChoices", "d");
        QCOMPARE(author.label("playOutcome"), "The story ends here.");

        for (int step = 0; step < 3; ++step) {
            author.click("stepBack");
        }
        QCOMPARE(author.rows("playValues"), QStringList({"gold|1", "visited(a)|false"}));
        author.clickRow("playValues", "gold", 1);
        author.press(Qt::Key_F2);
        author.type("9\r");
        author.clickRow("playValues", "visited", 1, 10);
        QCOMPARE(author.rows("playChoices"), QStringList({"c", "d"}));
        QCOMPARE(author.undoSteps(), 0);
    }

    void thePrefixTreeOpensOnDemandAndKeepsTheRatingsOfDeletedPassages()
    {
        Author author(ratedProject());
        author.click("showPrefixes");
        QCOMPARE(author.rows("prefixes"), QStringList({"a|2|2.50", "b|1|4.00", "c|0|"}));
        author.clickRow("prefixes", "b");
        author.press(Qt::Key_Right);
        QCOMPARE(author.rows("prefixes"), QStringList({"a|2|2.50", "b|1|4.00", "c|1|4.00", "c|0|"}));

        author.select("b");
        author.press(Qt::Key_Delete);
        PLOTLOOM_VERIFY_CONTAINS(author.banner(), "a → b, which affects 2 ratings");
        QCOMPARE(author.storedProject().ratings().rows.size(), 4);
        QCOMPARE(author.rows("prefixes"), QStringList({"a|2|2.50", "c|0|", "b|1|4.00", "c|1|4.00"}));
    }

    void branchesAreRatedByAnyWayToThemAndCanBeFollowed()
    {
        Project project = ratedProject();
        project.models += StoredModel{.id = newId<ModelId>(), .name = "Lost", .backend = "gone"};
        Author author(project);
        author.click("showBranches");
        QCOMPARE(author.rows("branches"), QStringList({"This passage|2|2.50", "b|1|4.00", "c|0|"}));
        PLOTLOOM_VERIFY_CONTAINS(author.label("branchesHint"), "needs the backend “gone”");
        author.clickRow("branches", "b");
        author.press(Qt::Key_Return);
        QCOMPARE(author.selected(), QStringList("b"));
        QCOMPARE(author.rows("branches"), QStringList({"This passage|1|4.00", "c|1|4.00"}));
    }

    void onlyTheHeadOfWhatIsCutOffIsWarnedOf()
    {
        Author author({"a > end", "tail > end", "ring > round", "round > ring tail", "lone > tail"});
        QStringList warned;
        for (const PassageId passage : author.canvas()->look().problems.keys()) {
            warned += author.book().nameOf(passage);
        }
        warned.sort();
        QCOMPARE(warned, QStringList({"lone", "ring"}));
    }

    void aBookIsRemovedWithItsSnapshotsUnlessItIsRated()
    {
        Project project = ratedProject();
        project.books += laidOut(sketchBook({"x > y"}, "Unrated"));
        Author author(project);
        const auto run = [&](const QString& words) {
            author.press(Qt::CTRL | Qt::Key_K);
            author.type(words + '\r');
        };
        run("remove this book");
        PLOTLOOM_VERIFY_CONTAINS(author.banner(), "holds ratings");
        run("x");
        run("take a snapshot");
        author.answer("Kept");
        const Project before = author.project();
        run("remove this book");
        QVERIFY(author.storedProject() == Project({{project.books.first()}, project.ratingBatches}));
        QCOMPARE(author.rows("outline"), QStringList({"a", "b", "c"}));
        author.press(QKeySequence::Undo);
        QVERIFY(author.storedProject() == before);
    }

    void theFiguresMarkTheCanvas()
    {
        Author author;
        author.click("showFigures");
        author.click("showCoverage");
        PLOTLOOM_COMPARE_NEAR(author.canvas()->look().heat.value(author.passage("b").id), 0.5, 0.03);
        author.click("showOutline");
        QVERIFY(author.canvas()->look().heat.isEmpty());
    }

    void aSnapshotIsComparedAndRestored()
    {
        Author author;
        const Book original = author.book();
        author.click("showHistory");
        author.click("takeSnapshot");
        author.answer("Before the cuts");
        author.select("b");
        author.press(Qt::Key_Delete);
        const Book cut = author.book();
        QCOMPARE(namesOf(author.storedProject().snapshots), QStringList{"Before the cuts"});

        author.click("compare");
        QCOMPARE(author.label("comparisonSummary"), "Passages: 0 added, 1 removed, 0 changed.");
        QCOMPARE(author.find<GraphView>("comparisonGraph")->emphasisOf(original.passages[1].id),
                 Emphasis::Removed);
        author.click("restore");
        QVERIFY(author.book() == original);
        author.clickRow("undoSteps", "Delete");
        QVERIFY(author.storedProject().books.first() == cut);
    }
};

PLOTLOOM_TEST(BookPanesTest)

} // namespace plotloom::test

#include "book_panes_test.moc"
