#include "tests/views/author.h"
#include "views/write/prose_highlighter.h"

#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace plotloom::test {
namespace {

QStringList underlined(const QPlainTextEdit& editor)
{
    QStringList words;
    for (QTextBlock block = editor.document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.layout()->formats()) {
            if (range.format.underlineStyle() == QTextCharFormat::WaveUnderline) {
                words += block.text().mid(range.start, range.length);
            }
        }
    }
    return words;
}

/// From the menu that the text shows for the word at its cursor.
void chooseFromMenu(Author& author, const QString& words)
{
    QContextMenuEvent request(QContextMenuEvent::Keyboard, {}, {});
    QApplication::sendEvent(author.find("passageText"), &request);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu->actions()) {
        if (action->text().startsWith(words)) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            break;
        }
    }
    author.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&author.window()));
    author.settle();
}

} // namespace

class PassageEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRenameRewritesLinksAndABadOneIsRefused()
    {
        Author author;
        author.select("c");
        author.fill("passageName", "b");
        PLOTLOOM_VERIFY_CONTAINS(author.banner(), "already named");
        author.fill("passageName", "Cellar");
        QCOMPARE(linksOf(author.storedProject().books.first()), QStringList({"a>Cellar", "a>b", "b>Cellar"}));
        PLOTLOOM_VERIFY_CONTAINS(author.passage("b").text, "[[Cellar]]");
        author.press(QKeySequence::Undo);
        QCOMPARE(author.find<QLineEdit>("passageName")->text(), "c");
    }

    void aNewChoiceTakesTheConditionAndItsNewPassageTheKeys()
    {
        Author author({"1 > 2 3"});
        author.clickText("passageText");
        author.type(" To run, turn to 3. To hide, turn to 40.");
        author.clickText("condition");
        author.type("false");
        for (const Choice& choice : author.passage("1").choices) {
            QCOMPARE(choice.condition, QString(choice.target == "40" ? "false" : ""));
        }
        author.clickRow("choices", "Create");
        author.press(Qt::Key_Return);
        author.type("Dark.");
        QCOMPARE(author.passage("40").text, "Dark.");
    }

    void linksCompleteAndCreateTheirPassagesInOneStep()
    {
        Author author({"a > b", "b > Cellar"});
        const Project before = author.project();
        author.clickText("passageText");
        author.type(" [[Down->cel");
        author.press(Qt::Key_Return);
        author.type(" [[Attic");
        author.press(Qt::Key_Return);
        author.type(" [[Roof]] now");
        QCOMPARE(author.passage("a").text, "This is a.\n[[b]] [[Down->Cellar]] [[Attic]] [[Roof]] now");
        QCOMPARE(author.links(), QStringList({"a>Attic", "a>Cellar", "a>Roof", "a>b", "b>Cellar"}));
        QCOMPARE(author.label("wordCount"), "8 words");
        QCOMPARE(author.label("bookSize"), "5 passages, 5 links, 14 words");
        author.press(QKeySequence::Undo);
        QVERIFY(author.storedProject() == before);
    }

    void aBrokenLinkIsAProblemUntilItsPassageIsCreated()
    {
        Author author({"a > b missing"});
        author.click("showProblems");
        PLOTLOOM_VERIFY_CONTAINS(author.rows("problems").value(0), "missing");
        author.clickRow("choices", "Create");
        author.press(Qt::Key_Return);
        QCOMPARE(author.find<QLineEdit>("passageName")->text(), "missing");
        author.click("isEnding");
        QCOMPARE(author.rows("problems"), QStringList());
    }

    void aTypedReferenceIsAChoiceAndTextTakesItsChoicesAlong()
    {
        Author author({"1 > 2", "2 > 12"});
        author.clickText("passageText");
        author.type(" You have 2 coins. To hide, turn to 12.");
        QCOMPARE(author.rows("choices"), QStringList({"12  ·  To hide", "2"}));
        for (const char* target : {"12", "2"}) {
            author.clickRow("choices", target);
            author.clickText("condition");
            author.type(QString(target) + " > 0");
        }
        author.clickText("passageText");
        author.press(QKeySequence::SelectAll);
        author.press(QKeySequence::Cut);
        author.select("12");
        author.clickText("passageText");
        author.press(QKeySequence::Paste);
        QCOMPARE(author.rows("choices"), QStringList({"12, if 12 > 0  ·  To hide", "2, if 2 > 0"}));
        QCOMPARE(author.links(), QStringList({"12>12", "12>2", "2>12"}));
    }

    void aRenameWarnsOfMacrosThatStillQuoteTheName()
    {
        Author author;
        author.clickText("passageText");
        author.type(" (if: (history:) contains 'b')[Again.]");
        author.select("b");
        author.fill("passageName", "Hall");
        PLOTLOOM_VERIFY_CONTAINS(author.banner(), "a: The old name “b”");
    }

    void keysToggleEmphasis()
    {
        Author author;
        author.select("c");
        author.clickText("passageText");
        author.press(QKeySequence::MoveToStartOfDocument);
        QStringList texts;
        for (const auto keys :
             {QKeySequence::Italic, QKeySequence::Bold, QKeySequence::Italic, QKeySequence::Bold}) {
            author.press(keys);
            texts += author.passage("c").text;
        }
        QCOMPARE(texts, QStringList({"*The* end.", "***The*** end.", "**The** end.", "The end."}));
    }

    void spellingIsCheckedCorrectedAndTaught()
    {
        if (!Dictionary::installed().contains("en_US")) {
            QSKIP("The en_US dictionary is not installed.");
        }
        Author author;
        author.clickText("passageText");
        author.type(" It isn't [[Xyzzq]] <<if xqz>> Morlund's lanntern");
        const auto* text = author.find<QPlainTextEdit>("passageText");
        QCOMPARE(underlined(*text), QStringList({"Morlund's", "lanntern"}));
        chooseFromMenu(author, "lantern");
        QVERIFY(author.passage("a").text.endsWith(" lantern"));
        author.type(" Morlund");
        chooseFromMenu(author, "Accept");
        QCOMPARE(underlined(*text), QStringList());
    }

    void aMistakeInCodeIsShownInPlaceAndMended()
    {
        Author author;
        author.clickRow("choices", "c");
        author.clickText("condition");
        author.type("gold >");
        PLOTLOOM_VERIFY_CONTAINS(author.label("codeError"), "missing after “>”");
        author.type(" 2");
        QCOMPARE(author.find<QPlainTextEdit>("condition")->extraSelections().value(0).cursor.selectedText(),
                 "gold");
        author.click("addAsCounter");
        QVERIFY(author.find<QPlainTextEdit>("condition")->extraSelections().isEmpty());
        QCOMPARE(author.rows("choices"), QStringList({"b", "c, if gold > 2"}));

        // The link is broken for a moment, and gets its condition back.
        author.clickText("passageText");
        author.press(Qt::Key_Backspace);
        author.type("]");
        QCOMPARE(author.storedProject().books[0].passages[0].choices[1].condition, "gold > 2");

        author.select("b");
        author.clickTab("passageTabs", 1);
        author.clickText("effects");
        author.type("go");
        author.press(Qt::Key_Return);
        author.type(" += 3");
        author.click("showVariables");
        author.clickRow("variables", "gold");
        author.press(Qt::Key_F2);
        author.type("coins\r");
        QCOMPARE(author.passage("b").effects, "coins += 3");
    }

    void tagsStylesAndTheBookItselfAreEdited()
    {
        Author author;
        author.clickTab("passageTabs", 2);
        author.fill("tags", "dark, wet dark");
        author.fill("style:fighter", "70");
        QCOMPARE(author.passage("a").tags, QStringList({"dark", "wet"}));
        QCOMPARE(author.passage("a").styles["fighter"], 0.7);
        author.click("isStart");
        QVERIFY(author.book().starts.isEmpty());

        QTest::mouseClick(author.canvas(), Qt::LeftButton, {}, {5, 5});
        author.fill("bookTitle", "Renamed");
        author.click("addNote");
        author.answer("Rules");
        author.clickText("noteText");
        author.type("Roll a die.");
        QVERIFY(must(author.storedProject().book("Renamed")).notes ==
                QList<Note>({{"Rules", "Roll a die."}}));
    }
};

PLOTLOOM_TEST(PassageEditorTest)

} // namespace plotloom::test

#include "passage_editor_test.moc"
