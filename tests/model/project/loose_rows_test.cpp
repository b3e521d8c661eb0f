#include "model/project/storage/loose_rows.h"
#include "model/project/storage/query.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {

class LooseRowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pagesHoldWhatSqliteWrote_data()
    {
        QTest::addColumn<int>("pageSize");
        QTest::newRow("small") << 512;
        QTest::newRow("usual") << 4096;
    }

    void pagesHoldWhatSqliteWrote()
    {
        QFETCH(const int, pageSize);
        const Scratch scratch;
        SQLite::Database database(scratch.path("d").toStdString(),
                                  SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        database.exec("PRAGMA page_size = " + std::to_string(pageSize) +
                      "; PRAGMA secure_delete = ON; BEGIN; CREATE TABLE t (a, b, c, d, e)");
        storage::Query insert(database, "INSERT INTO t (rowid, a, b, c, d, e) VALUES (?, ?, ?, ?, ?, NULL)");
        QMap<qint64, QVariantList> written;
        Random random(1);
        // Every length up to two pages and a little more, and integers of every width.
        for (int size = 0; size < 2 * pageSize + 100; ++size) {
            const qint64 id = (qint64(1) << (size % 63)) + size * 1000LL;
            const qint64 whole =
                (size % 2 == 0 ? 1 : -1) * (std::numeric_limits<qint64>::max() >> (size % 64));
            const double real = random.normal(0, 1);
            const QString text = QString::number(size) + u'é';
            const QByteArray bytes(size, char('a' + size % 26));
            if (!written.contains(id)) {
                insert.run(id, whole, real, text, bytes);
                written[id] = {whole, real, text, bytes, QVariant()};
            }
        }
        database.exec("COMMIT");
        QMap<qint64, QVariantList> found;
        storage::forEachLooseRow(contentsOfFile(scratch.path("d")), pageSize,
                                 [&](const storage::LooseRow& row) { found[row.id] = row.values; });
        QCOMPARE(found.size(), written.size());
        QVERIFY(found == written);
    }
};

PLOTLOOM_TEST(LooseRowsTest)

} // namespace plotloom::test

#include "loose_rows_test.moc"
