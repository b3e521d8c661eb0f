#include "model/story/checks.h"
#include "model/story/layout.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace plotloom::test {
namespace {

QStringList problemsOf(const Book& book)
{
    QStringList problems;
    for (const Problem& problem : checkBook(book)) {
        problems += book.nameOf(problem.passage) + ':' + problem.diagnostic.code;
    }
    problems.sort();
    return problems;
}

bool overlap(const QList<QPointF>& positions)
{
    for (qsizetype i = 0; i < positions.size(); ++i) {
        for (const QPointF other : positions.first(i)) {
            if (std::abs(positions[i].x() - other.x()) < 100 &&
                std::abs(positions[i].y() - other.y()) < 100) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

class StoryGraphTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void problemsAreFoundWhereTheyAre()
    {
        const Book book = sketchBook(
            {"start > trap end missing bare", "trap > pit", "pit > trap", "island > end", "bare >"});
        QCOMPARE(problemsOf(book), QStringList({"bare:unmarked-ending", "island:unreachable",
                                                "pit:no-way-out", "start:broken-link", "trap:no-way-out"}));
        QCOMPARE(problemsOf(sketchBook({"a > b c", "b > a c"})), QStringList());
    }

    void storiesAreCountedAsByBruteForce()
    {
        QVERIFY(holds([](Seed seed) {
            Random random(seed);
            const Book book = randomBook(1 + random.below(10), 0.4, false, random);
            RC_ASSERT(countStories(book).toLongLong() == allStories(book).size());
        }));
    }

    void storyCountsOutgrow64Bits()
    {
        QStringList diamonds;
        for (int i = 0; i < 70; ++i) {
            diamonds << QString("%1 > l%1 r%1").arg(i) << QString("l%1 > %2").arg(i).arg(i + 1)
                     << QString("r%1 > %2").arg(i).arg(i + 1);
        }
        QCOMPARE(countStories(sketchBook(diamonds)), "1180591620717411303424");
    }

    void loopsAreNotCountedRound() { QCOMPARE(countStories(sketchBook({"a > a b end", "b > a end"})), "2"); }

    void layoutNeverOverlapsAndLeadsDown()
    {
        QVERIFY(holds([](Seed seed, bool withLoops) {
            Random random(seed);
            const Book book = randomBook(1 + random.below(25), 0.12, withLoops, random);
            const QList<QPointF> positions = layeredLayout(book);
            RC_ASSERT(!overlap(positions));
            for (const Passage& passage : withLoops ? QList<Passage>() : book.passages) {
                for (const Choice& choice : passage.choices) {
                    RC_ASSERT(positions[book.indexOf(choice.to)].y() >
                              positions[book.indexOf(passage.id)].y());
                }
            }
        }));
    }

    void aTreeIsLaidOutWithoutCrossingsInTheOrderOfItsChoices()
    {
        const Book book = sketchBook({"top > l r", "r > r1 r2", "l > l1 l2"});
        const QList<QPointF> positions = layeredLayout(book);
        QList<double> xs;
        for (const char* name : {"l1", "l", "l2", "top", "r1", "r", "r2"}) {
            xs += positions[book.indexOf(passageNamed(book, name).id)].x();
        }
        QVERIFY(std::ranges::is_sorted(xs));
    }

    void givenPositionsAreKept()
    {
        Book book = sketchBook({"a > b c"});
        book.passages[1].position = QPointF(10, 20);
        placeUnplaced(book);
        QCOMPARE(*book.passages[1].position, QPointF(10, 20));
        QVERIFY(!overlap({*book.passages[0].position, *book.passages[1].position, *book.passages[2].position,
                          freeSpotBelow(book, book.passages[0])}));
    }
};

PLOTLOOM_TEST(StoryGraphTest)

} // namespace plotloom::test

#include "graph_test.moc"
