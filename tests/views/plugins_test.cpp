#include "app/studio/project_page.h"
#include "app/studio/workspaces.h"
#include "model/extension/plugin_survey.h"
#include "model/extension/programs.h"
#include "model/extension/user_folder.h"
#include "model/project/models/training.h"
#include "tests/app/studio/driver.h"
#include "tests/support/user_settings.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextEdit>
#include <QTreeWidget>

namespace plotloom::test {
namespace {

QTreeWidgetItem* pluginRow(const Driver& studio, const QString& text, int column)
{
    return studio.find<QTreeWidget>("pluginList")->findItems(text, Qt::MatchRecursive, column).value(0);
}

void clickPluginRow(Driver& studio, const QTreeWidgetItem* row)
{
    auto* list = studio.find<QTreeWidget>("pluginList");
    list->scrollToItem(row);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(row).center());
}

/// All that the window's labels and texts say.
QString visibleWords(Driver& studio)
{
    QStringList texts;
    for (const QLabel* label : studio.window().findChildren<QLabel*>()) {
        texts += label->isVisible() ? label->text() : QString();
    }
    for (const QTextEdit* text : studio.window().findChildren<QTextEdit*>()) {
        texts += text->isVisible() ? text->toPlainText() : QString();
    }
    return texts.join(' ');
}

void turnTo(Driver& studio, const QString& view)
{
    studio.window().page()->showWorkspace(view);
    studio.settle();
}

/// The example, whose only models are by the two Python examples.
Project withPythonModels(const UserSettings& user)
{
    Project project = exampleProject();
    project.models.clear();
    for (const char* name : {"story_example.py", "skill_example.py"}) {
        const PluginInfo program = user.addExample(name);
        Progress progress;
        must(trainModel(project, registry(), {.kind = program.kind, .backend = program.id}, progress))
            .edit.applyTo(project);
    }
    return project;
}

} // namespace

class PluginsPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatDidNotLoadIsListedWithTheReason()
    {
        const UserSettings user;
        Driver studio;
        studio.open({});
        studio.click("workspace:plugins");
        QCOMPARE(pluginRow(studio, "nmf", 1)->text(3), "Loaded");
        QVERIFY(!pluginRow(studio, "Not available", 0));

        user.folder().write("plugins/stray.so", "not a library");
        user.folder().write("programs/torn.json", "{");
        studio.click("rescanPlugins");
        QCOMPARE(pluginRow(studio, "Not available", 0)->childCount(), 2);
        clickPluginRow(studio, pluginRow(studio, "stray.so", 0));
        PLOTLOOM_VERIFY_CONTAINS(studio.find<QLabel>("pluginProblem")->text(), "not a plugin");
        clickPluginRow(studio, pluginRow(studio, "torn.json", 0));
        studio.click("removeProgram");
        QCOMPARE(pluginRow(studio, "Not available", 0)->childCount(), 1);
    }

    void aProgramIsAddedVerifiedOfferedAndRemoved()
    {
        const UserSettings user;
        Driver studio;
        studio.open(exampleProject());
        studio.click("workspace:plugins");
        studio.click("addProgram");
        const QWidget* browse = studio.find("browseProgram");
        QCOMPARE(browse->height(), browse->sizeHint().height());
        auto* command = studio.find<QLineEdit>("programCommand");
        QTest::keyClicks(command, commandText(user.unrulyCommand("raise", "describe")));
        QTest::keyClick(command, Qt::Key_Return);
        studio.settle();
        PLOTLOOM_VERIFY_CONTAINS(studio.find<QPlainTextEdit>("programProblem")->toPlainText(),
                                 "ZeroDivisionError");
        QTRY_COMPARE(browse->height(), browse->sizeHint().height());
        studio.answer(pythonFolder() + "/story_example.py");
        QCOMPARE(pluginRow(studio, "style-taste", 1)->text(3), "Registered");
        studio.click("verifyBackend");
        QCOMPARE(studio.find<QLabel>("verdict")->text(), "All 8 checks passed.");

        const auto isOffered = [&] {
            turnTo(studio, "data");
            return std::ranges::any_of(
                studio.window().findChildren<QComboBox*>("plugin"),
                [](const QComboBox* box) { return box->findData("style-taste") >= 0; });
        };
        QVERIFY(isOffered());
        studio.click("workspace:plugins");
        studio.click("removeProgram");
        QVERIFY(!pluginRow(studio, "style-taste", 1));
        QVERIFY(!isOffered());
    }

    void aProjectWhoseBackendsAreMissingOpensWholeAndKeepsItsModels()
    {
        const UserSettings user;
        const Project project = withPythonModels(user);
        must(removeProgram(registry(), "style-taste"));
        must(removeProgram(registry(), "recent-form"));
        Driver studio;
        studio.open(project);
        QVERIFY(studio.project() == project);
        PLOTLOOM_VERIFY_CONTAINS(studio.banner(), "“style-taste”");
        studio.click("dismiss");
        const QStringList usingModels{"reader", "factors", "missions", "battle", "plugins"};
        for (const WorkspaceEntry& workspace : workspaces()) {
            for (const QString& view : workspace.views) {
                turnTo(studio, view);
                QVERIFY2(!usingModels.contains(view) || visibleWords(studio).contains("needs the backend"),
                         qPrintable(view));
            }
        }
        studio.window().page()->studio().document().commit(addition("Add", sketchBook({"a > b"})));
        QCOMPARE(studio.storedProject().books.size(), project.books.size() + 1);
        QVERIFY(studio.storedProject().models == project.models);

        user.addExample("story_example.py");
        user.addExample("skill_example.py");
        studio.click("rescanPlugins");
        for (const QString& view : usingModels) {
            turnTo(studio, view);
            QVERIFY2(!visibleWords(studio).contains("needs the backend"), qPrintable(view));
        }
    }

    void theStudioCarriesOnWhenProgramsCrash()
    {
        const UserSettings user;
        const Project project = withPythonModels(user);
        Progress progress;
        for (const char* id : {"style-taste", "recent-form"}) {
            const QString script = user.folder().write(
                QString(id) + ".py", contentsOfFile(must(findBackend(registry(), id)).command.last()));
            must(addProgram(registry(), {script}, {}, progress));
            user.folder().write(QString(id) + ".py", "raise RuntimeError('out of order')\n");
        }
        Driver studio;
        studio.open(project);
        for (const char* view : {"reader", "factors", "missions", "battle"}) {
            turnTo(studio, view);
            QVERIFY2(visibleWords(studio).contains("RuntimeError: out of order"), view);
            // Or else it would still be there for the next view.
            QCOMPARE(studio.banner(), "");
        }
        studio.click("workspace:plugins");
        QVERIFY(pluginRow(studio, "recent-form", 1));
    }

    void aReadingGoesOnAfterItsProgramHasCrashed()
    {
        const UserSettings user;
        const Project project = withPythonModels(user);
        QByteArray source = contentsOfFile(pythonFolder() + "/story_example.py");
        source.replace("        taste = [",
                       "        assert all(r.value > 1 for r in history)\n        taste = [");
        Progress progress;
        must(addProgram(registry(), {user.folder().write("touchy.py", source)}, {}, progress));
        Driver studio;
        studio.open(project);
        studio.click("workspace:reader");
        const auto told = [&] { return studio.find<QTextEdit>("story")->toPlainText(); };
        const QString opening = told();
        studio.click("rate1");
        PLOTLOOM_VERIFY_CONTAINS(studio.banner(), "AssertionError");
        QCOMPARE(told(), opening);
        studio.click("rate5");
        QVERIFY(told().size() > opening.size());
    }

    void thePlayableExportTakesTheChosenModel()
    {
        const UserSettings user;
        Project project = withPythonModels(user);
        project.models.prepend(must(exampleProject().model(PluginKind::Stories, {})));
        project.models.first().name = "Built in";
        Driver studio;
        studio.open(project);
        const auto exportWith = [&](const QString& model) {
            studio.click("exportBook");
            QTest::keyClicks(studio.find<QComboBox>("plugin"), "Playable");
            studio.settle();
            QTest::keyClicks(studio.window().findChild<QDialog*>()->findChild<QComboBox*>("model"), model);
            studio.click("export");
            studio.answer(studio.scratch().path("out"));
        };
        exportWith({});
        PLOTLOOM_VERIFY_CONTAINS(studio.banner(), "cannot run in a browser");
        exportWith("Built");
        QVERIFY(contentsOfFile(studio.scratch().path("out.html")).contains("\"factors/1\","));
    }
};

PLOTLOOM_TEST(PluginsPageTest)

} // namespace plotloom::test

#include "plugins_test.moc"
