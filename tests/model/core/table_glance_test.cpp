#include "model/core/table_reader.h"
#include "model/core/tables/glance.h"
#include "model/drama/ratings_table.h"
#include "tests/support/fixtures.h"

#include <QStringEncoder>

namespace plotloom::test {
namespace {

struct DrawnMatrix {
    QString text;
    qsizetype ratings = 0;
};

/// Its title, its headings and its names have digits too. The ratings are in columns 1 to 4.
DrawnMatrix drawnMatrix(Random& random, QChar separator)
{
    static const QStringList cells{"3", "2,5", "10.25", "-1", "*", "NA"};
    DrawnMatrix matrix{"Week 12\n\n" + csvLine({"item", "u1", "u2", "u3", "u4", "sum"}, separator)};
    for (int row = 0; row < 20; ++row) {
        QStringList line(QString("7,%1").arg(row));
        while (line.size() < 5) {
            line += cells[random.below(int(cells.size()))];
            matrix.ratings += line.last().back().isDigit() ? 1 : 0;
        }
        matrix.text += csvLine(line + QStringList("12"), separator);
    }
    return matrix;
}

} // namespace

class TableGlanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCountOfRatingsIsExactHoweverTheMatrixIsSaved()
    {
        Random random(1);
        const Progress progress;
        for (const QChar separator : QString(",;\t| ")) {
            for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
                for (const auto encoding :
                     {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
                    DrawnMatrix matrix = drawnMatrix(random, separator);
                    matrix.text.replace('\n', lineEnd).replace(' ', "   ");
                    const StreamedFile file(
                        "t", QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(matrix.text));
                    const TableStart start = must(TableReader::open(file, {{{"item"}}, {{"u4"}}})).start();
                    QVERIFY(hasMoreNumbersThan(matrix.ratings - 1, file, start, {1, 2, 3, 4}, progress));
                    QVERIFY(!hasMoreNumbersThan(matrix.ratings, file, start, {1, 2, 3, 4}, progress));
                    QVERIFY(hasMoreLinesThan(22, file, progress));
                    QVERIFY(!hasMoreLinesThan(23, file, progress));
                }
            }
        }
    }

    void aMatrixWithOneRatingTooManyIsNotOpened()
    {
        constexpr int players = 1000;
        QByteArray bytes = "item";
        for (int player = 0; player < players; ++player) {
            bytes += ",u" + QByteArray::number(player);
        }
        const QByteArray cells = QByteArray(",3").repeated(players);
        for (int item = 0; item < mostTableRows / players; ++item) {
            bytes += "\ni" + QByteArray::number(item) + cells;
        }
        Progress progress;
        const auto table = RatingsTable::open({"t", bytes.append("\nlast,3")}, {}, RatingsContent::Ratings,
                                              progress, {.hasPlayersAsRows = false});
        QCOMPARE(errorCode(table), "too-large");
        PLOTLOOM_VERIFY_CONTAINS(table.error().message, "ratings");
    }
};

PLOTLOOM_TEST(TableGlanceTest)

} // namespace plotloom::test

#include "table_glance_test.moc"
