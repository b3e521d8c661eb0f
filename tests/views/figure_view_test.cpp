#include "tests/support/fixtures.h"
#include "views/common/charts/figure_view.h"
#include "views/common/text_table_view.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMessageBox>
#include <QSignalSpy>
#include <QTableView>
#include <QToolButton>
#include <QToolTip>

namespace plotloom::test {
namespace {

struct ShownMap : FigureView {
    ShownMap()
    {
        setFigure(
            {"Players",
             {"First"},
             {"Second"},
             {{"Calm", Series::Mark::Points, {{2, 2, {}, "bo"}, {0, 0, {}, "<i>al</i>"}, {9, 9, {}, "cy"}}},
              {"Bold", Series::Mark::Points, {{1, 5, {}, "di"}}}}});
        setLassoEnabled(true);
        resize(500, 400);
        show();
        connect(this, &FigureView::picked, [this](FigurePoint point) { picks += point; });
        connect(this, &FigureView::lassoed,
                [this](const QList<FigurePoint>& points) { selections += points; });
    }

    QPoint at(int series, int index) const { return positionOf({series, index}).toPoint(); }

    QList<FigurePoint> picks;
    QList<QList<FigurePoint>> selections;
};

} // namespace

class FigureViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMouseHoversPicksAndLassoes()
    {
        ShownMap view;
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        QTest::mouseMove(view.windowHandle(), view.canvas()->mapTo(&view, view.at(0, 1)));
        QTRY_VERIFY(QToolTip::text().contains("&lt;i&gt;al&lt;/i&gt;\nCalm\nFirst: 0"));
        QTest::mouseClick(view.canvas(), Qt::LeftButton, {}, view.at(1, 0) + QPoint(3, 3));
        QVERIFY(view.picks == QList<FigurePoint>({{1, 0}}));

        const QImage plain = view.canvas()->grab().toImage();
        const QRect box = QRect(view.at(0, 1), view.at(0, 0)).normalized().adjusted(-8, -8, 8, 8);
        QTest::mousePress(view.canvas(), Qt::LeftButton, {}, box.topLeft());
        QTest::mouseMove(view.canvas(), box.topRight());
        QTest::mouseMove(view.canvas(), box.bottomRight());
        QTest::mouseRelease(view.canvas(), Qt::LeftButton, {}, box.bottomLeft());
        QVERIFY(view.selections.size() == 1 && view.selections[0] == QList<FigurePoint>({{0, 0}, {0, 1}}));
        QVERIFY(view.canvas()->grab().toImage().pixelColor(view.at(0, 2)) != plain.pixelColor(view.at(0, 2)));
        QTest::keyClick(view.canvas(), Qt::Key_Escape);
        QVERIFY(view.selections.last().isEmpty() && view.highlighted().isEmpty());
    }

    void theKeyboardReachesEveryPoint()
    {
        const ShownMap view;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down}) {
            QTest::keyClick(view.canvas(), key);
            QTest::keyClick(view.canvas(), Qt::Key_Return);
        }
        QVERIFY(view.picks == QList<FigurePoint>({{0, 1}, {0, 0}, {0, 2}, {1, 0}}));
        QVERIFY(view.canvas()->accessibleDescription().startsWith("di\nBold"));
    }

    void theNumbersCanBeSeenAndCopied()
    {
        const ShownMap view;
        QTest::mouseClick(view.findChild<QToolButton*>("figureTable"), Qt::LeftButton);
        const auto* table = view.findChild<TextTableView*>();
        QVERIFY(table->isVisible() && !view.canvas()->isVisible());
        QCOMPARE(table->grid()->model()->index(3, 1).data().toString(), "di");
        table->findChild<QAction*>("copy-tex")->trigger();
        PLOTLOOM_VERIFY_CONTAINS(QApplication::clipboard()->text(), "\\begin{tabular}{llrr}");
    }

    void exportsAreWrittenOrRefusedAloud()
    {
        const Scratch scratch;
        ShownMap view;
        const QSignalSpy exported(&view, &FigureView::exported);
        view.findChild<QAction*>("export-pdf")->trigger();
        auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>();
        QCOMPARE(name->text(), "players.pdf");
        name->setText(scratch.path("map"));
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(exported.size(), 1, 30'000);
        QVERIFY(contentsOfFile(scratch.path("map.pdf")).startsWith("%PDF"));
        view.exportTo(scratch.path("no/such/folder.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(view.findChild<QMessageBox*>(), 30'000);
        PLOTLOOM_VERIFY_CONTAINS(view.findChild<QMessageBox*>()->text(), "cannot be written");
    }
};

PLOTLOOM_TEST(FigureViewTest)

} // namespace plotloom::test

#include "figure_view_test.moc"
