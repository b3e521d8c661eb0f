#include "tests/support/prose.h"
#include "tests/views/author.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>

namespace plotloom::test {
namespace {

/// A chain of 200 sections, in which 149 does not say plainly that it leads to 150.
QByteArray longRiddle()
{
    QString text = "The Stair\n\n";
    for (int section = 1; section < 200; ++section) {
        text += QString("%1\n\n%2\n")
                    .arg(section)
                    .arg(QString("The stair winds on and on in the dark.\n").repeated(6));
        text += section == 149 ? QString("Count the\nbats. If you cannot, turn to 151.\n\n")
                               : QString("Turn to %1.\n\n").arg(section + 1);
    }
    return (text + "200\n\nYou are out. The End\n").toUtf8();
}

} // namespace

class ImportReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAcceptedLostHeadingShowsItsNumberAndTheQueueMakesRoom()
    {
        Random random(7);
        const Tale tale(10, random);
        QStringList lines = tale.lines();
        const QString opening = lines.takeAt(lines.indexOf("6") + 1);
        lines.replace(lines.indexOf("6"), opening);
        Driver studio;
        studio.open({});
        studio.drop(studio.scratch().write("torn.txt", lines.join('\n').toUtf8()));
        const auto* source = studio.find<QPlainTextEdit>("source");
        const auto* doubts = studio.find<QListWidget>("doubts");
        const int height = source->height();
        const int queueHeight = doubts->height();

        studio.press(Qt::Key_Y);
        PLOTLOOM_VERIFY_CONTAINS(source->toPlainText(), "\n6 " + opening);
        QTRY_COMPARE(doubts->height(), 0);
        QTRY_VERIFY(source->height() >= height + queueHeight);

        studio.press(QKeySequence::Undo);
        QVERIFY(!source->toPlainText().contains("\n6 "));
        QTRY_VERIFY(doubts->height() > queueHeight / 2);
        QCOMPARE(studio.window().page()->unkeptWork(), "");

        studio.press(Qt::Key_Y);
        PLOTLOOM_VERIFY_CONTAINS(studio.window().page()->unkeptWork(), "corrected");
        studio.click("cancelImport");
        auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(question);
        QTest::mouseClick(question->button(QMessageBox::Cancel), Qt::LeftButton);
        studio.activate();
        studio.click("acceptImport");
        QCOMPARE(passageNamed(studio.project().books.first(), "6").text, tale.paragraph(6));
    }

    void aSectionThatNothingLeadsToIsFoundWithItsMarksAndMended()
    {
        Author author(Project{});
        author.drop(author.scratch().write("stair.txt", longRiddle()));
        const auto* source = author.find<QPlainTextEdit>("source");
        QCOMPARE(author.rows("doubts").size(), 1);
        author.clickRow("doubts", "Nothing leads to passage 150.");
        QCOMPARE(source->textCursor().selectedText(), "150");
        QVERIFY(std::ranges::any_of(source->extraSelections(), [&](const QTextEdit::ExtraSelection& mark) {
            return mark.cursor.selectionStart() == source->textCursor().selectionStart();
        }));

        author.press(QKeySequence::Find);
        author.type("count THE bats");
        QCOMPARE(source->textCursor().selectionStart(), source->toPlainText().indexOf("Count the"));
        author.press(Qt::Key_Escape);
        author.press(Qt::Key_L);
        author.answer("150");
        QCOMPARE(author.rows("doubts"), QStringList());
        author.press(QKeySequence::Undo);
        QCOMPARE(author.rows("doubts").size(), 1);
    }

    void aSearchFindsWholeNumbersAndGoesRound()
    {
        // With a book beneath the review, whose own search has the same keys.
        Author author;
        author.drop(author.scratch().write("stair.txt", longRiddle()));
        const auto* source = author.find<QPlainTextEdit>("source");
        const QString text = source->toPlainText();
        author.press(QKeySequence::Find);
        author.type("17");
        for (const qsizetype expected :
             {text.indexOf(" 17.") + 1, text.indexOf("\n17\n") + 1, text.indexOf(" 17.") + 1}) {
            QCOMPARE(source->textCursor().selectionStart(), expected);
            author.press(Qt::Key_Return);
        }
        const auto* missing = author.window().findChild<QAction*>("notInSource");
        QVERIFY(!missing->isVisible());
        author.type("(");
        QVERIFY(missing->isVisible());
    }

    void aStatedGraphSaysWhyItCannotBeMended()
    {
        Driver studio;
        studio.open({});
        studio.drop(studio.scratch().write("b.twee", ":: Start\nHello"));
        QVERIFY(studio.find<QLabel>("statedGraph")->isVisible());
    }
};

PLOTLOOM_TEST(ImportReviewTest)

} // namespace plotloom::test

#include "import_review_test.moc"
