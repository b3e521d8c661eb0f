#include "model/project/stories/story_studies.h"
#include "model/story/style_labels.h"
#include "model/study/story_oracle.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {
namespace {

Result<QList<StoryStudyRow>> study(const Project& project, const StoryStudyRequest& request)
{
    Progress progress;
    return studyStories(project, registry(), request, progress);
}

} // namespace

class ReaderStudyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theOracleGivesTheRatingsWithoutNoise()
    {
        const QList<Book>& books = exampleProject().books;
        const SimulatedReader reader{{{"fighter", 0.8}, {"storyteller", 0.6}}, 0.4};
        const PlayerState taste = oracleTasteOf(reader, stylesIn(books));
        for (const QList<PassageId>& path : allStories(books[1])) {
            QCOMPARE(storyOracle(books, 0.4).predict(taste, Story{books[1].id, path}.toPrefix()).value,
                     reader.trueRating(books[1], path));
        }
    }

    /// A story has one unlabelled passage, rated 1, and one whose label is all styles alike or none.
    void theScoresAreThoseWorkedOutByHand()
    {
        Book book = sketchBook({"a > good1 good2 good3 bad1 bad2 bad3"});
        for (Passage& passage : book.passages) {
            for (const QString& style : passage.name.startsWith("good") ? playStyles() : QStringList()) {
                passage.styles[style] = 1;
            }
        }
        const ReaderStudyDesign design{.readers = 2000, .storiesPerStep = 1, .objective = Objective::Mean};
        Progress progress;
        const ReaderStudyResult oracle = must(ReaderStudy::prepare({book}, design, progress)).oracle();
        // Half of all random stories are good, which makes a tie and half of the gain.
        PLOTLOOM_COMPARE_NEAR(oracle.accuracy, 0.5, 0.03);
        PLOTLOOM_COMPARE_NEAR((oracle.random - 1) / (oracle.personalised - 1), 0.5, 0.03);
        // The cosine lies between that of one style and that of all five.
        QVERIFY(oracle.personalised > 1 + 2 / std::sqrt(5) && oracle.personalised < 3);
        QCOMPARE(oracle.share, 1.0);
    }

    void modelsMeetTheSameReadersAndRankAsTheyShould()
    {
        const StoryStudyRequest request{
            .design = {.readers = 60}, .backends = {"biases"}, .models = {"Story model"}};
        const QList<StoryStudyRow> rows = must(study(exampleProject(), request));
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0].result.random, rows[2].result.random);
        QCOMPARE(rows[1].result.random, rows[2].result.random);
        QVERIFY(std::abs(*rows[0].result.share) < 0.3);
        QVERIFY(rows[1].result.share > 0.85 && rows[1].result.accuracy > 0.9);
        QCOMPARE(must(study(exampleProject(), request))[1].result.personalised, rows[1].result.personalised);

        StoryStudyRequest dense = request;
        dense.design.isDense = true;
        QVERIFY(must(study(exampleProject(), dense))[2].result.random > rows[2].result.random + 0.4);
    }

    void aProjectWithoutRatingsGetsSimulatedOnesButNeedsLabels()
    {
        const StoryStudyRequest request{.design = {.readers = 20}, .backends = {"nmf"}};
        QVERIFY(must(study({.books = exampleProject().books}, request)).first().result.share > 0.7);
        QCOMPARE(errorCode(study({.books = {sketchBook({"a > b c"})}}, request)), "no-labels");
        Progress progress;
        progress.cancel();
        QCOMPARE(errorCode(studyStories(exampleProject(), registry(), request, progress)), "cancelled");
    }
};

PLOTLOOM_TEST(ReaderStudyTest)

} // namespace plotloom::test

#include "reader_study_test.moc"
