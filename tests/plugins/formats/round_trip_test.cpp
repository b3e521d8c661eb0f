#include "tests/plugins/formats/transfer.h"
#include "tests/support/property.h"

namespace plotloom::test {

class RoundTripTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"twee", "twine", "json"}) {
            QTest::newRow(format) << QString(format);
        }
    }

    void anAwkwardBookComesBackTheSame()
    {
        QFETCH_GLOBAL(QString, format);
        QVERIFY(holds([&](Seed seed) {
            Random random(seed);
            const Book book = awkwardBook(random);
            const QByteArray bytes = exported(book, format).bytes;
            RC_LOG(bytes.toStdString());
            const Book again = importedBook(bytes);
            RC_ASSERT(bool(again == book));
            RC_ASSERT(bool(exported(again, format).bytes == bytes));
        }));
    }

    void aBookWithStateComesBackTheSame()
    {
        QFETCH_GLOBAL(QString, format);
        QVERIFY(holds([&](Seed seed) {
            Random random(seed);
            Book book = withRandomState(awkwardBook(random), random);
            if (random.chance(0.7)) {
                book.metadata["format"] = random.pick(QStringList{"Harlowe", "SugarCube", "Chapbook"});
            }
            book.passages.first().effects += random.chance(0.2) ? "a [[mistake]]" : "";
            const QByteArray bytes = exported(book, format).bytes;
            RC_LOG(bytes.toStdString());
            RC_ASSERT(bool(importedBook(bytes) == book));
        }));
    }

    void routesAndDeletedPassagesAreNotExported()
    {
        QFETCH_GLOBAL(QString, format);
        Book book = mentioningBook();
        book.passages.first().choices.first().route = {{5, 6}};
        book.deleted[book.unusedId()] = "Gone";
        QCOMPARE(exported(book, format).bytes, exported(mentioningBook(), format).bytes);
    }

    void proseKeepsItsLinksAndThenStaysTheSame()
    {
        QFETCH_GLOBAL(QString, format);
        const ExportedBook first = exported(mentioningBook(), format);
        QCOMPARE(codesOf(first.losses), QStringList());
        const Book book = importedBook(first.bytes);
        QCOMPARE(linksOf(book), linksOf(mentioningBook()));
        QCOMPARE(importedBook(exported(book, format).bytes), book);
        if (format != "json") {
            QCOMPARE(book.passages[0].text, "To wade, turn to [[2]]. To wait, turn to [[3]].");
            QCOMPARE(book.passages[1].text, "You [[climb the bank->4]].");
            QCOMPARE(book.passages[2].text, "A ferry comes.\n\n[[Pay the fare->4]]");
        }
    }

    void whatTwineForbidsIsChangedAndReported()
    {
        QFETCH_GLOBAL(QString, format);
        Book book{.name = "Odd"};
        book.starts += book.add({.name = "StoryTitle", .text = "[[a b]]", .choices = {{"a b"}, {"a|b"}}});
        book.add({.name = "a|b", .text = "[[StoryTitle]]", .choices = {{"StoryTitle"}}, .tags = {"script"}});
        book.add({.name = "a b"});
        book.resolveChoices();
        const ExportedBook written = exported(book, format);
        const Book again = importedBook(written.bytes);
        QCOMPARE(again.passages.size(), 3);
        QCOMPARE(linksOf(again).size(), 3);
        QCOMPARE(again.starts, book.starts);
        QCOMPARE(codesOf(written.losses), format == "json"
                                              ? QStringList()
                                              : QStringList({"name-changed", "name-changed", "tag-changed"}));
    }
};

PLOTLOOM_TEST(RoundTripTest)

} // namespace plotloom::test

#include "round_trip_test.moc"
