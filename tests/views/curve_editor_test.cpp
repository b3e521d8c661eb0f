#include "tests/views/missions_driver.h"
#include "views/common/text_table_view.h"

#include <QComboBox>
#include <QGraphicsTextItem>
#include <QTableView>
#include <QWindow>

#include <cmath>

namespace plotloom::test {

class CurveEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pointsAreAddedNudgedAndRemoved()
    {
        MissionsDriver studio;
        const CurveKeys original = studio.keys();
        studio.chart()->setFocus();
        QTest::mouseDClick(studio.chart()->viewport(), Qt::LeftButton, {},
                           studio.chart()->pixelOf({0.1, 1.5}).toPoint());
        QCOMPARE(studio.keys().size(), original.size() + 1);
        const double added = studio.keys()[1].performance;
        PLOTLOOM_COMPARE_NEAR(added, 1.5, 0.02);
        studio.press(Qt::Key_Up);
        studio.press(Qt::Key_Up);
        QCOMPARE(studio.keys()[1].performance, added + 0.04);
        studio.press(Qt::Key_Delete);
        QVERIFY(studio.keys() == original);
        studio.press(QKeySequence::Undo);
        studio.press(QKeySequence::Undo);
        QCOMPARE(studio.keys()[1].performance, added);

        studio.press(Qt::Key_Right);
        studio.press(Qt::Key_Insert);
        studio.press(Qt::Key_S);
        QCOMPARE(studio.keys().size(), original.size() + 2);
        QCOMPARE(std::ranges::count(studio.keys(), Curve::Segment::Step, &Curve::Key::segment), 1);
    }

    void valuesAreTypedAndBadOnesRefused()
    {
        MissionsDriver studio;
        studio.chart()->setFocus();
        studio.press(Qt::Key_Right);
        studio.press(Qt::Key_Return);
        studio.type("1.234");
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.keys().first().performance, 1.234);
        studio.clickRow("curveKeys", 0);
        studio.type("45");
        studio.press(Qt::Key_Return);
        QVERIFY(studio.keys()[1] == (Curve::Key{0.45, 1.234}));
        const CurveKeys before = studio.keys();
        studio.type("450");
        studio.press(Qt::Key_Return);
        PLOTLOOM_VERIFY_CONTAINS(studio.banner(), "from 0 to 100");
        QVERIFY(studio.keys() == before);
    }

    void theMissionFollowsADragThatSnapsAndCanBeAbandoned()
    {
        MissionsDriver studio;
        studio.click("snap");
        const Mission before = studio.mission();
        QWindow* window = studio.window().windowHandle();
        const auto inWindow = [&](QPointF pixel) {
            return studio.chart()->viewport()->mapTo(&studio.window(), pixel.toPoint());
        };
        const QPoint to = inWindow(studio.chart()->pixelOf({0.41, 1.69}));
        QTest::mousePress(window, Qt::LeftButton, {}, inWindow(studio.chart()->pixelOfKey(1)));
        QTest::mouseMove(window, to);
        studio.settle();
        QVERIFY(studio.mission().challenges() != before.challenges());
        QVERIFY(studio.project() == exampleProject());
        studio.press(Qt::Key_Escape);
        QTest::mouseRelease(window, Qt::LeftButton, {}, to);
        QVERIFY(studio.mission() == before);

        studio.drag(studio.chart()->viewport(), studio.chart()->pixelOfKey(1).toPoint(),
                    studio.chart()->pixelOf({0.41, 1.69}).toPoint());
        QVERIFY(studio.keys()[1] == (Curve::Key{0.4, 1.7}));
    }

    void aLineIsDrawnFreehand()
    {
        MissionsDriver studio;
        studio.click("freehand");
        studio.drag(studio.chart()->viewport(), studio.chart()->pixelOf({0, 1.8}).toPoint(),
                    studio.chart()->pixelOf({1, 1.4}).toPoint());
        QCOMPARE(studio.keys().size(), 2);
        PLOTLOOM_COMPARE_NEAR(studio.project().curves.first().at(0.25), 1.7, 0.02);
    }

    void aRelativePresetAimsAtEachPlayersOwnReach()
    {
        MissionsDriver studio;
        studio.showPanel("Curve");
        QTest::keyClick(studio.find<QComboBox>("curveKind"), Qt::Key_Down);
        studio.click("preset:rising-challenge");
        const Curve curve = studio.project().curves.first();
        QVERIFY(curve.isRelative && curve.keys == curvePresets().first().keys);
        const MissionEvent event = studio.mission().events[studio.clickChallenge(0)];
        QCOMPARE(event.outlook().target.value_or(0),
                 event.outlook().reach.fromUnit(curve.at(event.position)));
    }

    void curvesAreDuplicatedRenamedExportedAndDeleted()
    {
        MissionsDriver studio;
        studio.trigger("duplicateCurve");
        studio.trigger("renameCurve");
        studio.answer("Mine");
        QCOMPARE(studio.project().curves.last().name, "Mine");
        studio.trigger("exportUnreal");
        studio.answer(studio.scratch().path("all.csv"));
        studio.trigger("deleteCurve");
        QVERIFY(studio.project() == exampleProject());
        studio.drop(studio.scratch().path("all.csv"));
        QCOMPARE(studio.project().curves.size(), 9);
    }

    void keysInTheTableOfNumbersLeaveTheCurveAlone()
    {
        MissionsDriver studio;
        studio.chart()->selectKey(1);
        studio.click("forecastTable");
        studio.find<TextTableView>("forecastNumbers")->grid()->setFocus();
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_Insert, Qt::Key_Up}) {
            studio.press(key);
            QVERIFY(studio.project() == exampleProject());
        }
    }

    void theTableOfNumbersHasAColumnForEachPlayer()
    {
        MissionsDriver studio;
        studio.click("forecastTable");
        studio.showPanel("Compare");
        studio.click("addOther");
        const TextTable table = studio.find<TextTableView>("forecastNumbers")->table();
        QCOMPARE(table.header.mid(2), (QStringList{"learner-1", "90% interval", "A new player"}));
        QCOMPARE(table.rows.size(), 10);
        QCOMPARE(table.rows[4].last(), QString::number(studio.chart()->forecasts().last().data[4].y, 'f', 3));
    }

    void theAxisWritesNumbersInTheLocalWay()
    {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale::German);
        CurveChart chart;
        chart.setCurve({.keys = {{0, 0.1}, {1, 0.9}}}, {0, 1}, {});
        chart.resize(600, 400);
        chart.show();
        const auto isShown = [&](const QString& text) {
            return std::ranges::any_of(chart.items(), [&](QGraphicsItem* item) {
                const auto* label = qgraphicsitem_cast<QGraphicsTextItem*>(item);
                return label && label->toPlainText() == text;
            });
        };
        QTRY_VERIFY(isShown("0,4") && isShown("0") && isShown("100"));
    }

    void aCurveIsShapedBeforeThereAreData()
    {
        MissionsDriver studio{Project()};
        studio.click("newCurve");
        studio.answer("First");
        studio.showPanel("Curve");
        studio.click("preset:waves");
        QCOMPARE(studio.keys()[1].segment, Curve::Segment::Smooth);
        PLOTLOOM_VERIFY_CONTAINS(studio.label("verdict"), "Import a play log");
    }
};

PLOTLOOM_TEST(CurveEditorTest)

} // namespace plotloom::test

#include "curve_editor_test.moc"
