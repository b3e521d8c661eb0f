#include "model/project/file/project_file.h"
#include "model/project/serving/consent.h"
#include "tests/app/server/site.h"
#include "tests/support/browser.h"

namespace plotloom::test {

class ReaderPageBrowserTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReaderIsServedFromConsentToWithdrawal()
    {
        if (!hasBrowser()) {
            QSKIP("Chromium or Playwright is not installed");
        }
        const QString markup = "<img src=x onerror=\"document.title='run'\"> &amp;";
        Project project = trainedTale();
        project.books.first().name = markup;
        project.books.first().passages.first().text = "A *quiet* start: 1 < 2 &amp; " + QString(200, 'w');
        project.books.first().passages.first().choices.first().label = markup;
        consentEdit(project, markup).applyTo(project);
        const Scratch scratch;
        const QString path = scratch.path("page.plotloom");
        must(createProjectFile(path, project));

        const QJsonObject players = must(runInBrowser(
            "reader.cjs", {{"program", plotloomProgram()}, {"project", path}, {"markup", markup}}));

        QString steps;
        QList<double> free;
        const Project stored = must(readProjectFile(path));
        for (const RecordedReading& reading : recordedReadings(stored)) {
            QCOMPARE(reading.player, players["stays"].toString());
            steps += QString::number(reading.step);
            free += reading.step == 0 ? reading.ratings : QList<double>();
        }
        QCOMPARE(steps, "01234");
        QCOMPARE(free, (QList<double>{4, 2, 5}));
        QCOMPARE(RatingsByPlayer(stored.ratings()).of(players["stays"].toString()).size(), 15);
        QVERIFY(!contentsOfFile(path).contains(players["leaves"].toString().toUtf8()));
    }
};

PLOTLOOM_TEST(ReaderPageBrowserTest)

} // namespace plotloom::test

#include "reader_page_test.moc"
