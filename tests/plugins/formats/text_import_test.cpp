#include "model/project/books/book_transfer.h"
#include "tests/support/prose.h"

#include <QStringEncoder>

namespace plotloom::test {

class TextImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSampleImports()
    {
        const ImportedBooks imported =
            must(importProse(contentsOfFile(sourceFolder() + "/resources/example/sample/gamebook.txt")));
        const Book& book = imported.books[0];
        QCOMPARE(book.name, "The Water Train");
        QCOMPARE(book.passages.size(), 16);
        QCOMPARE(linksOf(book).size(), 21);
        QCOMPARE(std::ranges::count(book.passages, QStringList(endingTag), &Passage::tags), 5);
        QVERIFY(imported.draft->doubts().isEmpty());
    }

    void encodingsAndControlBytesMakeNoDifference()
    {
        const QString text = "Le Moulin\r\n\r\n1\r\nAller au numéro\u00a02.\x01\r\n\f2\r\nC'est l'été.\r\n";
        const Book book = proseBook(text.toUtf8());
        QCOMPARE(linkList(book), "1>2");
        QCOMPARE(proseBook(text.toLatin1()), book);
        QCOMPARE(proseBook(QStringEncoder(QStringEncoder::Utf16LE).encode(text)), book);
    }

    void doubtsBecomeWarnings()
    {
        const Outcome outcome = must(addBooks({}, must(importProse("1\nTurn to 2 or turn to 9.\n2\nDone."))));
        QCOMPARE(outcome.warnings.value(0).code, "doubtful-link");
    }

    void whatIsNoBookIsNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("table") << QByteArray("player,item,rating\n1,2,3\n2,3,4\n3,1,5\n");
        QTest::newRow("source code") << QByteArray("#include <cstdio>\nint main()\n{\n    return 2;\n}\n");
        QTest::newRow("no sections") << QByteArray(
            "It was 1848.\n\nThe mill had stood for 12 years, and nothing ever happened there.");
        QTest::newRow("numbered parts")
            << QByteArray("1\nIt rained.\n\n2\nIt went on raining.\n\n3\nIt stopped.");
        QTest::newRow("RTF") << QByteArray("{\\rtf1\\ansi It rained.}");
    }

    void whatIsNoBookIsNamed()
    {
        QFETCH(QByteArray, bytes);
        const auto imported = importProse(bytes);
        QVERIFY(!imported);
        PLOTLOOM_VERIFY_CONTAINS(imported.error().message, QTest::currentDataTag());
        QVERIFY(!imported.error().remedy.isEmpty());
    }
};

PLOTLOOM_TEST(TextImportTest)

} // namespace plotloom::test

#include "text_import_test.moc"
