#include "model/project/example.h"
#include "tests/app/studio/driver.h"
#include "tests/views/message_box.h"
#include "views/common/charts/curve_chart.h"
#include "views/common/graph/graph_view.h"
#include "views/missions/timeline.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QProcess>
#include <QProgressBar>
#include <QSpinBox>
#include <QTextEdit>

namespace plotloom::test {
namespace {

QStringList litPassages(const Driver& studio)
{
    QStringList names;
    for (const Passage& passage : studio.project().books.first().passages) {
        if (studio.find<GraphView>("pathGraph")->emphasisOf(passage.id) == Emphasis::Told) {
            names += passage.name;
        }
    }
    return names;
}

/// Rates every plot point alike, and gives the passages that were told.
QStringList readToTheEnd(Driver& studio, const QString& button)
{
    while (studio.window().findChild<QWidget*>(button)->isVisible()) {
        studio.click(button);
    }
    return litPassages(studio);
}

} // namespace

class JourneyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewcomerGoesFromNothingToAStoryAndAMission()
    {
        Driver studio;
        const auto sample = [&](const char* name) {
            return studio.scratch().path(QString("samples/") + name);
        };
        must(writeSampleFiles(registry(), sample(""), 1));

        // 1. A project.
        studio.click("newProject");
        studio.answer(studio.scratch().path("mine"));
        QVERIFY(QFile::exists(studio.scratch().path("mine.plotloom")));

        // 2. A book, an edit and its undoing.
        studio.click("importBook");
        studio.answer(sample("gamebook.txt"));
        studio.click("acceptImport");
        const Book imported = must(studio.project().book("The Water Train"));
        QCOMPARE(imported.passages.size(), 16);
        studio.clickPassage("bookGraph", imported.name, "7");
        auto* text = studio.find<QPlainTextEdit>("passageText");
        QCOMPARE(text->toPlainText(), passageNamed(imported, "7").text);
        QTest::mouseClick(text->viewport(), Qt::LeftButton);
        studio.press(QKeySequence::MoveToStartOfDocument);
        studio.type("Suddenly. ");
        QCOMPARE(passageNamed(studio.storedProject().books.first(), "7").text,
                 "Suddenly. " + passageNamed(imported, "7").text);
        studio.press(QKeySequence::Undo);
        QVERIFY(studio.storedProject().books.first() == imported);
        QCOMPARE(text->toPlainText(), passageNamed(imported, "7").text);

        // 3. Ratings and a story model.
        studio.click("workspace:data");
        studio.click("importRatings");
        studio.answer(sample("ratings.csv"));
        studio.click("trainStories");
        QCOMPARE(must(studio.project().model(PluginKind::Stories, {})).backend, "bayes");

        // 4. Reading: the path lights up and follows the ratings.
        studio.click("workspace:reader");
        QCOMPARE(litPassages(studio), QStringList("1"));
        studio.click("rate5");
        QCOMPARE(litPassages(studio).size(), 2);
        const QStringList liked = readToTheEnd(studio, "rate5");
        PLOTLOOM_VERIFY_CONTAINS(studio.find<QTextEdit>("story")->toPlainText(), "was rated 5");
        studio.click("restart");
        answerBox(studio, QMessageBox::Discard);
        QVERIFY(readToTheEnd(studio, "rate1") != liked);
        QCOMPARE(studio.project().ratingBatches.size(), 1);
        studio.click("keepRatings");
        studio.answer("me");
        QCOMPARE(studio.project().ratingBatches.last().data.rows.size(), litPassages(studio).size());

        // 5. A play log and a skill model, as the empty workspace asks for them.
        studio.click("workspace:missions");
        studio.click("importPlays");
        studio.answer(sample("plays.csv"));
        studio.click("trainSkills");
        QCOMPARE(must(studio.project().model(PluginKind::Skills, {})).backend, "learning-curve");

        // 6. A curve, dragged, and its mission.
        studio.click("addSpellBattles");
        studio.click("newCurve");
        studio.answer("Mine");
        auto* chart = studio.find<CurveChart>("curveChart");
        const auto forecast = [chart] { return chart->forecasts().value(0).data; };
        QCOMPARE(forecast().size(), 10);
        QCOMPARE(std::ssize(studio.find<Timeline>("timeline")->mission().challenges()), 10);
        const Curve curve = studio.project().curves.first();
        const double middleBefore = forecast()[5].y;
        studio.drag(chart->viewport(), chart->pixelOfKey(2).toPoint(),
                    chart->pixelOf({0.55, 1.05}).toPoint());
        QVERIFY(studio.project().curves.first().keys[2].performance < 0.2);
        QVERIFY(forecast()[5].y < middleBefore - 0.1);
        studio.press(QKeySequence::Undo);
        QVERIFY(studio.project().curves.first() == curve);
        QCOMPARE(forecast()[5].y, middleBefore);

        QCOMPARE(studio.banner(), "");
        QVERIFY(studio.storedProject() == studio.project());
    }

    void aReadingOutlivesEditsAndTrainingCanBeUndone()
    {
        Driver studio;
        studio.open(exampleProject());
        studio.click("workspace:reader");
        studio.click("rate4");
        studio.click("workspace:data");
        studio.click("trainStories");
        QCOMPARE(studio.project().models.size(), 3);
        studio.press(QKeySequence::Undo);
        QCOMPARE(studio.project().models.size(), 2);
        studio.click("workspace:reader");
        PLOTLOOM_VERIFY_CONTAINS(studio.find<QTextEdit>("story")->toPlainText(), "was rated 4");
    }

    void trainingShowsProgressAndCanBeCancelled()
    {
        Driver studio;
        studio.open(exampleProject());
        studio.click("workspace:data");
        auto* passes = studio.find<QSpinBox>("iterations");
        passes->selectAll();
        QTest::keyClicks(passes, "100000");
        QTest::mouseClick(studio.find("trainStories"), Qt::LeftButton);
        QVERIFY(!studio.find("trainStories")->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(studio.window().jobs().running().first()->progress.fraction() > 0, 60'000);
        QTRY_VERIFY(studio.window().findChild<QProgressBar*>()->isVisible());
        studio.click("cancelJob");
        QVERIFY(studio.project() == exampleProject());
        QVERIFY(studio.find("trainStories")->isEnabled());
        QCOMPARE(studio.banner(), "");
    }

    void badFilesAreExplainedAndChangeNothing()
    {
        Driver studio;
        studio.open(exampleProject());
        const Scratch& scratch = studio.scratch();
        for (const QString& path :
             {scratch.path("missing.txt"), scratch.write("empty.txt", ""),
              scratch.write("other.csv", "a,b\n1,2\n"), scratch.write("<b>text.plotloom", "text")}) {
            studio.drop(path);
            QVERIFY2(studio.banner().startsWith(path), qUtf8Printable(studio.banner()));
            studio.click("dismiss");
            QCOMPARE(studio.banner(), "");
        }
        QVERIFY(studio.storedProject() == exampleProject());
    }

    void theProgramSavesAPictureOfEachViewWithoutADisplay()
    {
        const Scratch scratch;
        const auto run = [](const QString& program, const QStringList& arguments) {
            QProcess process;
            process.setProcessEnvironment([] {
                auto environment = QProcessEnvironment::systemEnvironment();
                for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
                    environment.remove(name);
                }
                return environment;
            }());
            process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
            return process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit
                       ? process.exitCode()
                       : -1;
        };
        const QString project = scratch.path("p.plotloom");
        const QString picture = scratch.path("p.png");
        QCOMPARE(run("plotloom-studio", {project, "--screenshot", picture}), 1);
        QCOMPARE(run("plotloom", {"new", project, "--example"}), 0);
        QCOMPARE(run("plotloom-studio", {project, "--view", "attic", "--screenshot", picture}), 2);
        QSet<QByteArray> pictures;
        for (const char* view : {"story", "reader", "data", "missions"}) {
            QCOMPARE(run("plotloom-studio", {project, "--view", view, "--screenshot", picture}), 0);
            QVERIFY(QImage(picture).width() >= 1280);
            pictures += contentsOfFile(picture);
        }
        QCOMPARE(pictures.size(), 4);
    }
};

PLOTLOOM_TEST(JourneyTest)

} // namespace plotloom::test

#include "journey_test.moc"
