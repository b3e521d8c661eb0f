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
        QCOMPARE(linkList(proseBook(lines.join('\n').toUtf8())), tale.links());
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
