#include "model/project/file/project_file.h"
#include "tests/app/cli/command_run.h"
#include "tests/plugins/formats/transfer.h"
#include "tests/support/language.h"
#include "tests/support/property.h"

#include <QRegularExpression>

namespace plotloom::test {
namespace {

QString markdownOf(const Book& book, const Settings& settings = {{"shuffle", false}})
{
    return QString::fromUtf8(exported(book, "markdown", settings).bytes);
}

/// The section number of each passage of a sketched book, by name.
QMap<QString, QString> numbersIn(const QString& markdown)
{
    static const QRegularExpression opening("## (\\d+)\n\nThis is (\\w+)");
    QMap<QString, QString> numbers;
    for (const QRegularExpressionMatch& match : opening.globalMatch(markdown)) {
        numbers[match.captured(2)] = match.captured(1);
    }
    return numbers;
}

QStringList referencesIn(const QString& markdown)
{
    static const QRegularExpression headingOrReference("## (\\d+)\n|\\[(\\d+)\\]\\(#\\2\\)");
    QStringList links;
    QString section;
    for (const QRegularExpressionMatch& match : headingOrReference.globalMatch(markdown)) {
        if (match.hasCaptured(1)) {
            section = match.captured(1);
        } else if (!section.isEmpty()) {
            links += section + '>' + match.captured(2);
        }
    }
    links.sort();
    return links;
}

/// Of one to twenty passages with hardly a link, any number of starts, and a title without letters.
Book sparseBook(Random& random)
{
    QStringList lines;
    for (int count = random.pick(QList{1, 2, 3, 20}); count > 0; --count) {
        lines += 'p' + QString::number(count);
    }
    const QStringList names = lines;
    for (int count = random.below(3); count > 0; --count) {
        QString& line = lines[random.below(lines.size())];
        line += (line.contains('>') ? " " : " > ") + random.pick(names);
    }
    Book book = sketchBook(lines, random.pick(QStringList{"1984", "1", "2", "?!", "* * *", "🗝", "20:20"}));
    for (const Passage& passage : book.passages.sliced(1)) {
        if (random.chance(0.5)) {
            book.starts += passage.id;
        }
    }
    return book;
}

} // namespace

class GamebookExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKindOfChoiceBecomesAReference()
    {
        Book book = mentioningBook();
        book.notes = {{"Front matter", "Take a pencil."}, {"Errata", "None.", {"back-matter"}}};
        QCOMPARE(markdownOf(book), "# The Ford\n\nTake a pencil.\n\n"
                                   "## 1\n\nTo wade, turn to [2](#2). To wait, turn to [3](#3).\n\n"
                                   "## 2\n\nYou climb the bank (turn to [4](#4)).\n\n"
                                   "## 3\n\nA ferry comes.\n\nPay the fare: turn to [4](#4).\n\n"
                                   "## 4\n\nYou are across.\n\n# Errata\n\nNone.\n");
        QCOMPARE(codesOf(exported(book, "markdown").losses), QStringList());
    }

    void linksAndMacrosAreReworded()
    {
        const Book book =
            importedBook(":: 90\nEnd.\n:: Start\n(set: $a to 1)A [[door->90]], or turn to [[90]].\n"
                         "[[Go to 90 now->90]]\n* [[Run!->90]]\n(goto: '90')\n[[Lost->2]]\n"
                         ":: Code [script]\ngo()");
        QCOMPARE(markdownOf(book),
                 "# book\n\n## 1\n\nA door (turn to [2](#2)), or turn to [2](#2).\n\nGo to [2](#2) now\n\n"
                 "Run! Turn to [2](#2).\n\nTurn to [2](#2).\n\nLost: turn to ?.\n\n## 2\n\nEnd.\n");
        QCOMPARE(codesOf(exported(book, "markdown").losses),
                 QStringList({"code-dropped", "broken-link", "notes-dropped", "names-dropped"}));
    }

    void textStaysText()
    {
        Book book = sketchBook({"1"}, "A *b*");
        book.passages.first().text = "## 2\n3. <b>[x](y)</b> &amp;\n- z";
        QCOMPARE(markdownOf(book), "# A \\*b\\*\n\nTo begin: turn to [1](#1).\n\n"
                                   "## 1\n\n\\#\\# 2\\\n3\\. &lt;b>\\[x\\](y)&lt;/b> \\&amp;\\\n\\- z\n");
    }

    void aShuffleKeepsTheGraphTheStartAndPinnedNumbers()
    {
        QVERIFY(holds([](quint16 seed) {
            Random random(seed);
            Book book = randomBook(12, 0.2, true, random);
            const QString pinned = QString::number(2 + random.below(10));
            book.passages[pinned.toInt()].tags += "pinned";
            const QString markdown = markdownOf(book, {{"seed", int(seed)}});
            const auto numbers = numbersIn(markdown);
            RC_ASSERT(QSet(numbers.begin(), numbers.end()).size() == 12);
            RC_ASSERT(bool(numbers["0"] == "1" && numbers[pinned] == pinned));
            QStringList expected;
            for (const QString& link : linksOf(book)) {
                expected += numbers[link.section('>', 0, 0)] + '>' + numbers[link.section('>', 1)];
            }
            expected.sort();
            RC_ASSERT(bool(referencesIn(markdown) == expected));
        }));
    }

    void anAwkwardBookComesBackFromMarkdown()
    {
        QVERIFY(holds([](quint16 seed) {
            Random random(seed);
            Book book = awkwardBook(random);
            if (random.chance(0.3)) {
                book = sparseBook(random);
            }
            book.notes = {{"Front matter", book.passages.first().text.section("\n[[", 0, 0)}};
            const QString markdown = markdownOf(book, {{"seed", int(seed)}});
            RC_LOG(markdown.toStdString());
            const Book numbered = importedBook(markdown.toUtf8());
            QStringList links = referencesIn(markdown);
            links.removeDuplicates();
            RC_ASSERT(bool(numbered.name == book.name));
            RC_ASSERT(numbered.passages.size() == book.passages.size());
            RC_ASSERT(numbered.starts.size() == book.starts.size());
            RC_ASSERT(bool(linksOf(numbered) == links));
            RC_ASSERT(links.size() == linksOf(book).size());
            RC_LOG(markdownOf(numbered).toStdString());
            RC_ASSERT(bool(markdownOf(numbered) == markdown));
            RC_ASSERT(bool(importedBook(markdownOf(numbered).toUtf8()) == numbered));
        }));
    }

    void everyFormOfGamebookImportsAgain()
    {
        const Book book = exampleProject().books.first();
        for (const char* format : {"markdown", "epub", "pdf"}) {
            const Book again = importedBook(exported(book, format).bytes);
            QCOMPARE(again.name, book.name);
            QCOMPARE(again.passages.size(), book.passages.size());
            QCOMPARE(linksOf(again), referencesIn(markdownOf(book, {})));
        }
    }

    void theSeedAloneDecidesTheBytes()
    {
        Random random(1);
        const Book book = randomBook(12, 0.2, true, random);
        for (const char* format : {"markdown", "epub", "pdf"}) {
            QCOMPARE(exported(book, format, {{"seed", 7}}).bytes,
                     exported(book, format, {{"seed", 7}}).bytes);
            QVERIFY(exported(book, format, {{"seed", 7}}).bytes !=
                    exported(book, format, {{"seed", 8}}).bytes);
        }
        QCOMPARE(exported(book, "twee", {{"seed", 7}}).bytes, exported(book, "twee").bytes);
    }

    void theCommandLinePassesOnItsSeed()
    {
        const Scratch scratch;
        const Book book = exampleProject().books.first();
        must(createProjectFile(scratch.path("p"), exampleProject()));
        const CommandRun run = succeed(
            {"export", scratch.path("p"), "--book", book.name, "--format", "markdown", "--seed", "7"});
        QCOMPARE(run.out, markdownOf(book, {{"seed", 7}}));
        PLOTLOOM_VERIFY_CONTAINS(run.err, "names");
    }

    void addedWordsFollowTheBookAndNotTheUser()
    {
        Book book = sketchBook({"a > b c"});
        {
            const Language german("de");
            book.notes += Note{Tr::tr("Headers and footers"), "Page 3"};
        }
        const QString english = markdownOf(book);
        QVERIFY(!english.contains("Page 3"));
        PLOTLOOM_VERIFY_CONTAINS(english, "turn to");
        {
            const Language french("fr");
            QCOMPARE(markdownOf(book), english);
        }
        book.passages.last().text =
            "Vous êtes dans une salle qui n'est pas éclairée, et les murs sont froids.";
        PLOTLOOM_VERIFY_CONTAINS(markdownOf(book), "rendez-vous au");
        book.metadata["language"] = "nl";
        PLOTLOOM_VERIFY_CONTAINS(markdownOf(book), "turn to");
    }

    void numbersInNotesFollowTheShuffle()
    {
        Book book = sketchBook({"17 > 40", "40"});
        book.notes += Note{"Rules", "Roll 17 dice, then turn to 17."};
        PLOTLOOM_VERIFY_CONTAINS(markdownOf(book, {}), "Roll 17 dice, then turn to 1.");
        book.notes.last().text = "Würfle die Zahl 17, dann weiter bei 17.";
        PLOTLOOM_VERIFY_CONTAINS(markdownOf(book, {}), "Würfle die Zahl 17, dann weiter bei 1.");
    }

    void aNumberInWordsIsRenumbered()
    {
        const Book book = importedBook("Ten\nTurn to page twenty-two.\n\nTwenty-two\nTurn to page ten.");
        QCOMPARE(markdownOf(book, {}),
                 "# book\n\n## 1\n\nTurn to page [2](#2).\n\n## 2\n\nTurn to page [1](#1).\n");
    }

    void anUnusualStartIsAnnounced()
    {
        PLOTLOOM_VERIFY_CONTAINS(markdownOf(sketchBook({"17 > 4"})), "To begin: turn to [17](#17).\n\n## 4");
    }

    void aSecretChoiceIsNotPrintedAndItsTargetKeepsItsNumber()
    {
        Book book = importedBook(":: Start\nAdd the [[runes->77]] up.\n* [[Whisper->77]]\n[[Leave->9]]\n"
                                 ":: 9\nOut.\n:: 77\nIn.");
        book.passages[0].choices[0].isSecret = book.passages[0].choices[1].isSecret = true;
        book.passages[1].choices += Choice{.target = "77", .label = "Guess", .isSecret = true};
        book.resolveChoices();
        QCOMPARE(markdownOf(book, {}), "# book\n\n## 1\n\nAdd the runes up.\n\nLeave: turn to [2](#2).\n\n"
                                       "## 2\n\nOut.\n\n## 77\n\nIn.\n");
    }

    void emphasisIsRendered()
    {
        Book book = mentioningBook();
        book.passages[3].text = "A *soft* and **loud _deep_ bell**, 2 * 3. *Or turn to [[1]].*";
        book.passages[3].choices = {{"1", "1"}};
        book.resolveChoices();
        const QString markdown = markdownOf(book);
        PLOTLOOM_VERIFY_CONTAINS(markdown,
                                 "A *soft* and **loud _deep_ bell**, 2 \\* 3. *Or turn to [1](#1).*");
        const Book again = importedBook(markdown.toUtf8());
        QCOMPARE(again.passages[3].text, "A *soft* and **loud *deep* bell**, 2 * 3. *Or turn to 1.*");
        QCOMPARE(importedBook(markdownOf(again).toUtf8()), again);
        for (const char* format : {"epub", "pdf"}) {
            const Book set = importedBook(exported(book, format, {{"shuffle", false}}).bytes);
            PLOTLOOM_VERIFY_CONTAINS(set.passages[3].text, "A soft and loud deep bell, 2 * 3. Or turn to 1.");
        }
    }

    void aCharacterThatNoFontHasIsNamed()
    {
        Book book = mentioningBook();
        book.passages[3].text = "A sign: \U0010FFF0";
        const Diagnostics losses = exported(book, "pdf").losses;
        QCOMPARE(codesOf(losses), QStringList{"missing-glyphs"});
        PLOTLOOM_VERIFY_CONTAINS(losses.first().message, "\U0010FFF0 (U+10FFF0)");
    }

    void unknownFormatsAndLanguagesAreRefused()
    {
        QCOMPARE(errorCode(exportBook(registry(), mentioningBook(), "aon")), "unknown-plugin");
        QCOMPARE(errorCode(exportBook(registry(), mentioningBook(), "epub", {{"language", "<en>"}})),
                 "bad-setting");
    }
};

PLOTLOOM_TEST(GamebookExportTest)

} // namespace plotloom::test

#include "gamebook_export_test.moc"
