#include "model/core/limits.h"
#include "model/project/books/book_transfer.h"
#include "tests/support/long_books.h"
#include "tests/support/prose.h"
#include "tests/support/prose_files.h"

namespace plotloom::test {
namespace {

/// Reading the first passage ends in "cancelled".
QString verdictAtAGlance(const QString& format, const QByteArray& file)
{
    const Scratch scratch;
    Progress progress;
    progress.cancel();
    return errorCode(readBookFile(registry(), {scratch.write("book", file), format}, progress));
}

} // namespace

class PassageLimitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneTooManyIsRefusedBeforeAnyIsRead_data()
    {
        QTest::addColumn<QString>("kind");
        for (const QString& kind : longBookKinds()) {
            if (kind != "pdf") {
                QTest::newRow(qPrintable(kind)) << kind;
            }
        }
    }

    void oneTooManyIsRefusedBeforeAnyIsRead()
    {
        QFETCH(QString, kind);
        const QString format = kind.section(',', 0, 0);
        QCOMPARE(verdictAtAGlance(format, longBookOf(kind, limits::passages + 1)), "too-large");
        QCOMPARE(verdictAtAGlance(format, longBookOf(kind, limits::passages)), "cancelled");
    }

    void aPdfIsRefusedAtTheSectionThatPassesTheLimit()
    {
        // Reading on would find the last page damaged.
        QByteArray pdf = longBookOf("pdf", limits::passages + 100, "On we go.");
        pdf.replace(pdf.lastIndexOf("/Type/Page/"), 10, "/Type/Lost");
        QCOMPARE(errorCode(importProse(pdf)), "too-large");
    }

    void aPdfMayHaveTenThousandPages()
    {
        QCOMPARE(verdictAtAGlance("pdf", pdfOf(QList<QList<PdfText>>(10'001))), "too-large");
        QCOMPARE(verdictAtAGlance("pdf", pdfOf(QList<QList<PdfText>>(10'000))), "cancelled");
    }

    void pagesAreCountedTogether()
    {
        ZipEntries pages;
        for (const QByteArray name : {"a.md", "b.md"}) {
            pages[name] = QByteArray("## A room\n").repeated(limits::passages / 2 + 1);
        }
        // Converting this page would fail in another way.
        pages["a.md"].prepend(QByteArray("<div>").repeated(6000) + "\n\n");
        PLOTLOOM_VERIFY_CONTAINS(importProse(zipOf(pages)).error().message, "passages");
    }

    void theNumbersOfAScriptAreNoSections()
    {
        const QByteArray script = "<script>" + longBookOf("text", limits::passages + 1) + "</SCRIPT>";
        QCOMPARE(passageList(proseBook(longBookOf("html, numbers", 3) + script)), "1 2 3");
    }
};

PLOTLOOM_TEST(PassageLimitTest)

} // namespace plotloom::test

#include "passage_limit_test.moc"
