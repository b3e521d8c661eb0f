#include "model/core/limits.h"
#include "model/project/books/book_transfer.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {

class PassageLimitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tooManyAreRefusedBeforeAnyIsRead_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QByteArray>("file");
        const auto row = [](const char* format, QByteArray file, const QByteArray& passage,
                            const QByteArray& end = {}) {
            for (int number = 1; number < limits::passages * 11 / 10; ++number) {
                file += QByteArray(passage).replace('@', QByteArray::number(number));
            }
            QTest::newRow(format) << format << file + end;
        };
        row("text", {}, "Page @\nOn.\n");
        row("twee", {}, ":: @\nOn.\n");
        row("twine", "<tw-storydata>", "<tw-passagedata name='@'></tw-passagedata>", "</tw-storydata>");
        row("twine1", "<div id='storeArea'>", "<div tiddler='@'></div>", "</div>");
        row("json", "{\"passages\": [", "{\"name\": \"@\"},", "{\"name\": \"0\"}]}");
        row("aon", "<gamebook>", "<section class='numbered' id='sect@'/>", "</gamebook>");
    }

    void tooManyAreRefusedBeforeAnyIsRead()
    {
        QFETCH(QString, format);
        QFETCH(QByteArray, file);
        const Scratch scratch;
        // Reading the first passage would end in "cancelled".
        Progress progress;
        progress.cancel();
        QCOMPARE(errorCode(readBookFile(registry(), {scratch.write("book", file), format}, progress)),
                 "too-large");
    }
};

PLOTLOOM_TEST(PassageLimitTest)

} // namespace plotloom::test

#include "passage_limit_test.moc"
