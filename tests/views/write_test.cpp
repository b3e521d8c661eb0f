#include "app/studio/project_page.h"
#include "model/story/layout.h"
#include "tests/app/studio/driver.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>

namespace plotloom::test {
namespace {

Project smallProject()
{
    Book book = sketchBook({"a > b c", "b > c"});
    placeUnplaced(book);
    return {{book}};
}

/// Passage 3 has lost its heading.
const QByteArray tornBook =
    "The Cellar\n\n1\n\nA door. To open it, turn to 2. To leave, turn to 4.\n\n2\n\n"
    "Steps go down. Turn to 3.\n\nA cask stands here, marked 4 in chalk.\n\n4\n\nYou go home. The End\n";

void clickInSource(Driver& studio, const QString& words)
{
    auto* source = studio.find<QPlainTextEdit>("source");
    QTextCursor cursor = source->textCursor();
    cursor.setPosition(int(source->toPlainText().indexOf(words)));
    QTest::mouseClick(source->viewport(), Qt::LeftButton, {}, source->cursorRect(cursor).center());
}

} // namespace

class WriteWorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anImportIsMendedInReviewAndIsOneUndoStep()
    {
        Driver studio;
        studio.open({});
        studio.drop(studio.scratch().write("torn.txt", tornBook));
        const auto size = [&] { return studio.find<QLabel>("importSize")->text(); };
        QCOMPARE(size(), "3 passages, 2 links");

        clickInSource(studio, "A cask");
        studio.press(Qt::Key_S);
        studio.answer("3");
        QCOMPARE(size(), "4 passages, 3 links");
        QCOMPARE(studio.find<QListWidget>("doubts")->count(), 0);
        clickInSource(studio, "4 in chalk");
        studio.press(Qt::Key_L);
        studio.answer("4");
        QCOMPARE(size(), "4 passages, 4 links");
        studio.press(Qt::Key_M);
        QCOMPARE(size(), "3 passages, 3 links");
        studio.press(QKeySequence::Undo);
        QVERIFY(studio.project().books.isEmpty());
        QVERIFY(studio.find<QPlainTextEdit>("source")->extraSelections().size() >= 8);

        studio.click("acceptImport");
        QCOMPARE(linksOf(must(studio.project().book("The Cellar"))),
                 QStringList({"1>2", "1>4", "2>3", "3>4"}));
        studio.press(QKeySequence::Undo);
        QVERIFY(studio.storedProject().books.isEmpty());
    }

    void oneKeySettlesADoubt()
    {
        for (const Qt::Key key : {Qt::Key_Y, Qt::Key_N}) {
            Driver studio;
            studio.open({});
            Draft draft{.text = "1\nPerhaps 2.\n2\nYes."};
            draft.marks = {{Mark::Kind::Heading, {0, 1}, "1"},
                           {Mark::Kind::Reference, {10, 1}, "2", key == Qt::Key_N, "Unsure."},
                           {Mark::Kind::Heading, {13, 1}, "2"}};
            Q_EMIT studio.window().page()->projectActions().reviewRequested({{buildBook(draft)}, {}, draft},
                                                                            {});
            studio.settle();
            // While the link is not accepted, another row says that nothing leads to 2.
            QCOMPARE(studio.find<QListWidget>("doubts")->count(), key == Qt::Key_Y ? 2 : 1);
            QCOMPARE(studio.find<QPlainTextEdit>("source")->textCursor().selectionStart(), 10);
            studio.press(key);
            QCOMPARE(studio.find<QListWidget>("doubts")->count(), key == Qt::Key_Y ? 0 : 1);
            studio.click("acceptImport");
            QCOMPARE(linksOf(studio.project().books.first()).size(), key == Qt::Key_Y ? 1 : 0);
        }
    }

    void aCancelledImportAddsNothing()
    {
        Driver studio;
        const Project project = smallProject();
        studio.open(project);
        studio.drop(studio.scratch().write("b.twee", ":: Start\nHello"));
        PLOTLOOM_VERIFY_CONTAINS(studio.find<QPlainTextEdit>("source")->toPlainText(), ":: Start");
        studio.click("cancelImport");
        QVERIFY(studio.find("bookGraph"));
        QVERIFY(studio.project() == project);
    }

    void aBookIsExportedInTheChosenFormat()
    {
        Driver studio;
        studio.open(smallProject());
        studio.click("exportBook");
        QTest::keyClicks(studio.find<QComboBox>("plugin"), "Plotloom");
        studio.click("export");
        studio.answer(studio.scratch().path("out"));
        PLOTLOOM_VERIFY_CONTAINS(contentsOfFile(studio.scratch().path("out.json")), R"("name": "Sketch")");
    }
};

PLOTLOOM_TEST(WriteWorkspaceTest)

} // namespace plotloom::test

#include "write_test.moc"
