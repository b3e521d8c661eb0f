#include "model/project/file/project_file.h"
#include "tests/support/fixtures.h"
#include "views/write/plan_dialog.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QTableWidget>

namespace plotloom::test {
namespace {

/// An empty project with the dialog open on it.
struct Planner {
    Scratch scratch;
    Jobs jobs;
    Studio studio{registry(), jobs, scratch.path("p"), {}};
    QWidget window;
    QPointer<PlanDialog> dialog;

    Planner()
    {
        must(createProjectFile(scratch.path("p")));
        open();
    }

    void open()
    {
        dialog = new PlanDialog(studio, &window);
        dialog->open();
        settle();
    }

    void settle() const
    {
        QVERIFY(QTest::qWaitFor([this] { return jobs.isIdle(); }));
    }

    template <typename Widget>
    Widget* find(const char* name = nullptr) const
    {
        return dialog->findChild<Widget*>(name);
    }

    void click(const char* name) const
    {
        auto* button = find<QAbstractButton>(name);
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
        settle();
    }

    void type(const QString& name) const
    {
        QTest::keyClicks(find<QLineEdit>("pointName"), name);
        settle();
    }

    /// On the box in the first column, and on the name in the others.
    void tick(int other, int column) const
    {
        auto* table = find<QTableWidget>("constraints");
        const QRect cell = table->visualItemRect(table->item(other, column));
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          {cell.left() + (column == 0 ? 9 : 60), cell.center().y()});
        settle();
    }

    QString size() const { return find<QLabel>("planSize")->text(); }
    QString problem() const { return find<QListWidget>("planProblems")->item(0)->text(); }
    bool canBuild() const { return find<QPushButton>("buildBook")->isEnabled(); }
};

} // namespace

class PlanDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlanIsWrittenBuiltAndTakenUpAgain()
    {
        Planner planner;
        QVERIFY(planner.canBuild());
        planner.click("clearPlan");
        planner.type("Key");
        PLOTLOOM_VERIFY_CONTAINS(planner.problem(), "No plot point ends");
        QVERIFY(!planner.canBuild());
        planner.click("addPoint");
        planner.type("Door");
        planner.click("pointIsEnding");
        PLOTLOOM_VERIFY_CONTAINS(planner.size(), "stories: 2");
        planner.tick(0, 0);
        PLOTLOOM_VERIFY_CONTAINS(planner.size(), "stories: 1");
        planner.tick(0, 2);
        QVERIFY(!planner.canBuild());
        QVERIFY(!planner.find<QListWidget>("plotPoints")->item(1)->icon().isNull());
        planner.tick(0, 2);
        planner.click("buildBook");
        QCOMPARE(linksOf(planner.studio.project().books.value(0)), QStringList{"Key>Door"});

        planner.open();
        QCOMPARE(planner.find<QLineEdit>("pointName")->text(), "Key");
        planner.click("removePoint");
        planner.click("buildBook");
        QCOMPARE(planner.studio.currentBook()->passages.size(), 1);
        planner.studio.document().undoStack()->undo();
        QCOMPARE(planner.studio.project().books.size(), 1);
    }

    void workIsNotLostToEscape()
    {
        Planner planner;
        planner.click("addPoint");
        QTest::keyClick(planner.dialog, Qt::Key_Escape);
        QVERIFY(planner.dialog->isVisible());
        QTest::mouseClick(planner.find<QMessageBox>()->button(QMessageBox::Discard), Qt::LeftButton);
        QTRY_VERIFY(!planner.dialog);
        QVERIFY(planner.studio.project().books.isEmpty());
    }

    void aTableIsOpenedOrItsFaultShown()
    {
        const Planner planner;
        const auto openTable = [&](const QByteArray& table) {
            planner.click("openPlanTable");
            QPointer chooser = planner.find<QFileDialog>();
            auto* field = chooser->findChild<QLineEdit*>("fileNameEdit");
            field->setText(planner.scratch.write("plan.csv", table));
            QTest::keyClick(field, Qt::Key_Return);
            QTRY_VERIFY(!chooser);
            planner.settle();
        };
        openTable("point,ending,requires\na,yes,b\n");
        PLOTLOOM_VERIFY_CONTAINS(planner.problem(), "no plot point named “b”");
        openTable("point,ending,requires\na,yes,b\nb,,\n");
        QCOMPARE(planner.find<QListWidget>("plotPoints")->count(), 2);
    }
};

PLOTLOOM_TEST(PlanDialogTest)

} // namespace plotloom::test

#include "plan_dialog_test.moc"
