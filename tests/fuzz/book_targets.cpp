#include "model/project/books/book_transfer.h"
#include "model/story/emphasis.h"
#include "model/story/packed_book.h"
#include "model/story/rules.h"
#include "model/story/shown_text.h"
#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"
#include "tests/support/prose_files.h"

namespace plotloom::test {
namespace {

using Seeds = QList<QByteArray>;

bool liesIn(TextSpan span, const QString& text)
{
    return span.start >= 0 && span.length >= 0 && span.end() <= text.size();
}

void ensureSound(const Book& book)
{
    const auto isThere = [&](PassageId id) { return book.find(id) != nullptr; };
    ensure(book.idsByName().size() == book.passages.size(), "names are unique");
    ensure(std::ranges::all_of(book.starts, isThere), "starts exist");
    const Markup markup = markupOf(book);
    for (const Passage& passage : book.passages) {
        ensure(!passage.position || std::isfinite(passage.position->manhattanLength()),
               "positions are finite");
        for (const Choice& choice : passage.choices) {
            ensure(!choice.to || isThere(choice.to), "choices lead to passages");
            for (const TextSpan mention : choice.mentions) {
                ensure(liesIn(mention, passage.text), "mentions lie in the text");
            }
        }
        shownText(passage, markup);
    }
    const Rules rules(book);
    ensure(unpackBook(packBook(book)) == book, "a book can be packed");
}

bool readsBook(const QByteArray& file, const QString& format)
{
    Progress progress;
    const auto imported = readBookFile(registry(), {fileHolding(file), format}, progress);
    for (const Book& book : imported ? imported->books : QList<Book>()) {
        ensureSound(book);
    }
    return imported.has_value();
}

FuzzTarget reading(const QString& format, const std::function<Seeds()>& seeds,
                   QByteArray (*fileOf)(const QByteArray&) = nullptr)
{
    return {[=](const QByteArray& input) { return readsBook(fileOf ? fileOf(input) : input, format); },
            seeds};
}

Seeds exportsAs(const QString& format, const Settings& settings = {})
{
    Seeds files;
    for (const Book& book : smallProject().books) {
        files += must(exportBook(registry(), book, format, settings)).bytes;
    }
    return files;
}

/// The pattern of each passage has {name}, {text} and {choices}, and that of a choice {name}.
QByteArray sampleBookAs(const QString& passagePattern, const QString& choicePattern)
{
    Progress progress;
    const Book book =
        must(readBookFile(registry(), {fileHolding(sampleFile("example/sample/gamebook.txt"))}, progress))
            .books.first();
    QString all;
    for (const Passage& passage : book.passages) {
        QString choices;
        for (const Choice& choice : passage.choices) {
            choices += QString(choicePattern).replace("{name}", choice.target);
        }
        all += QString(passagePattern)
                   .replace("{name}", passage.name)
                   .replace("{choices}", choices)
                   .replace("{text}", passage.text.left(60).simplified().toHtmlEscaped());
    }
    return all.toUtf8();
}

/// Poppler's parser is not ours, so the input is the words on the pages: "x y size link bold text" on each
/// line, and a form feed between pages.
QByteArray pdfOfLines(const QByteArray& input)
{
    QList<QList<PdfText>> pages;
    for (const QString& page : QString::fromUtf8(input).split('\f').mid(0, 12)) {
        QList<PdfText>& texts = pages.emplaceBack();
        for (const QString& line : page.split('\n')) {
            const auto number = [&](int field) { return line.section(' ', field, field).toInt() % 1000; };
            texts +=
                PdfText{number(0), number(1), line.section(' ', 5), number(2), number(3), number(4) != 0};
        }
    }
    return pdfOf(pages);
}

Seeds pdfSeeds()
{
    QByteArray pages;
    int row = 0;
    for (const QByteArray& line :
         sampleBookAs("{name}\n{text}\n{choices}", "Or turn to {name}.\n").split('\n')) {
        const bool isHeading = line.toInt() > 0;
        pages += QString("60 %1 %2 -1 %3 ")
                     .arg(80 + 16 * row)
                     .arg(isHeading ? 14 : 10)
                     .arg(int(isHeading))
                     .toUtf8() +
                 line + '\n';
        row = (row + 1) % 20;
        pages += row == 0 ? "300 780 8 0 0 A running foot\f" : "";
    }
    return {pages};
}

Seeds docxSeeds()
{
    const QByteArray body = sampleBookAs(
        "<w:p><w:pPr><w:pStyle w:val='S'/></w:pPr><w:bookmarkStart "
        "w:name='_{name}'/><w:r><w:rPr><w:b/></w:rPr>"
        "<w:t>{name}</w:t></w:r></w:p><w:p><w:r><w:t>{text}</w:t><w:br/></w:r></w:p>{choices}",
        "<w:p><w:hyperlink w:anchor='_{name}'><w:r><w:t>Turn to {name}</w:t></w:r></w:hyperlink></w:p>");
    const QByteArray extras =
        "<w:tbl><w:tr><w:tc><w:p><w:pPr><w:numPr><w:ilvl w:val='0'/><w:numId "
        "w:val='4'/></w:numPr></w:pPr><w:r>"
        "<w:fldChar w:fldCharType='begin'/><w:instrText> REF _1 \\r</w:instrText>"
        "<w:fldChar w:fldCharType='separate'/><w:t>1</w:t><w:fldChar w:fldCharType='end'/></w:r></w:p></w:tc>"
        "</w:tr></w:tbl>";
    return {partsOfZip(docxOf(
        body + extras,
        {{"word/styles.xml",
          "<styles><style styleId='S'><basedOn val='H'/><name val='heading 1'/></style></styles>"},
         {"word/numbering.xml",
          "<numbering><abstractNum abstractNumId='0'><lvl ilvl='0'><start val='7'/><lvlText val='%1.'/></lvl>"
          "</abstractNum><num numId='4'><abstractNumId val='0'/></num></numbering>"}}))};
}

Seeds epubSeeds()
{
    Seeds seeds = exportsAs("gamebook-epub");
    std::ranges::transform(seeds, seeds.begin(), partsOfZip);
    return seeds;
}

Seeds htmlSeeds()
{
    return {"<!DOCTYPE html><title>T</title>" +
                sampleBookAs("<h2 id='s{name}'>{name}</h2><p><i>{text}</i><br><ul>{choices}</ul>",
                             "<li><a href='#s{name}'>Turn to {name}</a>"),
            "<html><table>" + sampleBookAs("<tr><td><b>{name}</b><td>{text} {choices}", "Go to {name}. ")};
}

Seeds aonSeeds()
{
    return {"<?xml version='1.0'?><!DOCTYPE gamebook SYSTEM 'gamebook.dtd' [<!ENTITY a 'b'>]>"
            "<gamebook><meta><title>T<ch.apos/>s &a;</title></meta><section class='numbered' "
            "id='numbered'><data>" +
            sampleBookAs("<section class='numbered' id='sect{name}'><meta><title>{name}</title></meta>"
                         "<data><p><quote>{text}</quote></p>{choices}</data></section>",
                         "<choice idref='sect{name}'><link-text>turn to {name}</link-text></choice>") +
            "</data></section></gamebook>"};
}

Seeds twineOneSeeds()
{
    return {
        "<html><div id='storeArea'><div tiddler='StorySettings'>obfuscate:off</div>" +
        sampleBookAs("<div tiddler='{name}' tags='a [[b c]]' twine-position='1,2'>{text}\\n{choices}</div>",
                     "[[On|{name}]]") +
        "</div></html>"};
}

/// The text of a passage, a condition and effects, as they are typed.
bool readsCode(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    for (const Link& link : findLinks(text)) {
        ensure(liesIn(link.whole, text) && liesIn(link.targetSpan, text), "links lie in the text");
    }
    for (const Code& code : findCode(text, Markup::Twine)) {
        ensure(liesIn(code.span, text), "code lies in the text");
    }
    textRuns(text);
    const ShownText shown = shownText({.text = text, .choices = choicesFromLinks(text)}, Markup::Twine);
    withNameReplaced(text, Expression::Kind::Visited, "a", "b c");

    Book book = sketchBook({"a > b"});
    book.variables = {{"gold", Variable::Kind::Counter, 999'999'999}, {"key"}};
    book.passages[0].effects = text;
    book.passages[0].choices[0].condition = text;
    const Rules rules(book);
    PlayState state = rules.initial();
    rules.enter(state, 0);
    rules.openSuccessors(state, 0);
    return rules.mistakes().size() < 2 || shown.hadCode;
}

Seeds codeSeeds()
{
    return {"not key and (gold * 2 - 1 >= -3 or visited(\"a\"))", "gold += gold * gold; key = visited(b)",
            "*So* <<if $key>>[[On->b][$x to 1]]<<link 'Go' 'b'>><</link>><</if>> /* [[no]] */",
            "(link-goto: \"Go\", \"b\")(if: $x)[(display: 'a')] {embed passage: 'a'} <a "
            "data-passage=\"b\">On</a>"};
}

} // namespace

FuzzTargets bookTargets()
{
    return {
        {"aon", reading("aon", aonSeeds)},
        {"code", {readsCode, codeSeeds}},
        {"docx", reading("docx", docxSeeds, zipOfParts)},
        {"epub", reading("epub", epubSeeds, zipOfParts)},
        {"html", reading("html", htmlSeeds)},
        {"json", reading("json", [] { return exportsAs("json"); })},
        {"markdown", reading("markdown", [] { return exportsAs("gamebook-markdown"); })},
        {"pdf", reading("pdf", pdfSeeds, pdfOfLines)},
        // Without a format, so that every plugin's recognise() sees the input too.
        {"text", reading({},
                         [] {
                             return Seeds{
                                 sampleFile("example/sample/gamebook.txt"),
                                 sampleBookAs("Page {name}\n\n{text}\n{choices}\n", "Go to page {name}.\n")};
                         })},
        {"twee", reading("twee", [] { return exportsAs("twee"); })},
        {"twine", reading({}, [] { return exportsAs("twine") + twineOneSeeds(); })},
    };
}

} // namespace plotloom::test
