#include "plugins/formats/gamebook-epub/epub_files.h"

#include "plugins/support/markup/entities.h"

#include <QUuid>

namespace plotloom::epub {
namespace {

using namespace gamebook;

const QString declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

const char* const stylesheet = R"(body { line-height: 1.45; }
h1, h2 { text-align: center; }
h1 { margin: 2em 0 1.5em; }
p { margin: 0 0 0.7em; }
a { font-weight: bold; }
)";

const QString container =
    R"(<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
)";

const QString pageTemplate =
    R"(<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="%1" xml:lang="%1">
<head><title>%2</title><link rel="stylesheet" href="style.css"/></head>
<body>
%3</body>
</html>
)";

/// EPUB requires a date. A fixed one keeps the same book and seed to the same bytes.
const QString packageTemplate =
    R"(<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">urn:uuid:%1</dc:identifier>
<dc:title>%2</dc:title>
<dc:language>%3</dc:language>
<meta property="dcterms:modified">2000-01-01T00:00:00Z</meta>
</metadata>
<manifest>
<item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
<item id="style" href="style.css" media-type="text/css"/>
%4</manifest>
<spine>
%5</spine>
</package>
)";

struct Page {
    QString id;
    QString title; ///< Escaped, like the body.
    QString body;
};

QString sectionId(int number)
{
    return "section-" + QString::number(number);
}

QString toHtml(const Run& run)
{
    QString html = escapeMarkup(run.text).replace('\n', "<br/>");
    if (run.section) {
        html = QString(R"(<a href="%1.xhtml">%2</a>)").arg(sectionId(run.section), html);
    }
    if (run.isItalic) {
        html = "<em>" + html + "</em>";
    }
    return run.isBold ? "<strong>" + html + "</strong>" : html;
}

QString toHtml(const QList<Paragraph>& paragraphs)
{
    QString html;
    for (const Paragraph& paragraph : paragraphs) {
        html += "<p>";
        for (const Run& run : paragraph) {
            html += run.isMark ? QString() : toHtml(run);
        }
        html += "</p>\n";
    }
    return html;
}

QString toHtml(const Matter& matter, const QString& headingElement)
{
    const QString heading = QString("<%1>%2</%1>\n").arg(headingElement, escapeMarkup(matter.heading));
    return (matter.heading.isEmpty() ? QString() : heading) + toHtml(matter.paragraphs);
}

QList<Page> pagesOf(const Gamebook& book)
{
    const QString title = escapeMarkup(book.title);
    QList<Page> pages{{"front", title, "<h1>" + title + "</h1>\n"}};
    for (const Matter& matter : book.front) {
        pages.first().body += toHtml(matter, "h2");
    }
    for (const Section& section : book.sections) {
        const QString number = QString::number(section.number);
        pages +=
            Page{sectionId(section.number), number, "<h2>" + number + "</h2>\n" + toHtml(section.paragraphs)};
    }
    for (const Matter& matter : book.back) {
        pages += Page{"back-" + QString::number(pages.size()),
                      matter.heading.isEmpty() ? title : escapeMarkup(matter.heading), toHtml(matter, "h1")};
    }
    return pages;
}

} // namespace

QList<File> filesOf(const Gamebook& book)
{
    QList<File> files{{"mimetype", "application/epub+zip"},
                      {"META-INF/container.xml", (declaration + container).toUtf8()},
                      {"book/style.css", stylesheet}};
    const auto addPage = [&](const Page& page) {
        files += File{"book/" + page.id + ".xhtml",
                      (declaration + pageTemplate.arg(book.language, page.title, page.body)).toUtf8()};
    };
    QString manifest;
    QString spine;
    QString contents;
    QUuid identifier;
    for (const Page& page : pagesOf(book)) {
        addPage(page);
        manifest +=
            QString("<item id='%1' href='%1.xhtml' media-type='application/xhtml+xml'/>\n").arg(page.id);
        spine += QString("<itemref idref='%1'/>\n").arg(page.id);
        contents += QString("<li><a href='%1.xhtml'>%2</a></li>\n").arg(page.id, page.title);
        identifier = QUuid::createUuidV5(identifier, page.body);
    }
    const QString title = escapeMarkup(book.title);
    addPage({"nav", title, "<nav epub:type=\"toc\"><ol>\n" + contents + "</ol></nav>\n"});
    const QString package =
        packageTemplate.arg(identifier.toString(QUuid::WithoutBraces), title, book.language, manifest, spine);
    files += File{"book/package.opf", (declaration + package).toUtf8()};
    return files;
}

} // namespace plotloom::epub
