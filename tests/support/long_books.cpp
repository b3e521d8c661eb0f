#include "tests/support/long_books.h"

#include "tests/support/prose_files.h"

namespace plotloom::test {
namespace {

struct BookPattern {
    QByteArray opening;
    QByteArray section; ///< With "@" for its number, "^" for the next one's and "~" for its words.
    QByteArray closing;
};

const QMap<QString, BookPattern>& bookPatterns()
{
    static const QMap<QString, BookPattern> patterns{
        {"text", {"The Mill\n\n", "Page @\n~ Turn to page ^.\n\n"}},
        {"markdown, numbers", {"# The Mill\n\n", "**@**\n\n~ Turn to ^.\n\n"}},
        {"markdown, headings", {"# The Mill\n\n", "## The room with the number @\n\n~\n\n"}},
        {"html, numbers", {"<html><h1>The Mill</h1>", "<p><b>@</b><p>~ Turn to ^.\n"}},
        {"html, headings", {"<html><h1>The Mill</h1>", "<H2 class=a>The room with the number @</H2>~"}},
        {"html, links", {"<html>", "<p id=s@>~ <a href='#s^'>Go on</a>"}},
        {"epub", {{}, "<h2 id='s@'>@</h2><p>~ <a href='#s^'>Go on</a></p>"}},
        {"docx, numbers",
         {{}, "<w:p><w:r><w:t>@</w:t></w:r></w:p><w:p><w:r><w:t>~ Turn to ^.</w:t></w:r></w:p>"}},
        {"docx, headings",
         {{}, "<w:p><w:pPr><w:pStyle w:val='H'/></w:pPr></w:p><w:p><w:r><w:t>~</w:t></w:r></w:p>"}},
        {"twee", {":: StoryTitle\nThe Mill\n:: Look [stylesheet]\np {}\n", ":: @ [room]\n~ [[^]]\n"}},
        {"twine",
         {"<tw-storydata><tw-passagedata name='Look' tags='stylesheet'></tw-passagedata>",
          "<tw-passagedata name='@'>~ [[^]]</tw-passagedata>\n", "</tw-storydata>"}},
        {"twine1",
         {"<div id='storeArea'><div tiddler='StoryTitle'>The Mill</div>", "<div tiddler='@'>~ [[^]]</div>\n",
          "</div>"}},
        {"json", {R"({"passages": [)", R"({"name": "@", "text": "~ [[^]]"},)", "]}"}},
        {"aon",
         {"<gamebook><section class='frontmatter' id='title'/>",
          "<section class='numbered' id='sect@'><meta><title>@</title></meta><data><p>~</p></data></section>",
          "</gamebook>"}}};
    return patterns;
}

QByteArray longPdfOf(qsizetype sections, const QByteArray& words)
{
    constexpr int sectionsOnAPage = 25;
    QList<QList<PdfText>> pages;
    for (int section = 0; section < sections; ++section) {
        const int top = 20 + 30 * (section % sectionsOnAPage);
        pages.resize(section / sectionsOnAPage + 1);
        pages.last() += {{50, top, QString::number(section + 1)}, {50, top + 12, words.left(60)}};
    }
    return pdfOf(pages);
}

} // namespace

QStringList longBookKinds()
{
    return bookPatterns().keys() + QStringList("pdf");
}

QByteArray longBookOf(const QString& kind, qsizetype sections, const QByteArray& words)
{
    if (kind == "pdf") {
        return longPdfOf(sections, words);
    }
    const BookPattern pattern = bookPatterns().value(kind);
    QByteArray body = pattern.opening;
    for (qsizetype number = 1; number <= sections; ++number) {
        body += QByteArray(pattern.section)
                    .replace('@', QByteArray::number(number))
                    .replace('^', QByteArray::number(number % sections + 1))
                    .replace('~', words);
    }
    body.chop(kind == "json" ? 1 : 0);
    body += pattern.closing;
    if (kind.startsWith("docx")) {
        return docxOf(body, {{"word/styles.xml", "<w:styles xmlns:w='urn:w'><w:style w:styleId='H'>"
                                                 "<w:name w:val='heading 1'/></w:style></w:styles>"}});
    }
    return kind == "epub" ? epubOf({{"all", body}}) : body;
}

} // namespace plotloom::test
