#include "model/story/layout.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace plotloom::test {
namespace {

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

class LayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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

PLOTLOOM_TEST(LayoutTest)

} // namespace plotloom::test

#include "layout_test.moc"
