#include "tests/plugins/formats/transfer.h"
#include "tests/support/property.h"

#include <QXmlStreamReader>
#include <QtEndian>

namespace plotloom::test {
namespace {

/// The text of each such element, of those with this key if one is given. Empty for XML that is not valid.
QStringList textsOf(const QByteArray& bytes, const QString& element, const QString& key = {})
{
    QStringList texts;
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == element &&
            xml.attributes().value("key") == key) {
            texts += xml.readElementText();
        }
    }
    return xml.hasError() ? QStringList() : texts;
}

QSize sizeOfPng(const QByteArray& png)
{
    return {qFromBigEndian<int>(png.mid(16, 4).constData()), qFromBigEndian<int>(png.mid(20, 4).constData())};
}

} // namespace

class GraphExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void xmlHoldsAwkwardNamesAndTextUnchanged()
    {
        QVERIFY(holds([](Seed seed) {
            Random random(seed);
            const Book book = awkwardBook(random);
            QStringList names;
            QStringList texts;
            for (const Passage& passage : book.passages) {
                names += passage.name;
                texts += passage.text;
            }
            const QByteArray graphml = exported(book, "graphml").bytes;
            RC_ASSERT(bool(textsOf(graphml, "data", "label") == names));
            RC_ASSERT(bool(textsOf(graphml, "data", "text") == texts));
            RC_ASSERT(graphml.count("<edge ") == linksOf(book).size());
            const QByteArray svg = exported(book, "svg").bytes;
            RC_ASSERT(bool(textsOf(svg, "title").mid(1, names.size()) == names));
            RC_ASSERT(!svg.contains("nan"));
        }));
    }

    void positionsAreTheBooks()
    {
        Book book = sketchBook({"a > b"});
        book.passages[0].position = QPointF(30, 40);
        book.passages[1].position = QPointF(500, 700);
        QCOMPARE(textsOf(exported(book, "graphml").bytes, "data", "y"), QStringList({"40", "700"}));
        PLOTLOOM_VERIFY_CONTAINS(exported(book, "dot").bytes, "pos=\"500,-700!\"");
        const QSize near = sizeOfPng(exported(book, "png", {{"scale", 1}}).bytes);
        QCOMPARE(sizeOfPng(exported(book, "png", {{"scale", 2}}).bytes), near * 2);
        book.passages[1].position = QPointF(900, 700);
        const QSize far = sizeOfPng(exported(book, "png", {{"scale", 1}}).bytes);
        QVERIFY(far.width() >= near.width() + 400);
        QCOMPARE(far.height(), near.height());
    }

    void aLinkFollowsItsRoute()
    {
        Book book = sketchBook({"a > b"});
        book.passages[0].position = QPointF(0, 0);
        book.passages[1].position = QPointF(0, 420);
        book.passages[0].choices[0].route = {{500, 200}, {0, 420}};
        PLOTLOOM_VERIFY_CONTAINS(exported(book, "svg").bytes, " 800 200 ");
    }

    void namesAreDrawnWithoutADisplay()
    {
        QVERIFY(exported(sketchBook({"a > b"}), "png").bytes != exported(sketchBook({"a > c"}), "png").bytes);
    }

    void longNamesAreWrappedAndCut()
    {
        const QString name = "The long and winding stair that leads to the top of the old north tower";
        const QStringList lines = textsOf(exported(sketchBook({name}), "svg").bytes, "text").first(3);
        QVERIFY(lines.last().endsWith(u'…'));
        QVERIFY(name.startsWith(lines.join(' ').chopped(1)));
    }

    void lossesAreReported()
    {
        for (const char* format : {"dot", "graphml", "svg", "png", "ink"}) {
            QCOMPARE(codesOf(exported(sketchBook({"a > b"}), format).losses), QStringList());
            QCOMPARE(codesOf(exported(sketchBook({"a > missing"}), format).losses),
                     QStringList{"broken-link"});
        }
        Book wide = sketchBook({"a > b"});
        wide.passages[0].position = QPointF(0, 0);
        wide.passages[1].position = QPointF(1e6, 0);
        const ExportedBook png = exported(wide, "png");
        QCOMPARE(codesOf(png.losses), QStringList{"too-small"});
        QCOMPARE(sizeOfPng(png.bytes).width(), 16'000);
    }
};

PLOTLOOM_TEST(GraphExportTest)

} // namespace plotloom::test

#include "graph_export_test.moc"
