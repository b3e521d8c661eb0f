#include "model/core/csv.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace plotloom::test {

class CsvTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writtenCellsReadBackUnchanged()
    {
        QVERIFY(holds([] {
            const auto cell =
                rc::gen::container<std::string>(rc::gen::elementOf(std::string("a1,;\"'\n\t =+-@")));
            QStringList cells{"first"};
            for (const std::string& text : *rc::gen::container<std::vector<std::string>>(cell)) {
                cells += QString::fromStdString(text);
            }
            CsvScanner scanner(csvLine(cells), ',');
            RC_ASSERT(scanner.next());
            RC_ASSERT(bool(scanner.cells() == cells));
            RC_ASSERT(!scanner.next());
        }));
    }

    void formulasAreGuardedAndNumbersAreNot()
    {
        QCOMPARE(csvLine({"=SUM(A1)", "@me", "-1.5", "007"}), "'=SUM(A1),'@me,-1.5,007\n");
    }

    void linesAreCountedThroughQuotesAndBlankRows()
    {
        CsvScanner scanner("a,\"two\nlines\"\n\n,,\nb,c", ',');
        QVERIFY(scanner.next());
        QCOMPARE(scanner.line(), 1);
        QVERIFY(scanner.next());
        QCOMPARE(scanner.line(), 5);
        QCOMPARE(scanner.cells(), QStringList({"b", "c"}));
    }

    void numbersAreShortAndExact()
    {
        QCOMPARE(csvNumber(1700000000), "1700000000");
        QCOMPARE(csvNumber(0.1), "0.1");
        QVERIFY(csvNumber(1.0 / 3).toDouble() == 1.0 / 3);
    }
};

PLOTLOOM_TEST(CsvTest)

} // namespace plotloom::test

#include "csv_test.moc"
