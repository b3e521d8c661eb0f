#include "model/story/editing.h"
#include "model/story/links.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace plotloom::test {
namespace {

Choice mention(const Passage& passage, const QString& words, const QString& target)
{
    return {
        .target = target, .label = "To " + words, .mentions = {{passage.text.indexOf(words), words.size()}}};
}

/// Passage 1 leads to 12 and 30 by number, to 7 by hyperlinked words, and to 8 with nothing in its text.
Book proseBook()
{
    Book book = sketchBook({"1 > 12 30 7 8 123"});
    Passage& first = book.passages.first();
    first.text = "To fight, turn to 12. To flee, go to 30. Or open the door.";
    first.choices = {mention(first, "12", "12"), mention(first, "30", "30"), mention(first, "the door", "7"),
                     Choice{.target = "8", .label = "Wait"}};
    book.resolveChoices();
    return book;
}

/// Such as "12@12 7@the door 8".
QString describeChoices(const Book& book, const Passage& passage)
{
    QStringList described;
    for (const Choice& choice : passage.choices) {
        described += book.find(choice.to) ? book.nameOf(choice.to) : "missing " + choice.target;
        for (const TextSpan& span : choice.mentions) {
            described.last() += '@' + passage.text.mid(span.start, span.length);
        }
    }
    return described.join(' ');
}

/// Each choice is a link, a macro, a mention or unwritten.
Book mixedBook(Random& random)
{
    const QStringList forms{"[[%1]]",
                            "[[%1->%1]]",
                            "[[%1<-go]]",
                            R"(<<goto "%1">>)",
                            "(display: '%1')",
                            "<<display %1>>",
                            R"(<a data-passage="%1">go</a>)"};
    Book book = randomBook(6, 0.4, true, random);
    for (Passage& passage : book.passages) {
        QList<Choice> mentioned;
        QList<Choice> unwritten;
        passage.text = "Some words.";
        for (Choice choice : std::as_const(passage.choices)) {
            choice.label = "Go";
            if (random.chance(0.3)) {
                passage.text += " Turn to ";
                choice.mentions = {{passage.text.size(), choice.target.size()}};
                passage.text += choice.target + '.';
                mentioned += choice;
            } else if (random.chance(0.2)) {
                unwritten += choice;
            } else {
                passage.text += ' ' + random.pick(forms).arg(choice.target);
            }
        }
        passage.choices = mentioned + choicesFromLinks(passage.text) + unwritten;
    }
    book.resolveChoices();
    return book;
}

QList<QList<PassageId>> successors(const Book& book)
{
    QList<QList<PassageId>> all;
    for (const Passage& passage : book.passages) {
        all.emplaceBack();
        for (const Choice& choice : passage.choices) {
            all.last() += choice.to;
        }
    }
    return all;
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void choicesFollowTheText_data()
    {
        QTest::addColumn<QStringList>("replacements");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QStringList& replacements, const char* expected) {
            QTest::newRow(name) << replacements << QString(expected);
        };
        row("words before", {"To fight", "To draw your sword"}, "12@12 30@30 7@the door 8");
        row("both ends", {"To fight", "Now: to fight", "door.", "door!"}, "12@12 30@30 7@the door 8");
        row("a digit added", {"12", "123"}, "123@123 30@30 7@the door 8");
        row("an unknown number", {"30", "31"}, "12@12 missing 31@31 7@the door 8");
        row("a reference deleted", {" To flee, go to 30.", ""}, "12@12 7@the door 8");
        row("hyperlinked words", {"the door", "the red door"}, "12@12 30@30 7@the red door 8");
        row("a link added", {"Or", "[[123]] Or"}, "12@12 30@30 7@the door 123 8");
        row("an unwritten choice written", {"Or", "[[Stay->8]] Or"}, "12@12 30@30 7@the door 8");
    }

    void choicesFollowTheText()
    {
        QFETCH(QStringList, replacements);
        QFETCH(QString, expected);
        const Book book = proseBook();
        QString text = book.passages.first().text;
        for (qsizetype i = 0; i < replacements.size(); i += 2) {
            text.replace(replacements[i], replacements[i + 1]);
        }
        QCOMPARE(describeChoices(book, withText(book, book.passages.first(), text)), expected);
    }

    void aDeletedLinkTakesItsChoice()
    {
        const Book book = sketchBook({"a > b c"});
        QCOMPARE(describeChoices(book, withText(book, book.passages.first(), "[[c]]")), "c");
    }

    void renamingRewritesNumbersAndKeepsHyperlinkedWords()
    {
        Book book = proseBook();
        for (const QString name : {"12", "7", "8"}) {
            book = withPassages(book, must(renamePassage(book, passageNamed(book, name).id, "40" + name)));
        }
        QCOMPARE(book.passages.first().text, "To fight, turn to 4012. To flee, go to 30. Or open the door.");
        QCOMPARE(describeChoices(book, book.passages.first()), "4012@4012 30@30 407@the door 408");
    }

    void renamingQuotesNamesInMacros()
    {
        Book book = sketchBook({"a > b"});
        book.passages.first() = withText(book, book.passages.first(), "b [[b->b]] (goto: 'b') <<display b>>");
        book = withPassages(book, must(renamePassage(book, passageNamed(book, "b").id, "Jo's den")));
        QCOMPARE(book.passages.first().text,
                 "b [[b->Jo's den]] (goto: 'Jo\\'s den') <<display \"Jo's den\">>");
    }

    void badNamesAreRefused()
    {
        const Book book = sketchBook({"a > b"});
        QCOMPARE(errorCode(renamePassage(book, book.starts.first(), "b")), "name-taken");
        QCOMPARE(errorCode(createPassage(book, "b", {})), "name-taken");
        for (const char* name : {"", " c", "c|d", "c->d", "c]]", "https://c"}) {
            QCOMPARE(errorCode(renamePassage(book, book.starts.first(), name)), "bad-name");
            QCOMPARE(errorCode(createPassage(book, name, {})), "bad-name");
        }
    }

    void aNewPassageMendsBrokenLinks()
    {
        const Book book = sketchBook({"a > b missing", "b > c"});
        const QList<Passage> changed = must(createPassage(book, "missing", {5, 6}));
        QCOMPARE(changed.size(), 2);
        QCOMPARE(changed.first().position, QPointF(5, 6));
        QCOMPARE(linksOf(withPassages(book, changed)), QStringList({"a>b", "a>missing", "b>c"}));
    }

    void renamingAndRewordingKeepTheGraph()
    {
        QVERIFY(holds([](Seed seed) {
            const QStringList names{"Jo's", R"(say "hi")", R"(back\slash)", "a & <b>", "é", "10"};
            Random random(seed);
            Book book = mixedBook(random);
            const auto graph = successors(book);
            for (int step = 0; step < 8; ++step) {
                const QString name = random.pick(names) + QString::number(step);
                book = withPassages(book, must(renamePassage(book, random.pick(book.passages).id, name)));
                for (const Passage& passage : std::as_const(book.passages)) {
                    RC_ASSERT(bool(withText(book, passage, passage.text) == passage));
                }
                const Passage edited = random.pick(book.passages);
                book = withPassages(book, {withText(book, edited, "More words. " + edited.text)});
                RC_ASSERT(bool(successors(book) == graph));
            }
        }));
    }
};

PLOTLOOM_TEST(EditingTest)

} // namespace plotloom::test

#include "editing_test.moc"
