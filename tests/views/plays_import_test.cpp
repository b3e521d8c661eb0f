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

        auto* source = studio.find<QTableWidget>("source");
        const int width = source->columnWidth(2);
        source->resizeColumnToContents(2);
        QCOMPARE(width, source->columnWidth(2));
        const auto* preview = studio.find<QTableWidget>("preview");
        QCOMPARE(preview->rowCount(), 2);
        QCOMPARE(preview->item(0, 1)->text() + ' ' + preview->item(0, 2)->text(),
                 "<b>A</b> 1970-01-01 00:01:00 UTC");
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

    void droppedTelemetryIsMapped()
    {
        Driver studio;
        studio.open({});
        studio.drop(studio.scratch().write("other.csv", "colour,size\nred,1\n"));
        PLOTLOOM_VERIFY_CONTAINS(studio.banner(), "The columns are not those of");
        studio.drop(studio.scratch().write("t.csv", "user_id,enemy,turn,won\n7,fire,12,yes\n"));
        QCOMPARE(studio.find<QTableWidget>("preview")->item(0, 2)->text(), "12");
        studio.click("importMapped");
        QCOMPARE(studio.project().plays().rows.size(), 1);
    }

    void playsFarOffTheirMeasuresScaleAreWarnedOf()
    {
        Driver studio;
        studio.open(exampleProject());
        const QByteArray header = "player,task,time,performance,measure\n";
        studio.drop(studio.scratch().write("fine.csv", header + "a,fire,1,2.5,\na,fire,1,900,millis\n"));
        QVERIFY(studio.project().plays().measures().contains("millis"));
        QVERIFY(!studio.banner().contains("lie between"));
        studio.drop(studio.scratch().write("big.csv", header + "big,fire,1,100,\nbig,ice,2,80,\n"));
        PLOTLOOM_VERIFY_CONTAINS(studio.banner(), "between 0 and 2.5, but this log has: 100 by big");
    }
};

PLOTLOOM_TEST(PlaysImportDialogTest)

} // namespace plotloom::test

#include "plays_import_test.moc"
