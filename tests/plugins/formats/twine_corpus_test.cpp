#include "tests/plugins/formats/transfer.h"

namespace plotloom::test {
namespace {

/// As "from>to". None if there is no such file.
QStringList listedLinks(const QString& path)
{
    const QString text = QFileInfo(path).isFile() ? QString::fromUtf8(contentsOfFile(path)) : QString();
    return QString(text).replace('\t', '>').split('\n', Qt::SkipEmptyParts);
}

} // namespace

/// Real Twine and Twee stories against the counts and links that their corpus lists.
class TwineCorpusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void storiesAreExact_data()
    {
        if (referenceFolder().isEmpty()) {
            QSKIP("PLOTLOOM_REFERENCE_DIR is not set.");
        }
        QTest::addColumn<QStringList>("row");
        for (const QByteArray& line : contentsOfFile(referenceFolder() + "/corpus/index.tsv").split('\n')) {
            if (line.startsWith("files/tw")) {
                QTest::newRow(line.left(line.indexOf('\t')).constData())
                    << QString::fromUtf8(line).split('\t');
            }
        }
    }

    void storiesAreExact()
    {
        enum Column { File = 0, Passages = 5, Links = 6, Starts = 7, LinksFile = 8 };
        QFETCH(QStringList, row);
        const QString corpus = referenceFolder() + "/corpus/";
        qsizetype passages = 0;
        QStringList starts;
        QStringList links;
        for (const Book& book : must(importBytes(contentsOfFile(corpus + row[File]))).books) {
            passages += book.passages.size();
            starts += book.nameOf(book.starts.first());
            links += linksOf(book);
            for (const char* format : {"twine", "json"}) {
                QCOMPARE(importedBook(exported(book, format).bytes), book);
            }
            const Book fromTwee = importedBook(exported(book, "twee").bytes);
            QCOMPARE(linksOf(fromTwee), linksOf(book));
            QCOMPARE(importedBook(exported(fromTwee, "twee").bytes), fromTwee);
        }
        QCOMPARE(passages, row[Passages].toInt());
        // The index gives one start without the quotation marks that are part of its name.
        QVERIFY(row[Starts].isEmpty() || starts.join('|').remove('"') == row[Starts]);
        if (row[LinksFile].isEmpty()) {
            QCOMPARE(links.size(), row[Links].toInt());
            return;
        }
        const QString list = corpus + "links/" + row[LinksFile];
        QStringList expected = listedLinks(list) + listedLinks(list.chopped(3) + "macros.tsv");
        expected.sort();
        QCOMPARE(links, expected);
    }
};

PLOTLOOM_TEST(TwineCorpusTest)

} // namespace plotloom::test

#include "twine_corpus_test.moc"
