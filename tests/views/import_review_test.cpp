#include "tests/app/studio/driver.h"
#include "tests/support/prose.h"

#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>

namespace plotloom::test {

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

        studio.press(Qt::Key_Y);
        studio.click("acceptImport");
        QCOMPARE(passageNamed(studio.project().books.first(), "6").text, tale.paragraph(6));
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
