#include "model/project/experiments/sweep.h"
#include "tests/app/studio/driver.h"
#include "tests/support/user_settings.h"
#include "tests/support/workbook_files.h"
#include "views/common/charts/figure_view.h"
#include "views/common/text_table_view.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QStatusBar>
#include <QTabWidget>
#include <QTimer>

namespace plotloom::test {
namespace {

/// The gestures of docs/tutorial-researcher.md.
struct Researcher : Driver {
    QString path(const QString& name) const { return scratch().path(name); }
    QString label(const QString& name) const { return find<QLabel>(name)->text(); }
    QString status() { return window().statusBar()->currentMessage(); }

    void fillIn(const QString& field, const QString& text)
    {
        scrollTo(field);
        click(field);
        press(QKeySequence::SelectAll);
        type(text);
    }

    void scrollTo(const QString& name) const
    {
        QWidget* widget = find(name);
        for (QWidget* above = widget; above; above = above->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(above)) {
                area->ensureWidgetVisible(widget);
            }
        }
    }

    void turnTo(QTabBar* bar, const QString& title)
    {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
            }
        }
        settle();
    }

    /// Picks an entry of a button's menu, and answers the file dialog that it opens.
    void saveThrough(QWidget* button, const QString& entry, const QString& file)
    {
        // The click returns only once the menu has closed.
        QTimer::singleShot(0, button, [entry] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu);
            for (qsizetype step = 0; step < menu->actions().size(); ++step) {
                QTest::keyClick(menu, Qt::Key_Down);
                if (menu->activeAction()->text() == entry) {
                    QTest::keyClick(menu, Qt::Key_Return);
                    return;
                }
            }
            menu->close();
        });
        QTest::mouseClick(button, Qt::LeftButton);
        settle();
        QWidget* dialog = QApplication::activeModalWidget();
        QVERIFY2(dialog && dialog->inherits("QFileDialog"), qUtf8Printable(entry));
        auto* name = dialog->findChild<QLineEdit*>();
        name->selectAll();
        QTest::keyClicks(name, path(file));
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path(file)), 60'000);
    }

    /// Gives what was written.
    QString exportFrom(const QString& view, const QString& button, const QString& entry, const QString& file)
    {
        saveThrough(find(view)->findChild<QWidget*>(button), entry, file);
        activate();
        return QString::fromUtf8(contentsOfFile(path(file)));
    }
};

/// As people keep ratings: behind a sheet of notes, below a title, and under headings of their own.
QByteArray ratingsAsWorkbook(const QString& csv)
{
    QList<QStringList> rows{
        {"Reading study"}, {}, {"Participant", "Book", "Prefix", "Rating (1-5)", "Simulated"}};
    for (const QString& line : csv.split('\n', Qt::SkipEmptyParts).mid(1)) {
        rows += line.trimmed().split(',');
    }
    return workbookOf(
        {{"Notes", sheetRowsOf({{"One row for each rating"}})}, {"Responses", sheetRowsOf(rows)}});
}

} // namespace

class ResearcherTutorialTest : public QObject {
    Q_OBJECT

    static void bringTheRatings(Researcher& studio)
    {
        studio.trigger("saveSamples");
        studio.answer(studio.path({}));
        studio.click("dismiss");
        studio.click("newProject");
        studio.answer(studio.path("study"));
        studio.click("importBook");
        studio.answer(studio.path("gamebook.txt"));
        studio.click("acceptImport");

        const QString csv = contentsOfFile(studio.path("ratings.csv"));
        studio.click("workspace:data");
        studio.click("importRatings");
        studio.answer(studio.scratch().write("ratings.xlsx", ratingsAsWorkbook(csv)));
        QCOMPARE(studio.banner(), "");
        QCOMPARE(studio.project().ratings().rows.size(), csv.count('\n') - 1);
        QCOMPARE(studio.project().players(PluginKind::Stories).simulated.size(), 100);
        savePicture(studio.window(), "researcher-1");
    }

    static void sweepTheRank(Researcher& studio)
    {
        studio.click("workspace:sweeps");
        QTest::keyClicks(studio.find("sweepMethod"), "Player");
        QCOMPARE(studio.find<QComboBox>("sweepMethod")->currentText(), "Player types (NMF)");
        QCOMPARE(studio.find<QComboBox>("vary1")->currentText(), "Player types");
        studio.fillIn("values1", "2..8");
        studio.click("runExperiment");
        QCOMPARE(studio.label("runStatus"), "Finished");
        QVERIFY(studio.label("comparison").startsWith("“nmf, rank 5” has a lower RMSE than “nmf, rank 6”"));
        savePicture(studio.window(), "researcher-2");
        studio.click("useAsModel");
        QCOMPARE(must(studio.project().model(PluginKind::Stories, {})).settings.value("rank").toInt(), 5);
        PLOTLOOM_VERIFY_CONTAINS(studio.status(), "under Player types");
    }

    static void nameTheTypes(Researcher& studio)
    {
        studio.click("workspace:data");
        studio.turnTo(studio.find<QTabBar>("playersViews"), "Player types");
        const QList<std::pair<QString, QString>> namesByEnding{
            {"4", "Givers"}, {"12", "Explorers"}, {"8", "Schemers"}, {"7", "Tycoons"}, {"16", "Daredevils"}};
        QStringList names;
        for (const auto& [ending, name] : namesByEnding) {
            names += name;
            const QString number = QString::number(names.size());
            PLOTLOOM_VERIFY_CONTAINS(studio.label("typeTraits" + number),
                                     "Above average on passage " + ending + QChar(QChar::Nbsp));
            studio.fillIn("typeName" + number, name);
            studio.press(Qt::Key_Return);
        }
        QCOMPARE(must(studio.storedProject().model(PluginKind::Stories, {})).typeNames, names);

        QTabBar* charts = studio.find<QTabWidget>("factorCharts")->tabBar();
        studio.turnTo(charts, "Stability");
        studio.click("checkStability");
        PLOTLOOM_VERIFY_CONTAINS(studio.label("typeSize1"), "· stable");
        studio.turnTo(charts, "Map");
        QCOMPARE(namesOf(studio.find<FigureView>("playerMap")->figure().series), names);
        studio.scrollTo("typeName1");
        savePicture(studio.window(), "researcher-3");
    }

    static void addAModel(Researcher& studio)
    {
        studio.click("workspace:plugins");
        studio.click("addProgram");
        studio.saveThrough(studio.find("exampleProgram"), "Copy the story model to edit…", "my_model.py");

        // The changes are read from the tutorial, so that it cannot drift from the example.
        QByteArray code = contentsOfFile(studio.path("my_model.py"));
        QByteArray before;
        for (const QByteArray& line :
             contentsOfFile(sourceFolder() + "/docs/tutorial-researcher.md").split('\n')) {
            if (line.startsWith("-    ")) {
                before = line.mid(1);
                QVERIFY2(code.contains(before), before.constData());
            } else if (line.startsWith("+    ")) {
                code.replace(before, line.mid(1));
            }
        }
        studio.scratch().write("my_model.py", code);

        QTRY_VERIFY_WITH_TIMEOUT(studio.find("confirmProgram")->isEnabled(), 60'000);
        studio.click("confirmProgram");
        studio.activate();
        QCOMPARE(studio.label("pluginTitle"), "My model");
        studio.click("verifyBackend");
        QCOMPARE(studio.label("verdict"), "All 8 checks passed.");
    }

    static void compareIt(Researcher& studio)
    {
        studio.click("workspace:sweeps");
        studio.scrollTo("also:mine");
        studio.click("also:mine");
        studio.click("runExperiment");
        const Run run = must(findRun(studio.storedProject(), {}));
        const TrialCell& mine = run.cells.last();
        QCOMPARE(mine.backend, "mine");
        QCOMPARE_LT(mine.estimate("rmse").value().mean, mine.estimate("baseline_rmse").value().mean - 0.05);
        QVERIFY(studio.label("comparison").startsWith("“nmf, rank 5” has a lower RMSE than “mine”"));
        PLOTLOOM_VERIFY_CONTAINS(studio.label("comparison"), "unlikely to be chance");
        savePicture(studio.window(), "researcher-4");
    }

    static void exportTheResults(Researcher& studio)
    {
        QVERIFY(
            studio.exportFrom("runChart", "figureExport", "Export as PDF…", "rmse.pdf").startsWith("%PDF"));
        QTRY_COMPARE_WITH_TIMEOUT(studio.status(), "Exported rmse.pdf.", 60'000);
        const QString table = studio.exportFrom("runTable", "tableExport", "Export as LaTeX…", "errors.tex");
        QTRY_COMPARE_WITH_TIMEOUT(studio.status(), "Exported errors.tex.", 60'000);
        PLOTLOOM_VERIFY_CONTAINS(table, "\\caption{nmf, mine by rank}");
        PLOTLOOM_VERIFY_CONTAINS(table, "Lowest RMSE: nmf, rank 5.");
        QCOMPARE(table.count("\nnmf ") + table.count("\nmine "), 8);

        studio.click("workspace:data");
        const QString map = studio.exportFrom("playerMap", "figureExport", "Export as SVG…", "map.svg");
        PLOTLOOM_VERIFY_CONTAINS(map, ">Daredevils</text>");
    }

private Q_SLOTS:
    void aSpreadsheetBecomesTypesFiguresAndATable()
    {
        const UserSettings user;
        Researcher studio;
        studio.window().resize(1280, 800);
        for (const auto step :
             {bringTheRatings, sweepTheRank, nameTheTypes, addAModel, compareIt, exportTheResults}) {
            step(studio);
            if (QTest::currentTestFailed()) {
                return;
            }
        }
        QCOMPARE(studio.banner(), "");
        QVERIFY(studio.storedProject() == studio.project());
    }
};

PLOTLOOM_TEST(ResearcherTutorialTest)

} // namespace plotloom::test

#include "researcher_tutorial_test.moc"
