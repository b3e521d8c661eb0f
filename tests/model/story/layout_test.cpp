#include "model/story/drawing.h"
#include "model/story/layered/rows.h"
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

QList<QPointF> positionsOf(const Book& book)
{
    QList<QPointF> positions;
    for (const Passage& passage : book.passages) {
        positions += passage.position.value();
    }
    return positions;
}

QList<QPointF> curveOf(const Book& book, const Passage& passage, const Choice& choice)
{
    return linkCurve(cardAt(*passage.position), cardAt(*book.find(choice.to)->position), choice.route);
}

bool passesBehindCard(const Book& book, const QList<QPointF>& curve)
{
    for (qsizetype i = 0; i + 3 < curve.size(); i += 3) {
        const int steps = 4 + int(std::abs(curve[i + 3].y() - curve[i].y()) / 30);
        for (int step = 0; step <= steps; ++step) {
            const double t = double(step) / steps;
            const double u = 1 - t;
            const QPointF point = u * u * u * curve[i] + 3 * u * u * t * curve[i + 1] +
                                  3 * u * t * t * curve[i + 2] + t * t * t * curve[i + 3];
            if (std::ranges::any_of(book.passages, [&](const Passage& passage) {
                    return cardAt(*passage.position).adjusted(1, 1, -1, -1).contains(point);
                })) {
                return true;
            }
        }
    }
    return false;
}

/// Nothing if an edge does not lead down.
std::optional<int> lengthOf(const std::vector<layered::Edge>& edges, const std::vector<int>& rows)
{
    int length = 0;
    for (const auto& [upper, lower, weight] : edges) {
        if (rows[lower] <= rows[upper]) {
            return std::nullopt;
        }
        length += weight * (rows[lower] - rows[upper]);
    }
    return length;
}

QList<QPointF> layeredLayout(const Book& book)
{
    QList<QPointF> positions;
    for (const Passage& passage : laidOut(book).passages) {
        positions += *passage.position;
    }
    return positions;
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

    void rowsMakeLinksAsShortAsBruteForceCan()
    {
        QVERIFY(holds([](Seed seed) {
            constexpr int nodes = 6;
            Random random(seed);
            std::vector<layered::Edge> edges;
            for (int left = 3 + random.below(7); left > 0; --left) {
                const int upper = random.below(nodes - 1);
                edges.push_back({upper, upper + 1 + random.below(nodes - 1 - upper), 1 + random.below(3)});
            }
            const int length = lengthOf(edges, layered::assignRows(nodes, edges)).value();
            // Counts through every way to give the nodes rows.
            std::vector<int> rows(nodes);
            int least = length;
            for (int digit = 0; digit < nodes;) {
                least = std::min(least, lengthOf(edges, rows).value_or(least));
                for (digit = 0; digit < nodes && ++rows[digit] == nodes; ++digit) {
                    rows[digit] = 0;
                }
            }
            RC_ASSERT(length == least);
        }));
    }

    void noLinkPassesBehindACard()
    {
        QVERIFY(holds([](Seed seed) {
            Random random(seed);
            Book book = randomBook(1 + random.below(25), 0.1, true, random);
            placeUnplaced(book);
            RC_ASSERT(book == laidOut(book));
            for (const Passage& passage : std::as_const(book.passages)) {
                for (const Choice& choice : passage.choices) {
                    RC_ASSERT(!passesBehindCard(book, curveOf(book, passage, choice)));
                }
            }
        }));
    }

    void tooManyLongLinksGoRoundTheOutside()
    {
        QStringList lines;
        for (int i = 0; i < 600; ++i) {
            lines += QString("%1 > %2 0").arg(i).arg(i + 1);
        }
        const Book book = laidOut(sketchBook(lines));
        for (const int node : {5, 300, 590, 599}) {
            const Passage& passage = book.passages[node];
            QVERIFY(!passesBehindCard(book, curveOf(book, passage, passage.choices[1])));
        }
    }

    void aRouteHoldsOnlyItsBendsAndCountsOnlyWhileItFits()
    {
        Book book = laidOut(sketchBook({"a > b e", "b > c", "c > d", "d > e"}));
        const Passage top = book.passages.first();
        QVERIFY(top.choices[0].route.isEmpty());
        QVERIFY(top.choices[1].route.size() <= 3);
        const QList<QPointF> curve = curveOf(book, top, top.choices[1]);
        QVERIFY(curve.size() > 4);

        const QPointF shift(50, -70);
        *book.passages.last().position += shift;
        QCOMPARE(curveOf(book, top, top.choices[1]).size(), 4);
        *book.passages.first().position += shift;
        QCOMPARE(curveOf(book, book.passages.first(), top.choices[1]).at(3),
                 curve[3] + cardAt(shift).topLeft());
    }

    void choicesIntoOneChapterStandTogether()
    {
        Book book = sketchBook({"top > a b c d"});
        book.passages[1].chapter = book.passages[3].chapter = "North";
        book.passages[2].chapter = book.passages[4].chapter = "South";
        const QList<QPointF> at = layeredLayout(book);
        QVERIFY(std::ranges::is_sorted(QList{at[1].x(), at[3].x(), at[2].x(), at[4].x()}));
    }

    void aSelectionCoversNothingAndMovesNothingElse()
    {
        QVERIFY(holds([](Seed seed) {
            Random random(seed);
            const Book before = laidOut(randomBook(2 + random.below(25), 0.1, true, random));
            QList<PassageId> chosen{random.pick(before.passages).id};
            for (const Passage& passage : before.passages) {
                chosen += random.chance(0.4) ? QList{passage.id} : QList<PassageId>();
            }
            const Book after = laidOut(before, chosen);
            for (const Passage& passage : after.passages) {
                RC_ASSERT(chosen.contains(passage.id) || passage == *before.find(passage.id));
                for (const Passage& other : after.passages) {
                    RC_ASSERT(other.id == passage.id ||
                              !cardAt(*other.position).intersects(cardAt(*passage.position)));
                }
            }
        }));
    }

    void aSelectionStaysWhereItWas()
    {
        Book book = sketchBook({"far > a", "a > b c"});
        book.passages[0].position = QPointF();
        for (int node = 1; node < 4; ++node) {
            book.passages[node].position = QPointF(5000, -3000);
        }
        const QList<QPointF> at =
            positionsOf(laidOut(book, {book.passages[1].id, book.passages[2].id, book.passages[3].id}));
        QCOMPARE(at.mid(1), QList<QPointF>({{5000, -3070}, {4940, -2930}, {5060, -2930}}));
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
