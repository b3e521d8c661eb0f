#include "app/studio/project_page.h"
#include "model/drama/story.h"
#include "model/project/models/training.h"
#include "tests/views/message_box.h"
#include "views/read/bar_list.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QTextEdit>
#include <QTreeWidget>

namespace plotloom::test {
namespace {

class Reader : public Driver {
public:
    explicit Reader(const Project& project = exampleProject())
    {
        open(project);
        click("workspace:reader");
    }

    /// The first entry that has these words, through the list.
    void pick(const QString& name, const QString& words)
    {
        auto* box = find<QComboBox>(name);
        const QModelIndex entry = box->model()->index(box->findText(words, Qt::MatchContains), 0);
        QVERIFY2(entry.isValid(), qUtf8Printable(words));
        box->showPopup();
        box->view()->setCurrentIndex(entry);
        QTest::keyClick(box->view(), Qt::Key_Return);
        settle();
    }

    void closeDialog()
    {
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        window().activateWindow();
        settle();
    }

    QString story(const QString& suffix = {}) const
    {
        return find<QTextEdit>("story" + suffix)->toPlainText();
    }
    QString label(const QString& name) const { return find<QLabel>(name)->text(); }
    QList<BarList::Bar> bars(const QString& name) const { return find<BarList>(name)->bars(); }
    BarList::Bar mainType() const { return std::ranges::max(bars("mixture"), {}, &BarList::Bar::length); }
};

} // namespace

class ReadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theManagerShowsWhatItHasInMind()
    {
        Reader studio;
        const QList<BarList::Bar> branches = studio.bars("branches");
        QVERIFY(branches.size() > 1 && branches[0].isMarked && branches[0].whisker > 0);
        QVERIFY(branches[0].length >= branches[1].length);
        PLOTLOOM_VERIFY_CONTAINS(studio.label("plan"), branches[0].figure);
        const double before = studio.mainType().length;
        studio.click("rate5");
        QVERIFY(studio.mainType().length > before + 0.1);
        PLOTLOOM_VERIFY_CONTAINS(studio.label("why"), "against");
    }

    void undoTakesBackARatingAndNoEditOfTheProject()
    {
        Reader studio;
        studio.click("workspace:data");
        studio.click("trainStories");
        const Project trained = studio.project();
        studio.click("workspace:reader");
        const QString opening = studio.story();
        studio.click("rate2");
        const QString rated = studio.story();
        for (int press = 0; press < 2; ++press) {
            studio.press(QKeySequence::Undo);
            QCOMPARE(studio.story(), opening);
            QVERIFY(studio.project() == trained && !studio.find("keepRatings")->isEnabled());
        }
        studio.press(QKeySequence::Redo);
        QCOMPARE(studio.story(), rated);

        studio.click("keepRatings");
        studio.answer("me");
        QCOMPARE(studio.find<QComboBox>("reader")->currentText(), "me");
        studio.press(QKeySequence::Undo);
        QVERIFY(studio.project() == trained);
        QCOMPARE(studio.story(), rated);
        QVERIFY(studio.find("keepRatings")->isEnabled());
        studio.press(QKeySequence::Redo);
        QCOMPARE(studio.find<QComboBox>("reader")->currentText(), "me");
        QVERIFY(!studio.find("keepRatings")->isEnabled());
    }

    void theFirstRatingsAreCollectedWithoutAModel()
    {
        Reader studio(Project{.books = exampleProject().books});
        PLOTLOOM_VERIFY_CONTAINS(studio.label("readingNotice"), "Nothing is personalised yet");
        studio.click("rate4");
        QVERIFY(studio.story().contains("was rated 4") && !studio.story().contains("prediction"));
        studio.click("keepRatings");
        studio.answer("me");
        studio.click("trainStories");
        QCOMPARE(studio.project().models.size(), 1);
        studio.click("rate5");
        PLOTLOOM_VERIFY_CONTAINS(studio.story(), "was rated 5. The prediction");
        PLOTLOOM_VERIFY_CONTAINS(studio.find<QComboBox>("model")->itemText(1), "bayes");
    }

    void thePassageToChooseFromStaysInViewAndSecretsAreMarked()
    {
        Book book = sketchBook({"square > dig home cave", "dig > square"});
        book.passages.first().choices.last().isSecret = true;
        Reader studio(Project{.books = {book}});
        studio.pick("steering", "Ranked");
        PLOTLOOM_VERIFY_CONTAINS(studio.find<QPushButton>("choices-3")->text(), "(secret)");
        for (int round = 0; round < 8; ++round) {
            studio.click("choices-1");
            studio.click("skipRating");
        }
        const QScrollBar* bar = studio.find<QTextEdit>("story")->verticalScrollBar();
        QVERIFY(bar->maximum() > 0);
        QCOMPARE(bar->value(), bar->maximum());
    }

    void anEditUnderAStoryIsPointedOut()
    {
        const Book book = sketchBook({"a > b", "b > c"});
        Reader studio(Project{.books = {book}});
        studio.click("rate4");
        Passage passage = book.passages.first();
        passage.text = "Rewritten. " + passage.text;
        studio.window().page()->studio().document().commit(passageEdit("Edit", book, {passage}));
        studio.settle();
        PLOTLOOM_VERIFY_CONTAINS(studio.label("readingNotice"), "“a” has been edited");
        studio.click("readNewVersion");
        PLOTLOOM_VERIFY_CONTAINS(studio.story(), "Rewritten");
        QVERIFY(!studio.label("readingNotice").contains("edited") && studio.find("keepRatings")->isEnabled());
    }

    void ratingsAreNotDroppedWithoutAQuestion()
    {
        Reader studio;
        studio.click("rate4");
        studio.pick("library", "Windfall");
        QVERIFY(studio.story().startsWith("Windfall"));
        studio.click("rate1");
        studio.pick("reader", "fighter-1");
        answerBox(studio, QMessageBox::Cancel);
        QCOMPARE(studio.find<QComboBox>("reader")->currentText(), "A new reader");
        PLOTLOOM_VERIFY_CONTAINS(studio.story(), "was rated 1");
        QTimer::singleShot(0, [] { QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape); });
        QVERIFY(!studio.window().close());

        studio.pick("reader", "fighter-1");
        answerBox(studio, QMessageBox::Save);
        studio.answer("me");
        QCOMPARE(studio.project().ratingBatches.last().data.rows.size(), 2);
        QCOMPARE(studio.find<QComboBox>("reader")->currentText(), "fighter-1 (simulated)");
        PLOTLOOM_VERIFY_CONTAINS(studio.mainType().label, "Fighter");
    }

    void typesAndSimulatedTastesCanBeTheReader()
    {
        Reader studio;
        studio.pick("reader", "· Storyteller");
        PLOTLOOM_VERIFY_CONTAINS(studio.mainType().label, "Storyteller");
        QVERIFY(studio.mainType().length > 0.8);

        studio.pick("reader", "Simulated: Tactician");
        QVERIFY(studio.mainType().length < 0.4);
        for (const char* button : {"finishStory", "nextStory", "finishStory"}) {
            studio.click(button);
        }
        QCOMPARE(studio.story().count("was rated"), 6);
        PLOTLOOM_VERIFY_CONTAINS(studio.mainType().label, "Tactician");
        QVERIFY(!studio.find("keepRatings")->isEnabled());
    }

    void aGuidedReaderChoosesAmongRankedBranches()
    {
        Reader studio;
        studio.pick("steering", "Ranked");
        studio.click("rate1");
        studio.click("rate5");
        QCOMPARE(studio.story().count("was rated"), 1);
        const QString second = studio.bars("branches")[1].label;
        studio.click("choices-2");
        PLOTLOOM_VERIFY_CONTAINS(studio.story(), second);
        PLOTLOOM_VERIFY_CONTAINS(studio.label("why"), "ranked 2 of");
        studio.click("keepRatings");
        studio.answer("me");
        QCOMPARE(studio.project().ratingBatches.last().data.rows, QList<Rating>({{0, 0, 5}}));
    }

    void twoReadersOrTwoModelsStandSideBySide()
    {
        Project project = exampleProject();
        Progress progress;
        must(trainModel(project, registry(), {.backend = "biases", .name = "Plain"}, progress))
            .edit.applyTo(project);
        Reader studio(project);
        studio.pick("model", "Story model");
        studio.pick("reader", "fighter-1");
        studio.click("compare");
        QCOMPARE(studio.find<QComboBox>("readerSecond")->currentText(), "fighter-1 (simulated)");
        QCOMPARE(studio.bars("mixture").size(), 5);
        QCOMPARE(studio.bars("mixtureSecond").size(), 0);
        studio.pick("modelSecond", "Story model");
        QCOMPARE(studio.label("planSecond"), studio.label("plan"));
        studio.pick("readerSecond", "storyteller-1");
        studio.click("finishStory");
        studio.click("finishStorySecond");
        QVERIFY(studio.story() != studio.story("Second"));
        studio.click("compare");
        QVERIFY(studio.find("pathGraph") && studio.find("mixture"));
    }

    void limitsAreObeyedStoredAndExplained()
    {
        Reader studio;
        studio.pick("library", "Windfall");
        studio.click("limits");
        auto* list = studio.find<QTreeWidget>("passages");
        list->setCurrentItem(list->findItems("Gold Tier", Qt::MatchRecursive).first(), 1);
        QTest::keyClick(list, Qt::Key_Space);
        studio.closeDialog();
        PLOTLOOM_VERIFY_CONTAINS(studio.label("plan"), "Gold Tier");
        QVERIFY(passageNamed(must(studio.storedProject().book("Windfall")), "Gold Tier")
                    .tags.contains(alwaysTellTag));
        studio.press(QKeySequence::Undo);
        QVERIFY(studio.project() == exampleProject());

        studio.click("limits");
        studio.find<QSpinBox>("longest")->selectAll();
        QTest::keyClicks(studio.find("longest"), "3");
        studio.closeDialog();
        PLOTLOOM_VERIFY_CONTAINS(studio.story(), "No story fits the limits");
    }
};

PLOTLOOM_TEST(ReadTest)

} // namespace plotloom::test

#include "read_test.moc"
