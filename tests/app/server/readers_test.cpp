#include "model/project/data/player_data.h"
#include "model/project/serving/consent.h"
#include "tests/app/server/site.h"
#include "tests/model/drama/planted_model.h"

#include <QJsonArray>

namespace plotloom::test {
namespace {

server::ServiceOptions studyOf(int storiesPerStep)
{
    return {.reading = {ReadingMode::Study, storiesPerStep}};
}

QList<double> storedRatingsOf(const Site& site, const QString& player)
{
    QList<double> values;
    for (const PrefixRating& rating : RatingsByPlayer(site.stored().ratings()).of(player)) {
        values += rating.value;
    }
    return values;
}

void stepToRating(WebReader& reader)
{
    while (reader.stage() != "rating") {
        QVERIFY(reader.step());
    }
}

QString stageOnReload(WebReader& reader)
{
    return reader.client.get("/reader/reading").json().value("stage").toString();
}

} // namespace

class ServedReadersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingIsStoredOrToldBeforeConsent()
    {
        const Project project = trainedTale();
        const Site site(project);
        WebReader reader(site.address(), 1);
        QVERIFY(reader.step());
        QCOMPARE(reader.stage(), "consent");
        QCOMPARE(reader.client.post("/reader/story", {{"after", 0}}).status, 401);
        QCOMPARE(
            reader.client.post("/reader/consent", {{"consent", "Some other text"}}).json().value("stage"),
            "consent");
        QCOMPARE(WebClient(site.address(), "weak")
                     .post("/reader/consent", {{"consent", consentText(project)}})
                     .status,
                 401);
        QVERIFY(site.stored() == project);
    }

    void theBestUnreadStoriesAreToldAndTheirRatingsLand()
    {
        const Site site(trainedTale());
        WebReader reader(site.address(), 1);
        QCOMPARE(reader.readStory(5).join(""), "abx");
        QCOMPARE(reader.readStory(4).join(""), "aby");
        QCOMPARE(storedRatingsOf(site, reader.player), (QList<double>{3, 3, 5, 3, 3, 4}));
        const Project stored = site.stored();
        QCOMPARE(stored.ratingBatches.size(), 2);
        const RecordedReading first = recordedReadings(stored).at(0);
        QCOMPARE(namesOn(stored.books.first(), first.path), "a b x");
        QCOMPARE(first.ratings, (QList<double>{3, 3, 5}));
        QVERIFY(first.isFinished && first.isPersonalised && first.step == 0 && first.player == reader.player);
        QVERIFY(!contentsOfFile(site.path()).contains(WebReader::keyOf(1)));
        QVERIFY(!contentsOfFile(site.path()).contains(site.options.token));
    }

    void withoutAModelEveryStoryComesUp()
    {
        const Site site(untrainedTale());
        QSet<QString> told;
        for (int number = 0; number < 100 && told.size() < 4; ++number) {
            told += WebReader(site.address(), number).readStory().join("");
        }
        QCOMPARE(told, (QSet<QString>{"abx", "aby", "acx", "acy"}));
        QVERIFY(!recordedReadings(site.stored()).at(0).isPersonalised);
    }

    void aRetriedRatingCountsOnceAlsoAfterARestart()
    {
        Site site(trainedTale());
        WebReader reader(site.address(), 1);
        stepToRating(reader);
        const QJsonObject rating{{"story", 1}, {"position", 0}, {"rating", 4}};
        const QByteArray first = reader.client.post("/reader/rating", rating).body;
        QCOMPARE(reader.client.post("/reader/rating", rating).body, first);
        site.restart();
        WebReader again(site.address(), 1);
        QCOMPARE(again.client.post("/reader/rating", rating).body, first);
        QCOMPARE(again.client.post("/reader/story", {{"after", 0}}).json().value("passages").toArray().size(),
                 2);
        QCOMPARE(again.client.post("/reader/rating", {{"story", 1}, {"position", 2}, {"rating", 4}}).status,
                 409);
        QCOMPARE(again.client.post("/reader/rating", {{"story", 1}, {"position", 1}, {"rating", 9}}).status,
                 422);
        QCOMPARE(storedRatingsOf(site, reader.player), QList<double>{4});
    }

    void aReaderReachesOnlyTheirOwnReading()
    {
        const Site site(trainedTale());
        WebReader owner(site.address(), 1);
        stepToRating(owner);
        const Project before = site.stored();
        const QString digest = before.recordsOf("reader").at(0).contents["keyDigest"].toString();
        for (const QByteArray& credential : {QByteArray(), owner.player.toUtf8(), digest.toUtf8(),
                                             WebReader::keyOf(2), site.options.token}) {
            WebClient other(site.address(), credential);
            QCOMPARE(other.get("/reader/reading").json().value("stage"), "consent");
            QCOMPARE(other.post("/reader/rating", {{"story", 1}, {"position", 0}, {"rating", 1}}).status,
                     401);
            other.post("/reader/withdrawal", {});
        }
        QCOMPARE(owner.client.get("/api/v1/status").status, 401);
        QVERIFY(site.stored() == before);
    }

    void theStudyHasFourStepsAndKeepsItsLength()
    {
        Site site(trainedTale());
        QCOMPARE(WebReader(site.address(), 1).readStory().size(), 3);
        site.options.reading = studyOf(2).reading;
        site.restart();
        for (const int number : {1, 2}) {
            QCOMPARE(WebReader(site.address(), number).readStory().size(), 3);
        }
        site.options.reading.storiesPerStep = 5;
        site.restart();
        for (const int number : {1, 2}) {
            WebReader reader(site.address(), number);
            while (!reader.readStory().isEmpty()) {
            }
            QCOMPARE(reader.stage(), "done");
            QVERIFY(reader.step());
            QString steps;
            for (const RecordedReading& reading : recordedReadings(site.stored())) {
                if (reading.player == reader.player && reading.step > 0) {
                    steps += QString::number(reading.step) + (reading.isPersonalised ? "p" : "r");
                    QVERIFY(reading.isFinished && reading.isReturning == (number == 1));
                }
            }
            QCOMPARE(steps, "1r1r2p2p3p3p4r4r");
        }
        QCOMPARE(tallyReaders(site.stored()).studiesFinished, 2);
    }

    void repliesAreTheSameInEveryStep()
    {
        Project project = trainedTale();
        for (Passage& passage : project.books.first().passages) {
            passage.text = "All alike.";
        }
        const Site site(project, studyOf(1));
        WebReader reader(site.address(), 1);
        stepToRating(reader);
        QList<QList<QJsonObject>> replies(4);
        for (int reply = 0; reply < 4 * 4 - 1; ++reply) {
            QJsonObject view = reader.view;
            QCOMPARE(view.take("story"), reply / 4 + 1);
            view.remove("finished");
            replies[reply / 4] += view;
            QVERIFY(reader.step());
        }
        QCOMPARE(replies[1], replies[0]);
        QCOMPARE(replies[2], replies[0]);
        QCOMPARE(replies[3], replies[0].first(3));
    }

    void theStudyNeedsAModel()
    {
        const Site site(untrainedTale());
        server::ServiceOptions options = studyOf(1);
        options.port = 0;
        QCOMPARE(errorCode(server::Service::start(site.path(), registry(), options)), "no-model");
    }

    void withdrawingDeletesOneReaderWhileOthersReadOn()
    {
        const Site site(trainedTale());
        Crowd crowd(site.address(), 8, std::chrono::milliseconds(80));
        WebReader leaver(site.address(), 99);
        leaver.readStory();
        QTRY_VERIFY_WITH_TIMEOUT(crowd.acknowledged() > 8, 60'000);
        for (int tries = 0; tries < 2; ++tries) {
            QCOMPARE(leaver.client.post("/reader/withdrawal", {}).json().value("stage"), "consent");
        }
        const int before = crowd.acknowledged();
        QTRY_VERIFY_WITH_TIMEOUT(crowd.acknowledged() > before + 8, 60'000);
        crowd.stop();
        QCOMPARE(crowd.errors(), 0);
        QCOMPARE(crowd.miscountedIn(site.path()), 0);
        QVERIFY(!contentsOfFile(site.path()).contains(leaver.player.toUtf8()));
    }

    void aReaderDeletedInTheStudioLeavesNoTrace()
    {
        const Site site(trainedTale());
        WebReader reader(site.address(), 1);
        stepToRating(reader);
        QVERIFY(reader.step());
        site.edit(must(deletePlayers(site.stored(), {reader.player})).edit);
        QVERIFY(!reader.step());
        QVERIFY(!contentsOfFile(site.path()).contains(reader.player.toUtf8()));
    }

    void editsReachReadersAndADeletedPassageEndsOnlyTheStory()
    {
        const Site site(trainedTale());
        WebReader reader(site.address(), 1);
        stepToRating(reader);
        QVERIFY(reader.step());
        const Book book = site.stored().books.first();
        Book edited = book;
        edited.passages.first().text = "A";
        edited.deleted[passageNamed(book, "b").id] = "b";
        edited.passages.removeIf([](const Passage& passage) { return passage.name == "b"; });
        edited.resolveChoices();
        site.edit(bookEdit({}, book, edited));
        QTRY_COMPARE_WITH_TIMEOUT(stageOnReload(reader), "interrupted", 60'000);
        QVERIFY(reader.step(2));
        QCOMPARE(reader.stage(), "interrupted");
        QCOMPARE(reader.readStory(5).join(""), "Acx");
        QCOMPARE(storedRatingsOf(site, reader.player), (QList<double>{3, 2, 3, 3, 5}));
    }

    void readersWaitWhileThereIsNoStoryAndLearnNothingOfWhy()
    {
        const Site site(untrainedTale());
        WebReader reader(site.address(), 1);
        stepToRating(reader);
        const Edit removed = removal({}, site.stored().books.first());
        site.edit(removed);
        QTRY_COMPARE_WITH_TIMEOUT(reader.client.get("/reader/reading").errorCode(), "unavailable", 60'000);
        site.edit(removed.inverse());
        QTRY_COMPARE_WITH_TIMEOUT(stageOnReload(reader), "rating", 60'000);
    }

    void aNewConsentTextIsAgreedToAgain()
    {
        const Site site(trainedTale());
        WebReader reader(site.address(), 1);
        stepToRating(reader);
        site.edit(consentEdit(site.stored(), "New terms"));
        QTRY_COMPARE_WITH_TIMEOUT(stageOnReload(reader), "consent", 60'000);
        QVERIFY(!reader.step());
        reader.view = {};
        QCOMPARE(reader.readStory().join(""), "abx");
        QCOMPARE(site.stored().recordsOf("reader").at(0).contents["consent"], "New terms");
    }

    /// The server keeps no plan from one request to the next, which must not send a story round a loop for
    /// ever.
    void storiesChosenAfreshAtEachStepAreTheBestAndEnd()
    {
        for (Seed seed = 1; seed <= 20; ++seed) {
            Random random(seed);
            const bool isSmall = seed % 2 == 0;
            const Book book = randomBook(isSmall ? 7 : 20, isSmall ? 0.4 : 0.2, true, random);
            const auto manager = plantedManager(book, randomValues(book, random));
            if (!manager) {
                continue;
            }
            Story told{book.id};
            while (told.path.isEmpty() || !book.find(told.path.last())->isEnding()) {
                QVERIFY(manager->canTell(told) && told.path.size() < 3 * book.passages.size());
                QCOMPARE(manager->randomStoryAfter(told, random).path.first(told.path.size()), told.path);
                told.path += manager->branchesAfter(newcomer, told).at(0).next;
            }
            QVERIFY(!isSmall || told.path == manager->bestStories(newcomer, 1).at(0).path);
        }
    }
};

PLOTLOOM_TEST(ServedReadersTest)

} // namespace plotloom::test

#include "readers_test.moc"
