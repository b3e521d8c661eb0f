#include "model/project/file/project_file.h"
#include "tests/support/fixtures.h"
#include "views/write/figures_panel.h"

#include <QCheckBox>
#include <QLabel>
#include <QTreeWidget>

namespace plotloom::test {

class FiguresPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itFollowsTheBookAndMarksTheGraphWhileShown()
    {
        const Book book = sketchBook({"a > b short", "b > c long", "c > long"});
        const Scratch scratch;
        const Project project{{book}};
        must(createProjectFile(scratch.path("p"), project));
        Jobs jobs;
        Studio studio(registry(), jobs, scratch.path("p"), project);
        FiguresPanel panel(studio);
        QList<PassageId> path;
        QHash<PassageId, double> heat;
        connect(&panel, &FiguresPanel::pathChosen, [&](const auto& chosen) { path = chosen; });
        connect(&panel, &FiguresPanel::heatChosen, [&](const auto& chosen) { heat = chosen; });
        const auto tick = [&](const char* name) {
            auto* box = panel.findChild<QCheckBox*>(name);
            QTest::mouseClick(box, Qt::LeftButton, {}, {8, box->height() / 2});
        };
        const auto* count = panel.findChild<QLabel*>("storyCount");
        panel.show();
        QTRY_COMPARE(count->text(), "Stories: 3");

        tick("showShortest");
        QCOMPARE(path.size(), 2);
        tick("showLongest");
        QCOMPARE(path.size(), 4);
        tick("showCoverage");
        PLOTLOOM_COMPARE_NEAR(heat[passageNamed(book, "c").id], 0.25, 0.02);

        auto* endings = panel.findChild<QTreeWidget*>("endings");
        QTest::mouseClick(endings->viewport(), Qt::LeftButton, {},
                          endings->visualItemRect(endings->topLevelItem(1)).center());
        QCOMPARE(book.nameOf(studio.selection().passage()), "long");

        Passage cutShort = passageNamed(book, "b");
        cutShort.choices.removeFirst();
        studio.document().commit(passageEdit("Cut", book, {cutShort}));
        QTRY_COMPARE(count->text(), "Stories: 2");
        QCOMPARE(path.size(), 3);

        panel.hide();
        QVERIFY(path.isEmpty() && heat.isEmpty());
        studio.document().undoStack()->undo();
        QTRY_VERIFY(jobs.isIdle());
        QCOMPARE(count->text(), "Stories: 2");
        panel.show();
        QTRY_COMPARE(path.size(), 4);
        tick("showLongest");
        QVERIFY(path.isEmpty());
    }
};

PLOTLOOM_TEST(FiguresPanelTest)

} // namespace plotloom::test

#include "figures_panel_test.moc"
