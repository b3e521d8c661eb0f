#include "model/project/books/book_transfer.h"
#include "tests/support/prose.h"
#include "tests/support/prose_files.h"

#include <QDir>

namespace plotloom::test {
namespace {

const ZipEntries pages{
    {"README.md", "A story in pages. [Begin](gate.md)"},
    {"gate.md", "# The gate\n\n[Go in](yard/the%20well.md) or [leave](./road.md#top).\n![](map.png)"},
    {"road.md", ""},
    {"yard/the well.md", "[Go back](../gate.md), [dive](deep.md) or [read](https://example.org/a.md)."}};

void checkPages(const Book& book)
{
    QCOMPARE(linkList(book), "gate.md>road.md gate.md>yard/the well.md yard/the well.md>gate.md");
    QCOMPARE(book.passages.size(), 3);
    QCOMPARE(book.nameOf(book.starts.value(0)), "gate.md");
    QCOMPARE(labelsOf(passageNamed(book, "gate.md")), QStringList({"Go in", "leave"}));
    QCOMPARE(passageNamed(book, "yard/the well.md").choices.last().target, "yard/deep.md");
    PLOTLOOM_VERIFY_CONTAINS(book.notes.value(0).text, "A story in pages.");
}

} // namespace

class MarkdownImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numberedSectionsAreReadWithOrWithoutLinks()
    {
        const ImportedBooks imported = must(importProse(
            "# The *Mill*\n\nStart at [3](#3).\n\n## 1\n\nTom &amp; Ann <wave>\nat you.\n\n## 2\n\n## 3\n\n"
            "- To wade, turn to [1](#1).\n- To swim, turn to 2.\n- [Fly](#1)\n- Or [7](#7)\n\n# Thanks\n\nTo "
            "all."));
        const Book& book = imported.books[0];
        QCOMPARE(book.name, "The Mill");
        QCOMPARE(linkList(book), "3>1 3>2");
        QCOMPARE(book.nameOf(book.starts.value(0)), "3");
        QCOMPARE(book.passages[0].text, "Tom & Ann <wave> at you.");
        QCOMPARE(book.notes.last().text, "Thanks\n\nTo all.");
        QVERIFY(imported.draft->doubts().value(0).place.endsWith("book:17"));
    }

    void listItemsKeepTheirOwnNumbers()
    {
        QCOMPARE(linkList(proseBook(
                     "# Mill\n\n1. You wake. Turn to 5.\n5. You rise. Turn to 9.\n9. You leave.\n")),
                 "1>5 5>9");
    }

    void headingsWithoutNumbersAreSections()
    {
        const Book book = proseBook(
            "# Mill\n\n[Begin](#the-gate)\n\n## The gate\n\n[In](#yard) or [out](#the-road).\n\n"
            "## The yard {#yard}\n\nHens.\n\n### Later\n\n[Out](#the-road)\n\n## The road\n\nDust.");
        QCOMPARE(linkList(book), "The gate>The road The gate>The yard The yard>The road");
        QCOMPARE(book.name, "Mill");
    }

    void aFolderOfPagesIsABook()
    {
        const Scratch scratch;
        QVERIFY(QDir().mkpath(scratch.path("mill.2/yard")));
        for (const auto& [name, text] : pages.asKeyValueRange()) {
            scratch.write("mill.2/" + name, text);
        }
        QVERIFY(
            QFile::link(scratch.write("outside.md", "Not part of it."), scratch.path("mill.2/yard/deep.md")));
        Progress progress;
        const Book book = must(readBookFile(registry(), {scratch.path("mill.2/")}, progress)).books[0];
        QCOMPARE(book.name, "mill.2");
        checkPages(book);
    }

    void soIsAZipOfThatFolder()
    {
        ZipEntries entries{{"__MACOSX/mill/._gate.md", "\x01\x02"}};
        for (const auto& [name, text] : pages.asKeyValueRange()) {
            entries["mill/" + name] = text;
        }
        checkPages(proseBook(zipOf(entries)));
    }

    void withoutAReadMeTheStartIsThePageThatReachesMost()
    {
        const Book book = proseBook(
            zipOf({{"a.md", "[c](c.md)"}, {"b.md", "[a](a.md) [d](d)"}, {"c.md", "End"}, {"d.md", "End"}}));
        QCOMPARE(book.nameOf(book.starts.value(0)), "b.md");
    }

    void badArchivesAreExplained()
    {
        QCOMPARE(errorCode(importProse(zipOf(pages).chopped(60))), "damaged-file");
        QCOMPARE(errorCode(importProse(zipOf(pages).replace("Go back", "Go bock"))), "damaged-file");
        QCOMPARE(errorCode(importProse(zipOf(pages, true))), "encrypted-file");
        QCOMPARE(errorCode(importProse(zipOf({{"photo.png", "x"}}))), "wrong-kind");
        PLOTLOOM_VERIFY_CONTAINS(importProse(pages["gate.md"]).error().remedy, "folder");
    }

    void pagesPastTheLimitAreRefused()
    {
        const Scratch scratch;
        QVERIFY(QFile::resize(scratch.write("huge.md", "x"), 129 << 20));
        Progress progress;
        QCOMPARE(errorCode(readBookFile(registry(), {scratch.path({})}, progress)), "too-large");
        const QByteArray zip = deflatedZipOf("huge.md", QByteArray(129 << 20, 'x'));
        QVERIFY(zip.size() < 1 << 20);
        QCOMPARE(errorCode(importProse(zip)), "too-large");
    }
};

PLOTLOOM_TEST(MarkdownImportTest)

} // namespace plotloom::test

#include "markdown_import_test.moc"
