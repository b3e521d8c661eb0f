#include "app/studio/project_page.h"
#include "app/studio/recent_projects.h"
#include "model/project/file/project_file.h"
#include "tests/app/studio/driver.h"
#include "tests/support/user_settings.h"
#include "views/common/panes.h"
#include "views/common/preferences.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTreeWidget>

namespace plotloom::test {
namespace {

Project projectOfOneBook()
{
    Project project;
    project.books += sketchBook({"a > b c"});
    return project;
}

QSplitter* splitterAround(const QWidget* widget)
{
    auto* splitter = qobject_cast<QSplitter*>(widget->parentWidget());
    return splitter ? splitter : splitterAround(widget->parentWidget());
}

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_user.emplace();
        memory::setEnabled(true);
    }

    void cleanup() { m_user.reset(); }

    void recentProjectsAreOfferedOpenedAndForgotten()
    {
        Driver studio;
        const QString other = studio.scratch().path("a, b & <c>.plotloom");
        must(createProjectFile(other, {}));
        studio.window().openProject(other);
        studio.settle();
        studio.open(projectOfOneBook());
        studio.trigger("closeProject");
        QVERIFY(!studio.window().page());

        auto* list = studio.find<QTreeWidget>("recentProjects");
        QCOMPARE(list->topLevelItemCount(), 2);
        QCOMPARE(list->topLevelItem(1)->text(0), "a, b & <c>");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(1)).center());
        studio.settle();
        QCOMPARE(studio.window().windowFilePath(), other);
        QCOMPARE(recent::projects().first(), other);

        studio.trigger("closeProject");
        QVERIFY(QFile::remove(other));
        list->setFocus();
        studio.press(Qt::Key_Home);
        studio.press(Qt::Key_Return);
        QVERIFY(studio.banner().startsWith(other));
        studio.press(QKeySequence::Delete);
        QCOMPARE(recent::projects(), QStringList(studio.scratch().path("test.plotloom")));
    }

    void theLayoutComesBackAndCanBeReset()
    {
        const Scratch scratch;
        const QString path = scratch.path("p.plotloom");
        must(createProjectFile(path, projectOfOneBook()));
        const auto widthOfGraph = [&](Driver& studio) {
            studio.click("workspace:story");
            return studio.find("bookGraph")->width();
        };
        int usual = 0;
        int moved = 0;
        {
            Driver studio;
            studio.window().openProject(path);
            studio.settle();
            usual = widthOfGraph(studio);
            studio.drag(splitterAround(studio.find("bookGraph"))->handle(1), {1, 100}, {81, 100});
            moved = widthOfGraph(studio);
            QCOMPARE_LT(moved, usual - 50);
            studio.click("workspace:reader");
            studio.press(Qt::Key_F9);
        }
        Driver studio;
        studio.window().openProject(path);
        studio.settle();
        QCOMPARE(studio.window().page()->currentView(), "reader");
        QVERIFY(!studio.window().findChild<QWidget*>("projectTree")->isVisible());
        QCOMPARE_LT(std::abs(widthOfGraph(studio) - moved), 3);
        studio.trigger("resetPanes");
        QCOMPARE_LT(std::abs(widthOfGraph(studio) - usual), 3);
    }

    void theWindowKeepsItsSize()
    {
        {
            Driver studio;
            studio.window().resize(760, 570);
            studio.settle();
            QVERIFY(studio.window().close());
        }
        QCOMPARE(Driver().window().size(), QSize(760, 570));
    }

    void preferencesAreSavedAndOfferARestart()
    {
        Driver studio;
        studio.press(QKeySequence("Ctrl+,"));
        QTest::keyClicks(studio.find<QComboBox>("theme"), "D");
        QTest::keyClicks(studio.find<QComboBox>("language"), "Fr");
        QTest::keyClick(studio.find<QSpinBox>("textSize"), Qt::Key_Up);
        QTest::keyClick(studio.find<QSpinBox>("textSize"), Qt::Key_Return);
        studio.activate();
        QVERIFY(Preferences::load() == Preferences({Preferences::Theme::Dark, "fr", 110}));
        const QSignalSpy restarts(&studio.window(), &MainWindow::restartRequested);
        studio.click("restartStudio");
        QCOMPARE(restarts.size(), 1);
        QVERIFY(!studio.window().isVisible());
    }

    void senselessPreferencesGiveWayToTheDefaults()
    {
        m_user->folder().write("studio.ini", "[General]\ntheme=pink\nlanguage=xx\ntextSize=9000\n");
        QVERIFY(Preferences::load() == Preferences());
        m_user->folder().write("studio.ini", "theme = Dark\r\nlanguage = DE\r\n");
        QVERIFY(Preferences::load() == Preferences({Preferences::Theme::Dark, "de"}));
    }

    void theProgramStartsInTheChosenThemeAndScale()
    {
        const auto picture = [this](Preferences::Theme theme, const char* scale) {
            Preferences{.theme = theme}.save();
            const QString path = m_user->folder().path("picture.png");
            qputenv("QT_SCALE_FACTOR", scale);
            QProcess::execute(QCoreApplication::applicationDirPath() + "/plotloom-studio",
                              {"--screenshot", path});
            qunsetenv("QT_SCALE_FACTOR");
            return QImage(path);
        };
        const QImage light = picture(Preferences::Theme::Light, "1");
        const QImage dark = picture(Preferences::Theme::Dark, "2");
        QCOMPARE(dark.size(), 2 * light.size());
        QCOMPARE_GT(light.pixelColor(10, 300).lightness(), 200);
        QCOMPARE_LT(dark.pixelColor(10, 300).lightness(), 60);
    }

    void theEditMenuActsOnWhateverHasTheFocus()
    {
        Driver studio;
        studio.open(projectOfOneBook());
        studio.clickPassage("bookGraph", "Sketch", "b");
        studio.trigger("editCopy");
        studio.trigger("editPaste");
        QCOMPARE(studio.project().books.first().passages.size(), 4);

        auto* text = studio.find<QPlainTextEdit>("passageText");
        QTest::mouseClick(text->viewport(), Qt::LeftButton);
        studio.trigger("editSelectAll");
        studio.type("Rain.");
        studio.trigger("editSelectAll");
        studio.trigger("editCut");
        QCOMPARE(text->toPlainText(), "");
        QCOMPARE(QApplication::clipboard()->text(), "Rain.");
        studio.press(QKeySequence::Paste);
        studio.trigger("editPaste");
        QCOMPARE(text->toPlainText(), "Rain.Rain.");
    }

private:
    std::optional<UserSettings> m_user;
};

PLOTLOOM_TEST(DesktopTest)

} // namespace plotloom::test

#include "desktop_test.moc"
