#include "tests/support/prose.h"
#include "tests/support/prose_files.h"

#include <QRegularExpression>

namespace plotloom::test {
namespace {

const QList<std::pair<QByteArray, QByteArray>> chapters{
    {"cover", "<h1>The Mill</h1>"},
    {"gate",
     "<h1>Chapter</h1><p><a href=\"yard.xhtml\">Go in</a> or <a href=\"road.xhtml#end\">leave</a>.</p>"},
    {"yard", "<h1>Chapter</h1><p>Hens.<sup><a href=\"about.xhtml\">1</a></sup> <a "
             "href=\"../text/road.xhtml\">Leave</a></p>"},
    {"road", "<a id=\"end\"/><p>Dust.</p>"},
    {"about", "<p>Set in Charis.</p>"}};

} // namespace

class HtmlImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void boldNumbersAreHeadingsAndScriptsAreNotText()
    {
        const Book book = proseBook("<!DOCTYPE html><title>Mill</title><script>go('turn to "
                                    "3')</script><p><b>1</b> Caf&eacute;.\n Turn to <b>2</b>."
                                    "<p>2 hens cross.<p><b>2</b> Choose:<table><tr><td>Left<td>turn to "
                                    "3<tr><td>Right<td>turn to 1</table><p><b>3</b> Done.");
        QCOMPARE(book.name, "Mill");
        QCOMPARE(linkList(book), "1>2 2>1 2>3");
        QCOMPARE(book.passages[0].text, "Café. Turn to 2.\n\n2 hens cross.");
        QCOMPARE(labelsOf(book.passages[1]), QStringList({"Left", "Right"}));
    }

    void anchorsAreSectionsAndContentsAreNotChoices()
    {
        const ImportedBooks imported =
            must(importProse("<html><nav class=toc><a href=#a>A</a> <a href=#b>B</a></nav>\n<div id=a>A "
                             "gate. <a href=#b>Go <i>in</i></a></div>\n"
                             "<div id=b><a href=#c><img alt=Hens src=h.png></a>\n<a "
                             "href=#gone>Dig</a></div><div id=c>Eggs.</div>"));
        const Book& book = imported.books[0];
        QCOMPARE(linkList(book), "a>b b>c");
        QCOMPARE(book.passages[0].text, "A gate. Go in");
        QCOMPARE(labelsOf(book.passages[1]), QStringList({"Hens", "Dig"}));
        QVERIFY(imported.draft->doubts().value(0).place.endsWith("book:4"));
    }

    void aZipOfPagesStartsAtItsIndex()
    {
        const Book book = proseBook(
            zipOf({{"a.html", "<a href=index.html>Again</a>"}, {"index.html", "<a href=a.html>On</a>"}}));
        QCOMPARE(linkList(book), "a.html>index.html index.html>a.html");
        QCOMPARE(book.nameOf(book.starts.value(0)), "index.html");
    }

    void aPageThatWasConvertedFromAPdfIsMended()
    {
        // Each line is a paragraph, and links lead only to the page that a section is on.
        Random random(2);
        const Tale tale(12, random);
        QString html = "<html><a id='page'></a>";
        for (const QString& line : tale.lines("%1", "go~on~in~that~case~t<a~href='#page'>o~%1</a>", 110)) {
            html += "<p>" + QString(line).replace('~', ' ') + "</p>";
        }
        QCOMPARE(linkList(proseBook(html.toUtf8())), tale.links());
        const QString plain = "<html><p>" + tale.lines("%1", "turn to %1", 70).join("</p><p>");
        for (const Passage& passage : proseBook(plain.toUtf8()).passages) {
            QVERIFY2(!passage.text.contains(QRegularExpression("[a-z]\n+[a-z]")), qPrintable(passage.text));
        }
    }

    void endlessNestingIsRefused()
    {
        QCOMPARE(errorCode(importProse("<html>" + QByteArray("<div>").repeated(6000))), "too-large");
    }

    void tagsLeftOpenInParagraphsDoNotNest()
    {
        const auto verdictOn = [](const QByteArray& paragraph) {
            return importProse("<html><h2>1</h2>" + paragraph.repeated(5001) +
                               "Turn to 2.<h2>2</h2>The end.");
        };
        QVERIFY(verdictOn("<p><font face='Arial'>You walk.</p>"));
        QVERIFY(verdictOn("<!-- <div> --><script>'<div>'</script>"));
        QCOMPARE(errorCode(verdictOn("<font face='Arial'><p>You walk.</p>")), "too-large");
        QCOMPARE(errorCode(verdictOn("<ul><li><b>You walk.")), "too-large");
    }

    void whatIsTextAndWhatIsNot_data()
    {
        QTest::addColumn<QByteArray>("markup");
        QTest::addColumn<QString>("text");
        QTest::newRow("a tag in a script")
            << QByteArray("A<script>$('<script/>', '<!--')</SCRIPT> b.") << "A b.";
        QTest::newRow("a tag in a style") << QByteArray("A<style>/* <style/> */ p {}</style> b.") << "A b.";
        QTest::newRow("an empty script") << QByteArray("A<script src='a.js'/> b.") << "A b.";
        QTest::newRow("character data") << QByteArray("<![CDATA[A <b/> & c.]]>") << "A <b/> & c.";
        QTest::newRow("details") << QByteArray("<details><summary>Hint</summary>Look.</details>")
                                 << "Hint\n\nLook.";
    }

    void whatIsTextAndWhatIsNot()
    {
        QFETCH(QByteArray, markup);
        QTEST(proseBook("<html><h2>1</h2>Turn to 2.<h2>2</h2>" + markup).passages.last().text, "text");
    }

    void emptyElementsDoNotNest()
    {
        const QByteArray map = "<svg>" + QByteArray("<path d='M0 0'/>").repeated(6000) + "</svg>";
        const Book book =
            proseBook("<html><h2>1</h2>" + map + "<strong/>Up<br/>here, turn to 2.<h2>2</h2>The end.");
        QCOMPARE(book.passages.first().text, "Up\nhere, turn to 2.");
    }

    void theChaptersOfAnEpubAreSections()
    {
        const Book book = proseBook(epubOf(chapters));
        QCOMPARE(book.name, "The Mill");
        QCOMPARE(linkList(book), "gate>road gate>yard yard>road");
        QCOMPARE(passageNamed(book, "road").text, "Dust.");
        QCOMPARE(book.notes.last().text, "Set in Charis.");
    }

    void anEpubMayBeNumbered()
    {
        QCOMPARE(linkList(proseBook(epubOf({{"z", "<h2>1</h2><p>Turn to 3.</p><h2>2</h2><p>Done.</p>"},
                                            {"a", "<h2>3</h2><p>Turn to 2.</p>"}}))),
                 "1>3 3>2");
    }

    void onlyEncryptedTextStopsAnEpub()
    {
        const auto encrypting = [](const QByteArray& file) {
            return epubOf(chapters, {{"META-INF/encryption.xml",
                                      "<encryption><CipherReference URI='" + file + "'/></encryption>"}});
        };
        QCOMPARE(errorCode(importProse(encrypting("book/font.otf"))), "");
        PLOTLOOM_VERIFY_CONTAINS(importProse(encrypting("book/text/gate.xhtml")).error().message, "DRM");
        QCOMPARE(errorCode(importProse(epubOf(chapters).left(700))), "damaged-file");
    }
};

PLOTLOOM_TEST(HtmlImportTest)

} // namespace plotloom::test

#include "html_import_test.moc"
