#include "tests/plugins/formats/transfer.h"

namespace plotloom::test {

class JsonImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMinimalShapeIsEnough()
    {
        const Book book = importedBook(R"({"name": "Ford", "starts": ["1"], "passages": [
            {"name": 36, "text": "[[Back->1]]"},
            {"name": "1", "text": "Lose 36 coins and turn to 36.",
             "choices": [{"to": 36, "text": "Pay"}, {"to": "1", "text": "Wait"}]}]})");
        QCOMPARE(linksOf(book), QStringList({"1>1", "1>36", "36>1"}));
        const Passage& start = *book.find(book.starts.first());
        QCOMPARE(start.text, "Lose 36 coins and turn to 36.");
        QCOMPARE(start.choices[0].label, "Pay");
        QCOMPARE(start.choices[0].mentions, QList<TextSpan>({{26, 2}}));
    }

    void mentionsAndUnwrittenChoicesComeBack()
    {
        Book book = mentioningBook();
        book.passages[2].text += " Do not turn to 4.";
        QCOMPARE(importedBook(exported(book, "json").bytes), book);
    }

    void mentionsFollowATextEditedInTheFile()
    {
        QByteArray json = exported(mentioningBook(), "json").bytes;
        const ImportedBooks imported = must(
            importBytes(json.replace("To wade, turn", "Swim and turn").replace("You climb the", "A steep")));
        const Book& book = imported.books.first();
        QCOMPARE(book.passages[0].choices[0].mentions.first().start, book.passages[0].text.indexOf('2'));
        QCOMPARE(codesOf(imported.doubts), QStringList{"lost-mention"});
        QCOMPARE(linksOf(book), linksOf(mentioningBook()));
    }

    void jsonInACodeFenceIsCalledBadJson()
    {
        const QByteArray json = exported(mentioningBook(), "json").bytes;
        QCOMPARE(errorCode(importBytes("```json\n" + json + "```")), "bad-json");
    }

    void faultsNameTheirPlace_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* rest, const char* code, const char* place) {
            QTest::newRow(rest) << R"({"passages": )" + QByteArray(rest) << QString(code) << QString(place);
        };
        row("[\n{\"name\": \"a", "truncated-file", ":2");
        row(R"([{"name": "a"})", "truncated-file", ":1");
        row("[\n{name: 1}\n]}", "bad-json", ":2");
        row("[],\n}", "bad-json", ":2");
        row("[]}", "bad-book", "book");
        row(R"([{"name": "a"}, {"text": "b"}]})", "bad-book", "passages[1]");
        row(R"([{"name": "a", "text": ["b"]}]})", "bad-book", "passages[0]");
        row(R"([{"name": "a", "position": [1e300, 0]}]})", "bad-book", "passages[0]");
        row(R"([{"name": "a", "choices": [{"text": "b"}]}]})", "bad-book", "passages[0]");
        row(R"([{"name": "a"}, {"name": "a"}]})", "passage-name", "passages[1]");
        row(R"([{"name": "a"}], "starts": ["b"]})", "no-start", "starts");
    }

    void faultsNameTheirPlace()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, code);
        QFETCH(QString, place);
        const auto imported = importBytes(json);
        QCOMPARE(errorCode(imported), code);
        QVERIFY2(imported.error().place.endsWith(place), qUtf8Printable(imported.error().place));
    }
};

PLOTLOOM_TEST(JsonImportTest)

} // namespace plotloom::test

#include "json_import_test.moc"
