#include "model/story/arranging.h"
#include "model/story/clipping.h"
#include "model/story/comparison.h"
#include "model/story/editing.h"
#include "model/story/emphasis.h"
#include "model/story/layout.h"
#include "model/story/packed_book.h"
#include "model/story/structure.h"
#include "model/story/text_search.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {
namespace {

Book placedBook(const QStringList& lines)
{
    Book book = sketchBook(lines);
    placeUnplaced(book);
    return book;
}

Book replaced(const Book& book, const TextQuery& query, const QString& replacement)
{
    Progress progress;
    return must(withMatchesReplaced(book, findText(book, query), replacement, progress));
}

QString marked(const QString& text)
{
    QString shown;
    for (const TextRun& run : textRuns(text)) {
        const QString marks = QString(run.isItalic ? "/" : "") + (run.isBold ? "!" : "");
        shown += marks.isEmpty() ? run.text : marks + '{' + run.text + '}';
    }
    return shown;
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linksAreAddedRedirectedAndRemovedInTheText()
    {
        const Book book = sketchBook({"a > b", "b > c"});
        const Book linked = must(withLink(book, {1}, {3}));
        QCOMPARE(linked.passages[0].text, "This is a.\n[[b]]\n[[c]]");
        QCOMPARE(errorCode(withLink(linked, {1}, {3})), "already-linked");
        QVERIFY(must(withoutChoice(linked, {1}, 1)) == book);
        QCOMPARE(must(withoutChoice(linked, {1}, 0)).passages[0].text, "This is a.\n[[c]]");
        QCOMPARE(linksOf(must(withLinkRedirected(book, {1}, "b", {3}))), QStringList({"a>c", "b>c"}));

        const Book secret = must(withLink(book, {1}, {3}, true));
        QCOMPARE(secret.passages[0].text, book.passages[0].text);
        QVERIFY(withText(secret, secret.passages[0], "Other words").choices.last().isSecret);
        const Book macro = withPassages(book, {withText(book, book.passages[0], "<<goto 'b'>>")});
        QCOMPARE(errorCode(withoutChoice(macro, {1}, 0)), "link-in-macro");
    }

    void aDeletedPassageLeavesItsNameAndItsId()
    {
        const Book book = withoutPassages(sketchBook({"1 > 2 3"}), {{3}});
        QCOMPARE(linksOf(book), QStringList{"1>2"});
        QCOMPARE(book.nameOf({3}), "3");
        const Passage added = must(withNewPassage(book, {})).passages.last();
        QCOMPARE(added.id.value, 4);
        QCOMPARE(added.name, "4");
        QCOMPARE(must(withNewPassage(sketchBook({"a > b"}), {})).passages.last().name, "Untitled 1");
    }

    void aPastedCopyLinksToItselfAndCoversNothing()
    {
        Book book = placedBook({"a > b", "b > c"});
        book.variables = {{"gold", Variable::Kind::Counter, 4}, {"unused"}};
        book.passages[1].choices[0].condition = "gold > 1 and visited(a)";
        const Book clipping = *unpackBook(packBook(clippingOf(book, {{1}, {2}})));

        const Book doubled = must(withClipping(book, clipping, *book.passages[0].position)).book;
        QCOMPARE(linksOf(doubled), QStringList({"a (2)>b (2)", "a>b", "b (2)>c", "b>c"}));
        QCOMPARE(passageNamed(doubled, "b (2)").choices[0].condition, "gold > 1 and visited(\"a (2)\")");
        QVERIFY(passageNamed(doubled, "a (2)").position->x() >= book.passages[0].position->x() + 100);
        QCOMPARE(doubled.starts, book.starts);

        const Book other = must(withClipping(placedBook({"x > c"}), clipping, {})).book;
        QCOMPARE(linksOf(other), QStringList({"a>b", "b>c", "x>c"}));
        QVERIFY(other.variables == book.variables.mid(0, 1));
    }

    void cutPassagesComeBackAsThemselves()
    {
        const Book book = placedBook({"a > b", "b > c"});
        const Book cut = withoutPassages(book, {{1}});
        QVERIFY(must(withClipping(cut, clippingOf(book, {{1}}), *book.passages[0].position)).book == book);
    }

    void aPackedBookIsWholeOrRefused()
    {
        Book book = withoutPassages(exampleProject().books.first(), {{2}});
        book.notes += Note{"n", "text", {"tag"}};
        book.variables += Variable{"gold", Variable::Kind::Counter, -3};
        book.passages[0].choices[0] = {"t", "l", {{1, 2}}, {5}, "gold > 1", true, {{1.5, 2}}};
        book.passages[0].effects = "gold = 2";
        book.passages[0].chapter = "One";
        book.passages[0].metadata["size"] = "200,100";
        book.passages[1].position.reset();
        const QByteArray bytes = packBook(book);
        QVERIFY(unpackBook(bytes) == book);
        QVERIFY(!unpackBook(bytes.chopped(9)));
        QVERIFY(!unpackBook({}));
    }

    void alignedPassagesKeepTheirOrderAndDoNotOverlap()
    {
        Book book = sketchBook({"a > b c"});
        book.passages[0].position = {1000, 0};
        book.passages[1].position = {0, 100};
        book.passages[2].position = {10, 500};
        const Book row = withPassagesAligned(book, {{1}, {2}, {3}}, Qt::Horizontal);
        QCOMPARE(*row.passages[0].position, QPointF(1000, 200));
        QCOMPARE(*row.passages[1].position, QPointF(0, 200));
        QCOMPARE(*row.passages[2].position, QPointF(layoutStep.x(), 200));
        QCOMPARE(*withPassagesSpread(row, {{1}, {2}, {3}}).passages[2].position, QPointF(500, 200));
    }

    void replacingLeavesNamesAloneUnlessAsked()
    {
        Book book = sketchBook({"hall > cellar"});
        book = withPassages(book, {withText(book, book.passages[0],
                                            "A Cellar, cellars. [[cellar]] [[To the cellar->cellar]]")});
        book.notes += Note{"Rules", "No cellar."};
        const Book words = replaced(book, {.text = "cellar", .isWholeWords = true}, "crypt");
        QCOMPARE(words.passages[0].text, "A crypt, cellars. [[cellar]] [[To the crypt->cellar]]");
        QCOMPARE(words.notes[0].text, "No crypt.");
        QCOMPARE(linksOf(words), linksOf(book));
        QVERIFY(replaced(book, {.text = "->"}, "x") == book);

        const Book names =
            replaced(book, {.text = "cellar", .matchesCase = true, .includesNames = true}, "crypt");
        QCOMPARE(names.passages[0].text, "A Cellar, crypts. [[crypt]] [[To the crypt->crypt]]");
        QCOMPARE(linksOf(names), QStringList{"hall>crypt"});
        Progress progress;
        QCOMPARE(errorCode(withMatchesReplaced(
                     book, findText(book, {.text = "cellar", .includesNames = true}), "hall", progress)),
                 "name-taken");
    }

    void replacingKeepsTheNumbersThatAreReferences()
    {
        Book book = sketchBook({"1 > 12"});
        book.passages[0].text = "To fight 12 orcs, turn to 12.";
        book.passages[0].choices = {{"12", "To fight 12 orcs", {{26, 2}}, {2}}};
        const Passage after = replaced(book, {.text = "12"}, "three").passages[0];
        QCOMPARE(after.text, "To fight three orcs, turn to 12.");
        QVERIFY(after.choices == QList<Choice>({{"12", "To fight three orcs", {{29, 2}}, {2}}}));
    }

    void aComparisonNamesWhatDiffersButNotWhatMoved()
    {
        const Book earlier = placedBook({"a > b c", "b > d"});
        Book later = withPassagesMoved(withoutPassages(earlier, {{3}}), {{4}}, {50, 50});
        later = must(withLink(must(withNewPassage(later, {})), {2}, {5}));
        const Comparison comparison = compare(earlier, later);
        QVERIFY(comparison.passages == (QMap<PassageId, Difference>{{{2}, Difference::Changed},
                                                                    {{3}, Difference::Removed},
                                                                    {{5}, Difference::Added}}));
        QCOMPARE(comparison.links.size(), 2);
        QCOMPARE(comparison.links.value({{1}, {3}}), Difference::Removed);
        QCOMPARE(linksOf(comparison.both), QStringList({"a>b", "a>c", "b>Untitled 1", "b>d"}));
        const Book back = restored(later, earlier);
        QVERIFY(back.passages == earlier.passages);
        QCOMPARE(back.deleted.values(), QStringList{"Untitled 1"});
    }

    void wordsAreCountedAsAReaderSeesThem()
    {
        QCOMPARE(
            countWords({.text = "It's *half-past* two—late — now.\n<<set $a to 1>>[[Go on->far away]]!"}), 7);
        QCOMPARE(countWords({}), 0);
    }

    void emphasisIsMarkdowns()
    {
        QCOMPARE(marked("*a* **b c** ***d*** _e_, __f__"), "/{a} !{b c} /!{d} /{e}, !{f}");
        QCOMPARE(marked("**bold *both* bold**"), "!{bold }/!{both}!{ bold}");
        for (const char* plain : {"2 * 3 * 4", "* * *", "snake_case_name", "*one\ntwo*", "* item"}) {
            QCOMPARE(marked(plain), plain);
        }
    }
};

PLOTLOOM_TEST(StructureTest)

} // namespace plotloom::test

#include "structure_test.moc"
