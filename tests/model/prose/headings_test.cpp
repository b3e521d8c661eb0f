#include "tests/support/property.h"
#include "tests/support/prose.h"

namespace plotloom::test {
namespace {

Tale taleOf(int size)
{
    Random random(7);
    return {size, random};
}

/// With a page number, which looks like any heading, after every so many lines.
QByteArray paginated(const QStringList& lines, int pageLength, const QString& afterNumber)
{
    QString text;
    for (qsizetype page = 0; page * pageLength < lines.size(); ++page) {
        text += lines.mid(page * pageLength, pageLength).join(u"\n") + QString("\n\n%1\n").arg(page + 1) +
                afterNumber;
    }
    return text.toUtf8();
}

} // namespace

class HeadingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStyleIsRead_data()
    {
        QTest::addColumn<QString>("heading");
        for (const char* heading :
             {"%1", "                            %1", "%1.", "Page %1", "## %1 ##", "- %1 -", "[%1]", "☐ %1",
              "00%1", "§ %1", "Abschnitt %1", "**%1**", "%1: The mill"}) {
            QTest::newRow(heading) << QString(heading);
        }
    }

    void everyStyleIsRead()
    {
        QFETCH(QString, heading);
        const Tale tale = taleOf(12);
        const Book book = proseBook(tale.lines(heading).join('\n').toUtf8());
        QCOMPARE(passageList(book), "1 2 3 4 5 6 7 8 9 10 11 12");
        QCOMPARE(linkList(book), tale.links());
    }

    void stylesMayBeMixed()
    {
        const Tale tale = taleOf(30);
        const QStringList styles{"%1\n",    "Section %1\n", "%1. ",
                                 "## %1\n", "**%1** ",      "              - %1 -\n"};
        for (const QString& one : styles) {
            for (const QString& other : styles) {
                QString text;
                for (int section = 1; section <= 30; ++section) {
                    const bool isOther = section > 22 || section % 7 == 0;
                    text += (isOther ? other : one).arg(section) + tale.paragraph(section) + "\n\n";
                }
                const ImportedBooks imported = must(importProse(text.toUtf8()));
                QVERIFY2(linkList(imported.books[0]) == tale.links() && imported.draft->doubts().isEmpty(),
                         qPrintable(one + other));
            }
        }
    }

    void numbersMayBeSpelledOut()
    {
        const Book book = proseBook(
            "ONE\nTwo doors. To go to one of them, turn to page twenty-two. To wait, turn to three or "
            "four.\n\n"
            "THREE\nOne hour passes. Turn to twenty-\ntwo.\n\nFOUR\nYou sleep.\n\nTWENTY-TWO\nYou are out.");
        QCOMPARE(linkList(book), "1>22 1>3 1>4 3>22");
        QCOMPARE(book.passages[0].choices[0].label, "To go to one of them");
        QCOMPARE(book.passages[2].text, "You sleep.");
        QCOMPARE(linkList(proseBook(
                     "Kapitel eins\nLies weiter bei einundzwanzig.\n\nKapitel einundzwanzig\nEnde")),
                 "1>21");
    }

    void amongDigitsANumberInWordsNeedsItsNoun()
    {
        const Book book = proseBook("1\nTurn to 2 or turn to 11.\n\n2\nYou turn to the elf. Turn to 3.\n\n"
                                    "3\nTurn to 2, or return to page one.\n\n11\nDone.");
        QCOMPARE(linkList(book), "1>11 1>2 2>3 3>1 3>2");
    }

    void anEpilogueThatIsTurnedToIsASection()
    {
        const QByteArray text = "1\nTurn to 2.\n\n2\nYou win. WAY\n\nEPILOGUE\nYears pass.";
        const Book book = proseBook(QByteArray(text).replace("WAY", "Go to the Epilogue."));
        QCOMPARE(linkList(book), "1>2 2>EPILOGUE");
        QCOMPARE(book.passages.last().text, "Years pass.");
        QCOMPARE(passageList(proseBook(text)), "1 2");
        QCOMPARE(linkList(proseBook(QByteArray(text).replace("WAY", "Go to the Epilogue.\n\n3"))), "1>2 2>3");
    }

    void terminalColoursAreDropped()
    {
        const Tale tale = taleOf(6);
        const Book book =
            proseBook(tale.lines("\x1B[1;33m%1\x1B[0m", "turn to \x1B[1m%1\x1B[m", 999).join('\n').toUtf8());
        QCOMPARE(linkList(book), tale.links());
        QCOMPARE(book.passages[0].text, tale.paragraph(1));
    }

    void anExampleInTheRulesGivesNoStart()
    {
        const QByteArray rules =
            "A section may say: turn to 3. " + QByteArray("Roll with care. ").repeated(40);
        const Book book = proseBook(
            rules + "\n\n1\nTurn to 2.\n\n2\nReturn to 1.\n\n3\nTurn to 4.\n\n4\nTurn to 1 or go to 3.");
        QCOMPARE(book.starts, QList{book.passages[0].id});
        const Book told = proseBook(
            "See 1 or go to 3 for hints. Turn to 2 to begin.\n\n1\nDone.\n\n2\nTurn to 3.\n\n3\nTurn to 1.");
        QCOMPARE(told.starts, QList{told.passages[1].id});
    }

    void rulesThatNameALateSectionGiveNoStart()
    {
        const QByteArray sections = taleOf(20).lines().join('\n').toUtf8();
        const ImportedBooks unsure =
            must(importProse("Once your time is up, you must go to 20.\n\n" + sections));
        QCOMPARE(unsure.books[0].starts, QList{unsure.books[0].passages[0].id});
        QCOMPARE(unsure.draft->doubts().size(), 1);
        const ImportedBooks sure =
            must(importProse("Once your time is up, go to 19. To begin, turn to 20.\n\n" + sections));
        QCOMPARE(sure.books[0].starts, QList{sure.books[0].passages[19].id});
        QCOMPARE(sure.draft->doubts().size(), 0);
    }

    void lettersArePartOfANumber()
    {
        const Tale tale = taleOf(4);
        QCOMPARE(passageList(proseBook(tale.lines("H-%1", "turn to H-%1").join('\n').toUtf8())),
                 "H-1 H-2 H-3 H-4");
        QCOMPARE(
            linkList(proseBook("1\nTurn to 2a or turn to 2.\n\n2\nGo to 3.\n\n2a\nGo to 3.\n\n3\nDone.")),
            "1>2 1>2a 2>3 2a>3");
    }

    void pageNumbersAndHeadersStayOutAndNoWordIsLost()
    {
        QVERIFY(holds([] {
            Random random(*rc::gen::arbitrary<Seed>());
            const Tale tale(30 + random.below(30), random);
            const QStringList lines = tale.lines("%1", "turn to %1", 40 + random.below(40));
            const Book book = proseBook(paginated(lines, 25 + random.below(20), "\fThe Flooded Mill\n\n"));
            RC_ASSERT(linkList(book).toStdString() == tale.links().toStdString());
            for (const Passage& passage : book.passages) {
                RC_ASSERT(passage.text.simplified().toStdString() ==
                          tale.paragraph(passage.name.toInt()).toStdString());
            }
        }));
    }

    void pageNumbersAreToldFromHeadingsWithoutPageBreaks()
    {
        const Tale tale = taleOf(60);
        const Book book = proseBook(paginated(tale.lines(), 37, "\n"));
        QCOMPARE(book.passages.size(), 60);
        QCOMPARE(linkList(book), tale.links());
    }

    void aWrappedNumberIsNoHeading()
    {
        const Book book =
            proseBook("1\nTo wait, turn to 3. To run, turn to\n2\n\n2\nYou run. Turn to\n3\n\n3\nYou wait.");
        QCOMPARE(linkList(book), "1>2 1>3 2>3");
        QCOMPARE(passageNamed(book, "2").text.simplified(), "You run. Turn to 3");
    }

    void rulesAreFrontMatterAndAnAppendixIsBackMatter()
    {
        const Tale tale = taleOf(8);
        const Book book =
            proseBook("The Mill\n\nRules\n1. Roll a die.\n2. Add six.\n3. See the table on page 4.\n\n" +
                      tale.lines().join('\n').toUtf8() + "\nAppendix A\nThe best way is to go to 2.");
        QCOMPARE(book.name, "The Mill");
        QCOMPARE(linkList(book), tale.links());
        QCOMPARE(book.nameOf(book.starts.value(0)), "1");
        QCOMPARE(book.notes.size(), 2);
        PLOTLOOM_VERIFY_CONTAINS(book.notes[0].text, "2. Add six.");
        PLOTLOOM_VERIFY_CONTAINS(book.notes[1].text, "The best way");
    }

    void aLostHeadingIsGuessedWithADoubt()
    {
        const Tale tale = taleOf(10);
        QStringList lines = tale.lines();
        lines.removeOne("6");
        const ImportedBooks imported = must(importProse(lines.join('\n').toUtf8()));
        QCOMPARE(linkList(imported.books[0]), tale.links());
        QCOMPARE(passageNamed(imported.books[0], "6").text, tale.paragraph(6));
        QCOMPARE(imported.draft->doubts().size(), 1);
        QCOMPARE(imported.draft->doubts()[0].code, "doubtful-heading");

        lines[0] = "NOW READ ON";
        const Book headless = proseBook(lines.join('\n').toUtf8());
        QCOMPARE(linkList(headless), tale.links());
        QCOMPARE(headless.starts, QList{passageNamed(headless, "1").id});
    }

    void numbersMayBeSkippedMistypedOrOutOfOrder()
    {
        QCOMPARE(passageList(proseBook("1\nTurn to 5.\n\n5\nTurn to 20.\n\n20\nTurn to 300.\n\n300\nDone.")),
                 "1 5 20 300");
        QCOMPARE(passageList(proseBook("1\nTurn to 2.\n\n2\nTurn to 3.\n\n2\nTurn to 4.\n\n4\nDone.")),
                 "1 2 3 4");
        QCOMPARE(passageList(proseBook(
                     "5\nTurn to 4.\n\n4\nTurn to 3.\n\n3\nTurn to 2.\n\n2\nTurn to 1.\n\n1\nDone.")),
                 "5 4 3 2 1");
    }

    void pagesRunOn()
    {
        const Book book = proseBook(
            "Page 1\nYou set out.\nGo on to the next page.\n\nPage 2\nThe road is long.\n\n"
            "Page 3\nAt last it forks. For the hills, turn to page 4. For the sea, turn to page 5.\n\n"
            "Page 4\nSnow.\nThe End\n\nPage 5\nSalt.\nThe End");
        QCOMPARE(linkList(book), "1>2 2>4 2>5");
        PLOTLOOM_VERIFY_CONTAINS(passageNamed(book, "2").text, "At last it forks.");
    }

    void pageNumbersMayBeTheOnlyHeadings()
    {
        const Tale tale = taleOf(9);
        QCOMPARE(linkList(proseBook(tale.lines("\f%1", "turn to page %1").join('\n').toUtf8())),
                 tale.links());
    }

    void theFrontMatterNamesTheStarts()
    {
        const Book book = proseBook("As the smith, turn to 2. As the miller, turn to "
                                    "3.\n\n1\nDone.\n\n2\nTurn to 1.\n\n3\nTurn to 1.");
        QCOMPARE(book.starts, QList({passageNamed(book, "2").id, passageNamed(book, "3").id}));
        const Book ruled =
            proseBook("If ever you faint, turn to 3.\n\n1\nTurn to 2.\n\n2\nTurn to 3.\n\n3\nYou wake.");
        QCOMPARE(ruled.starts, QList{passageNamed(ruled, "1").id});
    }
};

PLOTLOOM_TEST(HeadingsTest)

} // namespace plotloom::test

#include "headings_test.moc"
