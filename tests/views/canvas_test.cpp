#include "model/story/drawing.h"
#include "model/story/layout.h"
#include "tests/views/author.h"

#include <QLineEdit>
#include <QWheelEvent>

namespace plotloom::test {
namespace {

constexpr QPoint emptySpot(60, 50);

QPoint middleOfLink(Author& author, const QString& from, const QString& to)
{
    const GraphScene::Arrow* arrow =
        author.canvas()->scene().arrowOf({author.passage(from).id, author.passage(to).id});
    return author.canvas()->viewport().toView(pointOnCurve(arrow->curve.constData(), 0.5)).toPoint();
}

QStringList chain(int length)
{
    QStringList lines;
    for (int i = 1; i < length; ++i) {
        lines += QString("%1 > %2").arg(i).arg(i + 1);
    }
    return lines;
}

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBookIsBuiltWithTheMouse()
    {
        Author author(Project{});
        author.click("newBook");
        author.answer("Mine");
        QTest::mouseDClick(author.canvas(), Qt::LeftButton, {}, {100, 100});
        author.type("Hall\rDust.");
        QCOMPARE(author.passage("Hall").text, "Dust.");
        QVERIFY(author.canvas()->cardRect(author.passage("Hall").id).contains(100, 100));

        author.drag(author.canvas(), author.canvas()->handleOf(author.passage("Start").id),
                    author.centreOf("Hall"));
        author.drag(author.canvas(), author.canvas()->handleOf(author.passage("Hall").id), {100, 560});
        author.type("Crypt\r");
        QCOMPARE(linksOf(author.storedProject().books.first()), QStringList({"Hall>Crypt", "Start>Hall"}));
        QCOMPARE(author.passage("Hall").text, "Dust.\n\n[[Crypt]]");
        author.press(QKeySequence::Undo);
        author.press(QKeySequence::Undo);
        QCOMPARE(namesOf(author.book().passages), QStringList({"Start", "Hall"}));
    }

    void aBookIsBuiltFromTheKeyboard()
    {
        Author author;
        author.select("a");
        author.press(Qt::Key_Down);
        QCOMPARE(author.find<QLineEdit>("passageName")->text(), "b");
        author.press(Qt::SHIFT | Qt::Key_N);
        author.type("Well\rWater.");
        author.press(Qt::Key_Escape);
        author.press(Qt::Key_L);
        author.type("a\r");
        QCOMPARE(author.links(), QStringList({"Well>a", "a>b", "a>c", "b>Well", "b>c"}));

        const QPointF before = *author.passage("Well").position;
        const int steps = author.undoSteps();
        author.press(Qt::CTRL | Qt::Key_Right);
        author.press(Qt::CTRL | Qt::Key_Right);
        QCOMPARE(*author.passage("Well").position, before + QPointF(40, 0));
        QCOMPARE(author.undoSteps(), steps + 1);
        author.press(Qt::Key_Delete);
        QCOMPARE(author.links(), QStringList({"a>b", "a>c", "b>c"}));
    }

    void aBandSelectsAndADragOfManyIsOneStep()
    {
        Author author;
        const Project before = author.project();
        author.drag(author.canvas(), {2, author.centreOf("b").y()},
                    author.canvas()->rect().bottomRight() - QPoint(2, 2));
        QCOMPARE(author.selected(), QStringList({"b", "c"}));
        const double zoom = author.canvas()->viewport().zoom;
        author.drag(author.canvas(), author.centreOf("b"), author.centreOf("b") + QPoint(0, 40));
        for (const char* name : {"a", "b", "c"}) {
            const double moved =
                author.passage(name).position->y() - passageNamed(before.books[0], name).position->y();
            QCOMPARE(moved, *name == 'a' ? 0 : std::round(40 / zoom));
        }
        author.press(Qt::Key_H);
        QCOMPARE(author.passage("b").position->y(), author.passage("c").position->y());
        author.press(QKeySequence::Undo);
        author.press(QKeySequence::Undo);
        QVERIFY(author.storedProject() == before);
    }

    void aLinkIsSelectedRedirectedAndDeleted()
    {
        Author author({"a > b", "b > c"});
        QTest::mouseClick(author.canvas(), Qt::LeftButton, {}, middleOfLink(author, "a", "b"));
        const QPointF tip = author.canvas()->scene().arrowOf(author.canvas()->selectedLink())->curve.last();
        author.drag(author.canvas(), author.canvas()->viewport().toView(tip).toPoint(), author.centreOf("c"));
        QCOMPARE(author.links(), QStringList({"a>c", "b>c"}));
        author.press(QKeySequence::Undo);
        QTest::mouseClick(author.canvas(), Qt::LeftButton, {}, middleOfLink(author, "b", "c"));
        author.press(Qt::Key_Delete);
        QCOMPARE(author.links(), QStringList{"a>b"});
        QCOMPARE(author.passage("b").text, "This is b.");
    }

    void passagesAreCutAndPastedIntoAnotherBook()
    {
        Author author(
            Project{{laidOut(sketchBook({"a > b", "b > c"}, "One")), laidOut(sketchBook({"x > y"}, "Two"))}});
        author.select("b");
        QTest::mouseClick(author.canvas(), Qt::LeftButton, Qt::ControlModifier, author.centreOf("c"));
        author.press(QKeySequence::Cut);
        QCOMPARE(namesOf(author.book().passages), QStringList{"a"});
        author.press(Qt::CTRL | Qt::Key_K);
        author.type("y\r");
        QCOMPARE(author.book().name, "Two");
        author.press(QKeySequence::Paste);
        QCOMPARE(author.links(), QStringList({"b>c", "x>y"}));
        QCOMPARE(author.selected(), QStringList({"b", "c"}));
    }

    void deletingWhatIsBeingDraggedEndsTheDrag()
    {
        Author author;
        author.select("b");
        const QPoint handle = author.canvas()->handleOf(author.passage("b").id);
        QTest::mousePress(author.canvas(), Qt::LeftButton, {}, handle);
        QTest::mouseMove(author.canvas(), emptySpot);
        author.press(Qt::Key_Delete);
        QTest::mouseRelease(author.canvas(), Qt::LeftButton, {}, emptySpot);
        QCOMPARE(namesOf(author.book().passages), QStringList({"a", "c"}));
    }

    void thePaletteRunsCommands()
    {
        Author author;
        author.select("c");
        author.press(Qt::CTRL | Qt::Key_K);
        author.type("linked new");
        QCOMPARE(author.rows("paletteEntries"), QStringList{"New linked passage|Shift+N"});
        author.press(Qt::Key_Return);
        QVERIFY(author.links().contains("c>Untitled 1"));
    }

    void zoomKeepsWhatIsUnderThePointerAndTheMinimapGoesFar()
    {
        Author author(chain(60));
        Canvas* canvas = author.canvas();
        const QPointF under = canvas->viewport().toScene(emptySpot);
        const double zoom = canvas->viewport().zoom;
        QWheelEvent wheel(emptySpot, canvas->mapToGlobal(emptySpot), {}, {0, 240}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(canvas, &wheel);
        QVERIFY(canvas->viewport().zoom > 1.2 * zoom);
        QCOMPARE(canvas->viewport().toView(under).toPoint(), emptySpot);

        QWidget* minimap = author.find("minimap");
        QVERIFY(!canvas->rect().contains(author.centreOf("60")));
        QTest::mouseClick(minimap, Qt::LeftButton, {}, {minimap->width() / 2, minimap->height() - 7});
        QVERIFY(canvas->rect().contains(author.centreOf("60")));
        author.click("fit");
        QVERIFY(canvas->rect().contains(author.centreOf("1")) &&
                canvas->rect().contains(author.centreOf("60")));
        QVERIFY(!minimap->isVisible());
        author.clickRow("outline", "9");
        QVERIFY(canvas->viewport().zoom >= zoomForNames && canvas->rect().contains(author.centreOf("9")));
    }

    void aChapterFoldsOnTheCanvasAndInTheOutline()
    {
        Author author({"a > b", "b > c", "c > d"});
        author.clickRow("outline", "b");
        author.press(Qt::SHIFT | Qt::Key_Down);
        QCOMPARE(author.selected(), QStringList({"b", "c"}));
        author.press(Qt::Key_G);
        author.answer("Middle");
        QCOMPARE(author.rows("outline"), QStringList({"a", "d", "Middle", "b", "c"}));
        author.clickRow("outline", "Middle");
        QCOMPARE(author.rows("outline"), QStringList({"a", "d", "Middle"}));
        QCOMPARE(author.centreOf("b"), author.centreOf("c"));
        QCOMPARE(author.canvas()->scene().arrows().size(), 2U);
        QTest::mouseDClick(author.canvas(), Qt::LeftButton, {}, author.centreOf("b"));
        QCOMPARE(author.canvas()->scene().arrows().size(), 3U);
    }

    void layingOutASelectionLeavesTheRest()
    {
        Book book = laidOut(sketchBook({"a > b", "b > c"}));
        book.passages[2].position = *book.passages[1].position + QPointF(200, -60);
        Author author(Project{{book}});
        author.clickRow("outline", "b");
        author.press(Qt::SHIFT | Qt::Key_Down);
        author.press(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        QVERIFY(author.passage("c").position->y() > author.passage("b").position->y() + cardSize.height());
        QCOMPARE(*author.passage("a").position, *book.passages[0].position);
    }
};

PLOTLOOM_TEST(CanvasTest)

} // namespace plotloom::test

#include "canvas_test.moc"
