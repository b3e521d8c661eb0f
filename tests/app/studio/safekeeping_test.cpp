#include "app/studio/project_page.h"
#include "model/project/books/snapshots.h"
#include "model/project/file/backups.h"
#include "model/project/file/project_file.h"
#include "model/story/editing.h"
#include "tests/views/author.h"
#include "views/common/live_line.h"

#include <QDir>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QSignalSpy>

namespace plotloom::test {
namespace {

void retypeFromOutside(const QString& path, const QString& passage, const QString& text)
{
    const Book book = must(readProjectFile(path)).books.first();
    must(writeEdit(path, passageEdit({}, book, {withText(book, passageNamed(book, passage), text)})));
}

} // namespace

class SafekeepingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anotherProgramsChangeShowsAndUndoGoesOn()
    {
        Author author;
        author.select("a");
        author.clickText("passageText");
        author.type("!");
        author.storedProject();
        retypeFromOutside(author.scratch().path("test.plotloom"), "c", "From outside");
        QTRY_COMPARE(author.passage("c").text, "From outside");
        QCOMPARE(author.selected(), QStringList("a"));

        author.press(QKeySequence::Undo);
        QVERIFY(!author.passage("a").text.contains('!'));
        QVERIFY(author.storedProject() == author.project());
        QCOMPARE(author.passage("c").text, "From outside");
        QCOMPARE(author.banner(), "");
    }

    void twoChangesToOnePassageAreBothKept()
    {
        Author author;
        author.select("c");
        author.clickText("passageText");
        // No event runs between the two, so the studio has not seen theirs when the key comes.
        retypeFromOutside(author.scratch().path("test.plotloom"), "c", "Theirs");
        Document& document = author.window().page()->studio().document();
        document.commit(
            passageEdit({}, author.book(), {withText(author.book(), author.passage("c"), "Mine")}));

        const Project stored = author.storedProject();
        QVERIFY(stored == author.project());
        QCOMPARE(author.find<QPlainTextEdit>("passageText")->toPlainText(), "Theirs");
        QCOMPARE(passageNamed(must(bookOf(stored.snapshots.value(0))), "c").text, "Mine");
        PLOTLOOM_VERIFY_CONTAINS(author.banner(), "Another program");
    }

    void aNameIsStoredAsItIsTypedAndIsOneStep()
    {
        Author author;
        const Book before = author.book();
        author.select("a");
        author.find("passageName")->setFocus();
        author.press(QKeySequence::SelectAll);
        author.type("Cel");
        QTRY_VERIFY(namesOf(author.storedProject().books.first().passages).contains("Cel"));
        author.type("lar");
        author.press(Qt::Key_Return);
        QVERIFY(namesOf(author.book().passages).contains("Cellar"));
        author.press(QKeySequence::Undo);
        QVERIFY(author.book() == before);
    }

    void halfOfANameMendsNoLinkAndOutlivesNoRefusal()
    {
        Author author({"a > b missing", "b > c"});
        const Book before = author.book();
        author.select("c");
        auto* name = author.find<LiveLine>("passageName");
        const QSignalSpy stored(name, &LiveLine::edited);
        name->setFocus();
        for (const QString half : {"missing", "other"}) {
            const qsizetype count = stored.size();
            name->selectAll();
            QTest::keyClicks(name, half);
            QTRY_VERIFY(stored.size() > count);
        }
        QCOMPARE(author.links(), QStringList({"a>b", "b>other"}));
        name->selectAll();
        QTest::keyClicks(name, "a\r");
        QVERIFY(author.book() == before);
    }

    void closingKeepsWhatAFieldHolds()
    {
        Author author;
        author.select("a");
        QWidget* name = author.find("passageName");
        name->setFocus();
        QTest::keyClick(name, Qt::Key_End);
        QTest::keyClicks(name, "ttic");
        author.press(QKeySequence::Close);
        QVERIFY(!author.window().page());
        const Project stored = must(readProjectFile(author.scratch().path("test.plotloom")));
        QVERIFY(namesOf(stored.books.first().passages).contains("attic"));
    }

    void aRemovedFileIsSavedElsewhere()
    {
        Author author;
        author.select("a");
        author.clickText("passageText");
        QVERIFY(QFile::remove(author.scratch().path("test.plotloom")));
        author.type("kept");
        QTRY_VERIFY(author.banner().contains("moved or removed"));
        author.click("saveCopy");
        author.answer(author.scratch().path("elsewhere.plotloom"));
        const Book saved = must(readProjectFile(author.scratch().path("elsewhere.plotloom"))).books.first();
        QVERIFY(passageNamed(saved, "a").text.endsWith("kept"));
    }

    void closingAProjectWhoseFileIsGoneOffersACopy()
    {
        Author author;
        const Project whole = author.storedProject();
        QVERIFY(QFile::remove(author.scratch().path("test.plotloom")));
        QTRY_VERIFY(author.banner().contains("moved or removed"));
        // Closing returns only once the question is answered.
        QTimer::singleShot(0, &author.window(), [] {
            auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            QVERIFY(box);
            QTest::mouseClick(box->defaultButton(), Qt::LeftButton);
        });
        QVERIFY(!author.window().close());
        author.settle();
        author.answer(author.scratch().path("elsewhere.plotloom"));
        QVERIFY(must(readProjectFile(author.scratch().path("elsewhere.plotloom"))).books == whole.books);
    }

    void aDamagedProjectIsRescuedOrRestored_data()
    {
        QTest::addColumn<bool>("isRescue");
        QTest::newRow("rescue") << true;
        QTest::newRow("restore") << false;
    }

    void aDamagedProjectIsRescuedOrRestored()
    {
        QFETCH(bool, isRescue);
        Driver studio;
        const QString path = studio.scratch().path("p.plotloom");
        const auto cleanUp = qScopeGuard([&] { QDir(backupFolderOf(path)).removeRecursively(); });
        must(createProjectFile(path, exampleProject()));
        must(backUp(path));
        studio.scratch().write("p.plotloom", contentsOfFile(path).chopped(10'000));
        studio.window().openProject(path);
        studio.settle();
        PLOTLOOM_VERIFY_CONTAINS(studio.banner(), "damaged");

        studio.click(isRescue ? "rescueProject" : "restoreBackup");
        if (!isRescue) {
            studio.answer(QFileInfo(backupsOf(path).first().file).fileName());
        }
        studio.answer("back.plotloom");
        QVERIFY(QFile::exists(studio.scratch().path("back.plotloom")));
        QVERIFY(studio.storedProject().books == exampleProject().books);
        QCOMPARE(studio.banner().contains("may be missing"), isRescue);
    }
};

PLOTLOOM_TEST(SafekeepingTest)

} // namespace plotloom::test

#include "safekeeping_test.moc"
