#include "tests/app/studio/driver.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTableWidget>

namespace plotloom::test {

class PlaysImportDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void telemetryIsPreviewedAsItIsMapped()
    {
        Driver studio;
        studio.open({});
        const QString path =
            studio.scratch().write("t.csv", "user_id;puzzle;created_at;solved;secs\n7;<b>A</b>;1970-01-01 "
                                            "00:01;yes;3,5\n7;B;1970-01-01 00:02;no;9\n");
        studio.click("workspace:missions");
        studio.click("importPlays");
        auto* chooser = QApplication::activeModalWidget();
        QTest::keyClicks(chooser->findChild<QLineEdit*>(), path);
        QTest::keyClick(chooser->findChild<QLineEdit*>(), Qt::Key_Return);
        studio.settle();

        const auto* preview = studio.find<QTableWidget>("preview");
        QCOMPARE(preview->rowCount(), 2);
        QCOMPARE(preview->item(0, 1)->text() + ' ' + preview->item(0, 2)->text(), "<b>A</b> 60");
        QTest::keyClick(studio.find<QComboBox>("timeColumn"), Qt::Key_Up);
        QVERIFY(!studio.find("importMapped")->isEnabled());
        PLOTLOOM_VERIFY_CONTAINS(studio.find<QLabel>("mappingVerdict")->text(), "line 2");
        QTest::keyClick(studio.find<QComboBox>("timeColumn"), Qt::Key_Down);

        auto* outcomes = studio.find<QListWidget>("performanceColumns");
        QTest::keyClick(outcomes, Qt::Key_End);
        QTest::keyClick(outcomes, Qt::Key_Space);
        QCOMPARE(preview->rowCount(), 4);
        studio.click("importMapped");
        QCOMPARE(studio.project().plays().measures(), QStringList({"solved", "secs"}));
        QCOMPARE(studio.project().plays().rows[1].performance, 3.5);
    }
};

PLOTLOOM_TEST(PlaysImportDialogTest)

} // namespace plotloom::test

#include "plays_import_test.moc"
