#include "model/project/data/data_import.h"
#include "model/project/stories/story_studies.h"
#include "tests/plugins/stories/story_models.h"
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

double errorOn(const RatingSet& asked, const StoryPredictor& predictor, const RatingSet& foldedIn)
{
    const RatingsByPlayer known(foldedIn);
    QList<PlayerState> tastes;
    for (const QString& player : asked.players.names.names()) {
        tastes += predictor.foldIn(known.of(player));
    }
    double squares = 0;
    for (const Rating& row : asked.rows) {
        squares += std::pow(
            predictor.predict(tastes[row.player], asked.items.prefixOf(row.item)).value - row.value, 2);
    }
    return std::sqrt(squares / double(asked.rows.size()));
}

} // namespace

/// The figures that the manual gives, against the papers' and the peers'.
class StoryFigures : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (referenceFolder().isEmpty()) {
            QSKIP("PLOTLOOM_REFERENCE_DIR is not set");
        }
    }
};

class FourBooksTest : public StoryFigures {
    Q_OBJECT

private Q_SLOTS:
    /// A direction that is missed takes the error from about 0.7 to 0.85.
    void everySeedFindsAllDirectionsOfTasteEarly()
    {
        const RatingSet ratings = storyLibrary(referenceFolder() + "/studies/four-books").ratings();
        for (Seed seed = 1; seed <= 5; ++seed) {
            QVERIFY(errorOn(ratings, trained("bayes", ratings, {{"iterations", 30}}, {}, seed), ratings) <
                    0.75);
        }
    }

    void theModelsReachThePapersAccuracy()
    {
        QVERIFY(study("four-books", {.backends = {"ppca"}}).accuracy >= 0.798);
        QVERIFY(study("four-books", {.backends = {"nmf"}}).accuracy >= 0.894);
        QVERIFY(study("four-books", {.backends = {"nmf"}, .settings = {{"labels", true}}}).accuracy >= 0.949);
        const ReaderStudyResult usual = study("four-books", {.backends = {"bayes"}});
        QVERIFY2(usual.accuracy >= 0.97, qPrintable(QString::number(usual.accuracy)));
        QVERIFY2(usual.share >= 0.88, qPrintable(QString::number(*usual.share)));
    }
};

class LongBookTest : public StoryFigures {
    Q_OBJECT

private Q_SLOTS:
    void oneStoryTellsTheDefaultEnough()
    {
        const ReaderStudyDesign design{.storiesPerStep = 1, .keep = 0.6, .objective = Objective::Mean};
        const double share = *study("long-book", {design, {"bayes"}}).firstShare;
        QVERIFY2(share >= 0.85, qPrintable(QString::number(share)));
    }
};

class HeldOutRatingsTest : public StoryFigures {
    Q_OBJECT

private Q_SLOTS:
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
        const double error = errorOn(heldOut, trained(backend, training, settings), training);
        QVERIFY2(error <= peer, qPrintable(QString::number(error)));
    }
};

PLOTLOOM_TEST(FourBooksTest)
PLOTLOOM_TEST(LongBookTest)
PLOTLOOM_TEST(HeldOutRatingsTest)

} // namespace plotloom::test

#include "story_figures_test.moc"
