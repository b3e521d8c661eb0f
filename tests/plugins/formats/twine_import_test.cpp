#include "model/story/links.h"
#include "tests/plugins/formats/transfer.h"
#include "tests/support/prose_files.h"

namespace plotloom::test {
namespace {

const QByteArray story =
    R"(<tw-storydata name="Tom &amp; Jo" startnode="7" format="Harlowe" zoom="0.6" hidden>
<style type="text/twine-css">
::selection { color: red }</style><script type="text/twine-javascript">a = "<tw-passagedata>" && 1</script>
<tw-tag name="dark" color="red"></tw-tag>
<tw-passagedata pid="1" name="Jo&#39;s" tags="dark cold" position="10.5,20" size="200,100">
:: Start
&lt;b&gt;&amp;amp; </tw-passagedata>
<TW-PASSAGEDATA pid=7 name='Gate'>(goto: &quot;Jo&#x27;s&quot;)</TW-PASSAGEDATA>
</tw-storydata>)";

const QByteArray engine = R"(<!DOCTYPE html><html><head><!-- <tw-storydata name="Comment"> -->
<script>if (a<b) write('<tw-storydata name="Engine"><tw-passagedata name="X"></tw-passagedata>');
write('<div id="storeArea"><div tiddler="X">');</script></head><body>)";

QByteArray twine1(const QByteArray& passages)
{
    return engine + R"(<div id="store-area" hidden>)" + passages + "</div></body></html>";
}

} // namespace

class TwineImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tweeHeadersAreRead()
    {
        const Book book = importedBook(R"(Draft two.
:: StoryTitle
The Gate

:: StoryData
{"ifid": "A", "start": "A [gate]"}
:: Start
::A \[gate\] [dark co\]ld] {"position":"10,20","size":"200,100"}
\:: no header
\\:: nor this
[[Yard]]


:: Yard [] <30,40>
:: Code [script]
go("[[Start]]")
)");
        QCOMPARE(book.name, "The Gate");
        QCOMPARE(book.passages.size(), 3);
        const Passage& gate = *book.find(book.starts.first());
        QCOMPARE(gate.name, "A [gate]");
        QCOMPARE(gate.text, ":: no header\n\\:: nor this\n[[Yard]]");
        QCOMPARE(gate.tags, QStringList({"dark", "co]ld"}));
        QCOMPARE(gate.position, QPointF(10, 20));
        QCOMPARE(gate.metadata, QJsonObject({{"size", "200,100"}}));
        QCOMPARE(passageNamed(book, "Yard").position, QPointF(30, 40));
        QCOMPARE(book.notes,
                 QList<Note>({{"Front matter", "Draft two."}, {"Code", R"(go("[[Start]]"))", {"script"}}}));
    }

    void faultsInTweeAreDoubts()
    {
        const ImportedBooks imported = must(importBytes(":: a {\"size}\none\n:: a\ntwo\n"));
        QCOMPARE(codesOf(imported.doubts), QStringList({"bad-metadata", "passage-name", "no-start"}));
        QVERIFY(imported.doubts[1].place.endsWith(":3"));
        PLOTLOOM_VERIFY_CONTAINS(imported.doubts[1].message, ":1 is also named “a”");
        QCOMPARE(passageNamed(imported.books.first(), "a (2)").text, "two");
        QCOMPARE(imported.books.first().notes.first().text, "{\"size}");
        QCOMPARE(errorCode(importBytes(":: StoryTitle\nEmpty")), "no-passages");
    }

    void aTweeStoryMaySpanFiles()
    {
        const ZipEntries files{{"README.md", "# Notes\n[a](b.md)"},
                               {"a.tw", ":: Yard\n[[Gate]]"},
                               {"b.twee", ":: StoryTitle\nWalls\n:: StoryData\n{\"start\": \"Gate\"}"},
                               {"c.TWEE", "\n:: Gate\n[[Yard]]\n:: Yard\nAgain.\n:: StoryTitle\nOther"},
                               {"empty.twee", ""},
                               {"look.css", "p {}"}};
        const Scratch scratch;
        for (const auto& [name, bytes] : files.asKeyValueRange()) {
            scratch.write(name, bytes);
        }
        Progress progress;
        for (const ImportedBooks& imported : {must(importBytes(zipOf(files))),
                                              must(readBookFile(registry(), {scratch.path({})}, progress))}) {
            QCOMPARE(imported.books.size(), 1);
            const Book& book = imported.books.first();
            QCOMPARE(book.name, "Walls");
            QCOMPARE(book.nameOf(book.starts.first()), "Gate");
            QCOMPARE(linksOf(book), QStringList({"Gate>Yard", "Yard>Gate"}));
            QCOMPARE(codesOf(imported.doubts),
                     QStringList({"passage-name", "passage-name", "files-left-out"}));
            QVERIFY(imported.doubts[0].place.endsWith("/c.TWEE:4"));
            PLOTLOOM_VERIFY_CONTAINS(imported.doubts[0].message, "/a.tw:1 ");
        }
    }

    void linksInCommentsAreNoChoices()
    {
        const Book book = importedBook(":: Start\n/* [[a]]\n<<goto 'a'>> */ [[x /* y->b]] <!-- [[a]] --> "
                                       "/% [[a]] %/ [[c]] */ <!-- [[d]]\n:: a\n:: b\n:: c\n:: d");
        QCOMPARE(linksOf(book), QStringList({"Start>b", "Start>c", "Start>d"}));
        QCOMPARE(proseOf({.text = "Go /* or [[stay]] */ on."}), "Go on.");
    }

    void tweeMetadataIsWrittenBackAsItWasSpelled()
    {
        const QByteArray twee = R"(:: StoryTitle
The Gate

:: StoryData
{ "zoom": 1.0,
  "ifid": "A", "mine": [1, {"b": null}] }

:: Start [dark] {"size": "200,100", "position": "10.50,20", "by": "\u00e9"}
Text

:: Lost {"position":"nowhere"}
Text

:: Code [script] {"position":"1,2"}
go()
)";
        Book book = importedBook(twee);
        QCOMPARE(exported(book, "twee").bytes, twee);
        book.passages.first().position = QPointF(7, 8);
        PLOTLOOM_VERIFY_CONTAINS(exported(book, "twee").bytes,
                                 R"({"by":"é","position":"7,8","size":"200,100"})");
    }

    void aPublishedStoryIsReadPastItsEngine()
    {
        const ImportedBooks imported = must(importBytes(engine + story + "</body></html>"));
        QCOMPARE(imported.books.size(), 1);
        QCOMPARE(codesOf(imported.doubts), QStringList());
        const Book& book = imported.books.first();
        QCOMPARE(book.name, "Tom & Jo");
        QCOMPARE(book.nameOf(book.starts.first()), "Gate");
        QCOMPARE(linksOf(book), QStringList{"Gate>Jo's"});
        const Passage& first = book.passages.first();
        QCOMPARE(first.text, "\n:: Start\n<b>&amp; ");
        QCOMPARE(first.tags, QStringList({"dark", "cold"}));
        QCOMPARE(first.position, QPointF(10.5, 20));
        QCOMPARE(book.metadata["zoom"], 0.6);
        QCOMPARE(book.metadata["tag-colors"]["dark"], "red");
        QCOMPARE(book.notes.last().text, R"(a = "<tw-passagedata>" && 1)");
    }

    void emptyElementsHoldNothing()
    {
        const Book book = importedBook("<tw-storydata><style id='a'/><tw-passagedata name='A' tags=''/>"
                                       "<tw-passagedata name='B/'>Here.</tw-passagedata></tw-storydata>");
        QCOMPARE(book.passages.size(), 2);
        QCOMPARE(book.passages.first().text, "");
        QCOMPARE(book.passages.last().text, "Here.");
    }

    void anArchiveGivesABookForEachStory()
    {
        const ImportedBooks imported = must(importBytes(story + "\n<tw-storydata></tw-storydata>\n" + story));
        QCOMPARE(imported.books.size(), 2);
        QCOMPARE(codesOf(imported.doubts), QStringList{"no-passages"});
    }

    void aStoryCutAnywhereIsTruncated()
    {
        for (qsizetype length = 14; length < story.size() - 1; length += 7) {
            QCOMPARE(errorCode(importBytes(engine + story.left(length))), "truncated-file");
        }
        QCOMPARE(errorCode(importBytes(engine.chopped(40))), "truncated-file");
        QCOMPARE(errorCode(importBytes(twine1(R"(<div tiddler="Start">Text</div>)").chopped(20))),
                 "truncated-file");
    }

    void twine1IsUnescaped()
    {
        const Book book = importedBook(twine1(R"(<div tiddler="Yard" tags="a b" twine-position="5,6">End</div>
<div tiddler="Start">a\nb\tc\sn &lt;&lt;display "Yard"&gt;&gt;</div><div tiddler="StoryTitle">Old</div>
<div tiddler="Looks" tags="stylesheet">p {}</div>)"));
        QCOMPARE(book.name, "Old");
        QCOMPARE(book.passages.size(), 2);
        QCOMPARE(book.find(book.starts.first())->text, "a\nb\tc\\n <<display \"Yard\">>");
        QCOMPARE(linksOf(book), QStringList{"Start>Yard"});
        QCOMPARE(passageNamed(book, "Yard").position, QPointF(5, 6));
        QCOMPARE(book.notes, QList<Note>({{"Looks", "p {}", {"stylesheet"}}}));
    }

    void twine1ObfuscationIsUndone()
    {
        const Book book = importedBook(twine1(R"(<div tiddler="Fgneg" tags="qnex">Tb &amp; frr\n[[Lneq]]</div>
<div tiddler="Lneq"></div><div tiddler="StorySettings">undo:off\nobfuscate:rot13\n</div>)"));
        QCOMPARE(linksOf(book), QStringList{"Start>Yard"});
        QCOMPARE(book.passages.first().text, "Go & see\n[[Yard]]");
        QCOMPARE(book.passages.first().tags, QStringList{"dark"});
    }
};

PLOTLOOM_TEST(TwineImportTest)

} // namespace plotloom::test

#include "twine_import_test.moc"
