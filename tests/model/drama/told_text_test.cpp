#include "model/drama/told_text.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>

namespace plotloom::test {

class ToldTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void instructionsForTurningPagesAreLeftOut_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("told");
        QTest::newRow("lines") << "A fork.\n\nTo go left, turn to 4.\nTo go right, turn to 9." << "A fork.";
        QTest::newRow("sentences") << "A fork. If you hide, turn to 4. If not, turn to 9. Hurry!"
                                   << "A fork. Hurry!";
        QTest::newRow("one sentence") << "“Well?” Do you stay (turn to 4) or go (turn to 9)?" << "“Well?”";
        QTest::newRow("one way on") << "Dark. You fall into the pit, turn to 4."
                                    << "Dark. You fall into the pit.";
        QTest::newRow("a condition") << "A troll! If you win, turn to 4." << "A troll!";
        QTest::newRow("a consequence")
            << "If you win, you find a key, turn to 4." << "If you win, you find a key.";
        QTest::newRow("bare") << "You sleep. Turn to p. 4" << "You sleep.";
        QTest::newRow("no mention") << "You sleep." << "You sleep.";
    }

    void instructionsForTurningPagesAreLeftOut()
    {
        QFETCH(QString, text);
        QFETCH(QString, told);
        Passage passage{.text = text};
        for (const auto& match : QRegularExpression("\\d+").globalMatch(text)) {
            passage.choices += Choice{.target = match.captured(), .mentions = {{match.capturedStart(), 1}}};
        }
        QCOMPARE(toldProse({}, passage), told);
    }

    void aLineThatOnlyNamesItsChoiceIsLeftOut()
    {
        const Passage passage{.text = "Pull one.\nLeft … Turn to 4.\nIt creaks. Turn to 9.",
                              .choices = {Choice{.target = "4", .mentions = {{25, 1}}},
                                          Choice{.target = "9", .mentions = {{47, 1}}}}};
        Passage labelled = passage;
        labelled.choices[0].label = "Left";
        QCOMPARE(toldProse({}, labelled).simplified(), "Pull one. It creaks.");
        QCOMPARE(toldProse({}, passage).simplified(), "Pull one. Left … It creaks.");
    }

    void speechInGermanQuotesIsKept()
    {
        const Passage passage{.text = "„Lauf!“ Weiter bei 12.",
                              .choices = {Choice{.target = "12", .mentions = {{19, 2}}}}};
        QCOMPARE(toldProse({}, passage).simplified(), "„Lauf!“");
    }

    void aLabelMayOnlyNameItsTarget()
    {
        QVERIFY(onlyNamesTarget("Rendez-vous au 40", "40"));
        QVERIFY(onlyNamesTarget("Return to 40", "40"));
        QVERIFY(onlyNamesTarget("Cellar", "Cellar"));
        QVERIFY(!onlyNamesTarget("Pay him 40", "7"));
        QVERIFY(!onlyNamesTarget("Down to the Cellar", "Cellar"));
    }

    void markupIsLeftOutOfATwineStoryAlone()
    {
        const Passage passage{.text = "=><=\n##Clockwork\n#1 <div hidden><img src=x></div>ticks."};
        QCOMPARE(toldProse({.metadata = {{"format", "Harlowe"}}}, passage), "Clockwork\n#1 ticks.");
        QCOMPARE(toldProse({}, passage), passage.text);
    }

    void aChoiceIsNamedByItsOpenLabel()
    {
        Book book = sketchBook({"a > b"});
        const PassageId b = book.passages[1].id;
        book.variables = {{"key"}};
        book.passages[0].choices = {{.label = "Unlock it", .to = b, .condition = "key"},
                                    {.label = "Knock", .to = b}};
        QCOMPARE(labelOfChoice(book, book.starts, b), "Knock");
        book.passages[0].effects = "key = true";
        QCOMPARE(labelOfChoice(book, book.starts, b), "Unlock it");
    }
};

PLOTLOOM_TEST(ToldTextTest)

} // namespace plotloom::test

#include "told_text_test.moc"
