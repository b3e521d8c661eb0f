// The steps of docs/tutorial-author.md, under the same numbers.

#include "model/project/books/book_transfer.h"
#include "model/project/example.h"
#include "tests/app/studio/driver.h"
#include "tests/support/web.h"

#include <QComboBox>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTreeWidget>

namespace plotloom::test {
namespace {

const QString waterTrain = "The Water Train";
const QString yachtEnding = "You right the yacht and sail after them. You never go back for the train.";

QString sampleBookAsPdf(const Scratch& scratch)
{
    must(writeSampleFiles(registry(), scratch.path("samples"), 1));
    Progress progress;
    const Book book =
        must(readBookFile(registry(), {scratch.path("samples/gamebook.txt")}, progress)).books.first();
    return scratch.write("gamebook.pdf",
                         must(exportBook(registry(), book, "gamebook-pdf", {{"shuffle", false}})).bytes);
}

void typeAtEndOf(Driver& studio, const QString& field, const QString& text)
{
    QTest::mouseClick(studio.find<QPlainTextEdit>(field)->viewport(), Qt::LeftButton);
    studio.press(QKeySequence::MoveToEndOfDocument);
    studio.type(text);
}

void typeNumberInto(Driver& studio, const QString& field, int number)
{
    studio.click(field);
    studio.press(QKeySequence::SelectAll);
    studio.type(QString::number(number) + '\t');
}

/// The reader loves the stories that begin with the fight on the roof, or else the others. Gives the text.
QString readWithTaste(WebReader& reader, bool likesFights)
{
    while (reader.stage() != "rating" && reader.step()) {
    }
    QString told;
    for (bool isOpening = true; reader.stage() == "rating"; isOpening = false) {
        const QJsonValue passage = reader.view.value("passages").toArray().last();
        told += passage["paragraphs"][0][0]["text"].toString();
        const int liking = told.contains("up the ladder") == likesFights ? 5 : 1;
        if (!reader.step(isOpening ? 3 : liking)) {
            break;
        }
    }
    return told;
}

QStringList typesWhoseFavouriteIs(const QTreeWidgetItem& branch)
{
    QStringList types;
    for (int row = 0; row < branch.childCount(); ++row) {
        if (branch.child(row)->text(2) == "★ 5.00") {
            types += branch.child(row)->text(0);
        }
    }
    return types;
}

QByteArray exportedAs(Driver& studio, const QString& format, const QString& file)
{
    studio.click("exportBook");
    auto* formats = studio.find<QComboBox>("plugin");
    QTest::keyClick(formats, Qt::Key_Home);
    for (int row = formats->findText(format); row > 0; --row) {
        QTest::keyClick(formats, Qt::Key_Down);
    }
    studio.click("export");
    studio.answer(studio.scratch().path(file));
    return contentsOfFile(studio.scratch().path(file));
}

} // namespace

class AuthorTutorialTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAuthorGoesFromAPdfToAPublishedBook()
    {
        Driver studio;
        const QString pdf = sampleBookAsPdf(studio.scratch());
        const auto label = [&](const char* name) { return studio.find<QLabel>(name)->text(); };

        // 1 and 2. Bring the book in.
        studio.click("newProject");
        studio.answer(studio.scratch().path("Water Train"));
        studio.click("importBook");
        studio.answer(pdf);
        QCOMPARE(label("importSize"), "16 passages, 21 links");

        // 3 to 5. Break a link, and mend it.
        const auto* queue = studio.find<QListWidget>("doubts");
        studio.press(QKeySequence::Find);
        studio.type("12");
        studio.click("unlink");
        QCOMPARE(queue->count(), 1);
        PLOTLOOM_VERIFY_CONTAINS(queue->item(0)->text(), "Nothing leads to passage 12.");
        savePicture(studio.window(), "author-1");
        studio.click("link");
        studio.answer("12");
        QCOMPARE(queue->count(), 0);
        studio.click("acceptImport");
        QCOMPARE(linksOf(must(studio.project().book(waterTrain))).size(), 21);
        for (const Passage& passage : studio.project().books.first().passages) {
            QVERIFY2(!passage.text.contains(waterTrain), "A running footer was left in the text");
        }

        // 6 to 8. A branch with a condition.
        studio.clickPassage("bookGraph", waterTrain, "3");
        typeAtEndOf(studio, "passageText", " To take the yacht they left, turn to 17.");
        typeAtEndOf(studio, "condition", "visited(9)");
        // Without a display, the list of completions keeps the keys after it has closed.
        studio.activate();
        const auto* choices = studio.find<QListWidget>("choices");
        const QPoint added = choices->visualItemRect(choices->item(2)).center();
        QTest::mouseClick(choices->viewport(), Qt::LeftButton, {}, added);
        QTest::mouseDClick(choices->viewport(), Qt::LeftButton, {}, added);
        studio.settle();
        studio.type(yachtEnding);
        studio.click("isEnding");
        const Book book = must(studio.storedProject().book(waterTrain));
        QCOMPARE(passageNamed(book, "17").text, yachtEnding);
        QCOMPARE(passageNamed(book, "3").choices.last().condition, "visited(9)");
        studio.clickPassage("bookGraph", waterTrain, "3");
        QTest::mouseClick(choices->viewport(), Qt::LeftButton, {},
                          choices->visualItemRect(choices->item(2)).center());
        studio.settle();
        savePicture(studio.window(), "author-2");

        // 9. Played from 3, the new choice is closed.
        studio.click("play");
        const QAbstractItemModel* offered = studio.find<QAbstractItemView>("playChoices")->model();
        PLOTLOOM_VERIFY_CONTAINS(offered->index(2, 0).data().toString(), "visited(9)");
        auto* tabs = studio.find("inspector")->findChild<QTabBar*>(QString(), Qt::FindDirectChildrenOnly);
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(0).center());

        // 10 to 12. Readers. The usual port may be taken.
        studio.click("workspace:serve");
        QWidget* atRandom = studio.find("serveRandom");
        QTest::mouseClick(atRandom, Qt::LeftButton, {}, {8, atRandom->height() / 2});
        QVERIFY(atRandom->property("checked").toBool());
        studio.find<QSpinBox>("servePort")->setValue(0);
        studio.click("startServing");
        const QString address = studio.find<QLineEdit>("servedAddress")->text();
        int readers = 0;
        qsizetype ratings = 0;
        for (bool isYachtTaken = false; readers < 12 || !isYachtTaken; ++readers) {
            QCOMPARE_LT(readers, 100);
            WebReader reader(address, readers + 10);
            for (int story = 0; story < 4; ++story) {
                const QString told = readWithTaste(reader, readers % 2 == 0);
                QCOMPARE(reader.stage(), "ended");
                QVERIFY(!told.contains(yachtEnding) || told.contains("up the ladder"));
                isYachtTaken = isYachtTaken || told.contains(yachtEnding);
            }
            ratings += reader.acknowledged.size();
        }
        QTRY_COMPARE_WITH_TIMEOUT(label("tally1"), QLocale().toString(ratings), 60'000);
        QCOMPARE(label("tally0"), QString::number(readers));
        savePicture(studio.window(), "author-3");
        studio.click("stopServing");

        // 13 and 14. Who likes which branch.
        studio.click("show-data");
        typeNumberInto(studio, "types", 2);
        studio.click("trainStories");
        studio.click("workspace:story");
        studio.clickPassage("bookGraph", waterTrain, "1");
        studio.click("showBranches");
        const auto* branches = studio.find<QTreeWidget>("branches");
        QCOMPARE(branches->topLevelItemCount(), 3);
        const QStringList fighters = typesWhoseFavouriteIs(*branches->topLevelItem(1));
        const QStringList talkers = typesWhoseFavouriteIs(*branches->topLevelItem(2));
        QCOMPARE(fighters.size(), 1);
        QCOMPARE(talkers.size(), 1);
        QVERIFY(fighters != talkers);
        savePicture(studio.window(), "author-4");

        // 15 and 16. Publish.
        const QByteArray page = exportedAs(studio, "Playable page (HTML)", "book.html");
        QVERIFY(page.contains("You right the yacht"));
        QVERIFY(
            page !=
            must(exportBook(registry(), book, "playable", {{"personalise", false}}, studio.project())).bytes);
        QCOMPARE(studio.banner(), "");
        QVERIFY(exportedAs(studio, "Numbered gamebook (PDF)", "book.pdf").startsWith("%PDF"));
        Progress progress;
        const Book printed =
            must(readBookFile(registry(), {studio.scratch().path("book.pdf")}, progress)).books.first();
        QCOMPARE(printed.passages.size(), 17);
        QCOMPARE(linksOf(printed).size(), 22);
        QVERIFY(studio.storedProject() == studio.project());
    }
};

PLOTLOOM_TEST(AuthorTutorialTest)

} // namespace plotloom::test

#include "author_tutorial_test.moc"
