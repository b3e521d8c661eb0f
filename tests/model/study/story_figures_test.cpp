#include "model/drama/story_data.h"
#include "model/project/data_import.h"
#include "model/project/story_studies.h"
#include "tests/support/fixtures.h"
#include "tests/support/story_library.h"

namespace plotloom::test {
namespace {

ReaderStudyResult study(const QString& library, const StoryStudyRequest& request)
{
    Progress progress;
    return must(studyStories(storyLibrary(referenceFolder() + "/studies/" + library), registry(), request,
                             progress))
        .constFirst()
        .result;
}

RatingSet ratingsIn(const QString& path)
{
    Project project;
    Progress progress;
    must(importRatings(project, path, progress)).edit.applyTo(project);
    return project.ratings();
}

} // namespace

/// The figures that the manual gives, against the papers' and the peers'.
class StoryFiguresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (referenceFolder().isEmpty()) {
            QSKIP("PLOTLOOM_REFERENCE_DIR is not set");
        }
    }

    void fourBooks()
    {
        QVERIFY(study("four-books", {.backends = {"ppca"}}).accuracy >= 0.798);
        QVERIFY(study("four-books", {.backends = {"nmf"}}).accuracy >= 0.894);
        QVERIFY(study("four-books", {.backends = {"nmf"}, .settings = {{"labels", true}}}).accuracy >= 0.949);
        const ReaderStudyResult usual = study("four-books", {.backends = {"bayes"}});
        QVERIFY2(usual.accuracy >= 0.97, qPrintable(QString::number(usual.accuracy)));
        QVERIFY2(usual.share >= 0.88, qPrintable(QString::number(*usual.share)));
    }

    void longBook()
    {
        const ReaderStudyDesign design{
            .readers = 100, .storiesPerStep = 1, .keep = 0.6, .objective = Objective::Mean};
        const double share = *study("long-book", {design, {"bayes"}}).firstShare;
        QVERIFY2(share >= 0.85, qPrintable(QString::number(share)));
    }

    void heldOutRatings_data()
    {
        QTest::addColumn<QString>("set");
        QTest::addColumn<QString>("backend");
        QTest::addColumn<Settings>("settings");
        QTest::addColumn<double>("peer");
        QTest::newRow("films") << "ml-latest-small" << "bayes" << Settings() << 0.8557;
        QTest::newRow("tweets") << "movietweetings-100k" << "bayes" << Settings() << 1.5287;
        QTest::newRow("films, NMF") << "ml-latest-small" << "nmf"
                                    << Settings{{"rank", 6}, {"regularisation", 8}} << 0.8807;
        QTest::newRow("tweets, NMF") << "movietweetings-100k" << "nmf"
                                     << Settings{{"rank", 2}, {"regularisation", 3}} << 1.6592;
    }

    void heldOutRatings()
    {
        QFETCH(QString, set);
        QFETCH(QString, backend);
        QFETCH(Settings, settings);
        QFETCH(double, peer);
        const RatingSet training = ratingsIn(referenceFolder() + "/data/" + set + "/train.csv");
        const RatingSet heldOut = ratingsIn(referenceFolder() + "/data/" + set + "/test.csv");
        Progress progress;
        const StoryPredictor predictor = must(trainStoryModel(
            must(registry().find(PluginKind::Stories, backend)), training, {}, settings, 1, progress));
        const RatingsByPlayer known(training);
        QList<PlayerState> tastes;
        for (const QString& player : heldOut.players.names.names()) {
            tastes += predictor.foldIn(known.of(player));
        }
        double squares = 0;
        for (const Rating& row : heldOut.rows) {
            squares += std::pow(
                predictor.predict(tastes[row.player], heldOut.items.prefixOf(row.item)).value - row.value, 2);
        }
        const double error = std::sqrt(squares / double(heldOut.rows.size()));
        QVERIFY2(error <= peer, qPrintable(QString::number(error)));
    }
};

PLOTLOOM_TEST(StoryFiguresTest)

} // namespace plotloom::test

#include "story_figures_test.moc"
