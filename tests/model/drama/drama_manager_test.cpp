#include "tests/model/drama/planted_model.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace plotloom::test {
namespace {

bool isStoryOf(const Book& book, const QList<PassageId>& path)
{
    const QStringList links = linksOf(book);
    for (qsizetype i = 1; i < path.size(); ++i) {
        if (!links.contains(book.nameOf(path[i - 1]) + '>' + book.nameOf(path[i]))) {
            return false;
        }
    }
    return book.starts.contains(path.first()) && book.find(path.last())->isEnding();
}

} // namespace

class DramaManagerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void searchAgreesWithBruteForce()
    {
        QVERIFY(holds([](Seed seed, bool withLoops, bool byMean) {
            Random random(seed);
            const Book book = randomBook(2 + random.below(6), 0.55, withLoops, random);
            const auto stories = allStories(book);
            RC_PRE(!stories.isEmpty());
            const std::vector<double> values = randomValues(book, random);
            const Objective objective = byMean ? Objective::Mean : Objective::Ending;
            std::vector<double> scores;
            for (const QList<PassageId>& path : stories) {
                scores.push_back(plantedScore(book, values, path, objective));
            }
            std::ranges::sort(scores, std::greater());
            const int count = std::min(3, int(scores.size()));
            const auto best = managerOf(book, values, objective)->bestStories(newcomer, count);
            RC_ASSERT(best.size() == count);
            for (int i = 0; i < count; ++i) {
                RC_ASSERT(std::abs(best[i].predicted - scores[i]) < 1e-9);
                RC_ASSERT(stories.contains(best[i].path));
            }
        }));
    }

    void aHugeBookWithLoopsGivesDifferentWholeStories()
    {
        Random random(3);
        const Book book = randomBook(400, 0.012, true, random);
        const auto best = managerOf(book, randomValues(book, random))->bestStories(newcomer, 10);
        QSet<QString> different;
        for (const Story& story : best) {
            QVERIFY(isStoryOf(book, story.path));
            different += namesOn(book, story.path);
        }
        QCOMPARE(different.size(), 10);
    }

    void theBestOfBillionsOfStoriesIsFound()
    {
        QStringList lines;
        QStringList wanted;
        for (int i = 0; i < 40; ++i) {
            lines << QString("%1 > bad%1 good%1").arg(i) << QString("bad%1 > %2").arg(i).arg(i + 1)
                  << QString("good%1 > %2").arg(i).arg(i + 1);
            wanted << QString("%1 good%1").arg(i);
        }
        const Book book = sketchBook(lines);
        std::vector<double> values;
        for (const Passage& passage : book.passages) {
            values.push_back(passage.name.startsWith("good") ? 1 : 0);
        }
        QCOMPARE(
            namesOn(book, managerOf(book, values, Objective::Mean)->bestStories(newcomer, 1).first().path),
            wanted.join(' ') + " 40");
    }

    void noStoryIsRepeatedWhileOneIsUnread()
    {
        const Book book = sketchBook({"a > b c d"});
        Reading reading(managerOf(book, {0, 1, 3, 2}), {});
        QStringList endings;
        for (int story = 0; story < 4; ++story, reading.startNextStory()) {
            while (!reading.isFinished()) {
                reading.advance(std::nullopt);
            }
            endings += reading.passage().name;
        }
        QCOMPARE(endings, QStringList({"c", "d", "b", "c"}));
    }

    void loopsAreOnlyTakenWhenStoriesRunOut()
    {
        const Book book = sketchBook({"a > b end", "b > a"});
        const auto manager = managerOf(book, {1, 1, 1});
        QCOMPARE(namesOn(book, manager->bestStories(newcomer, 1).first().path), "a end");
        QCOMPARE(manager->bestStories(newcomer, 9).size(), Story::usualVisits);
    }

    void aRatingIsFoldedInBeforeTheNextChoice()
    {
        const Book book = sketchBook({"a > up down", "up > end", "down > end"});
        for (const double rating : {1.0, -1.0}) {
            Reading reading(managerOf(book, {0, 1, -1, 0}), {});
            QCOMPARE(namesOn(book, reading.plan().path), "a up end");
            reading.advance(rating);
            QCOMPARE(reading.passage().name, rating > 0 ? "up" : "down");
            QCOMPARE(reading.newRatings().size(), 1);
        }
    }

    void aGuidedReaderGetsRankedBranchesAndANewPlanAfterEach()
    {
        const Book book =
            sketchBook({"a > dull fine best trap", "dull > x y", "fine > x", "best > x", "trap > trap"});
        const auto id = [&](const char* name) { return passageNamed(book, name).id; };
        Reading reading(managerOf(book, {0, -4, 1, 2, 9, 0, 1}), {}, Steering::Guide);
        QList<PassageId> ranked;
        for (const Branch& branch : reading.branches()) {
            ranked += branch.next;
        }
        QCOMPARE(namesOn(book, ranked), "best fine dull");
        QVERIFY(!reading.take(id("trap")));
        QVERIFY(reading.take(id("dull")));
        QCOMPARE(namesOn(book, reading.plan().path), "a dull y");
        reading.rate(3);
        reading.rate(-1);
        QCOMPARE(reading.newRatings().size(), 1);
        QCOMPARE(reading.branches().first().next, id("x"));
    }

    void randomStoriesAreUniformWalksThatIgnoreTheModel()
    {
        const Book book = sketchBook({"a > b c stuck", "b > d e", "stuck > stuck"});
        Reading reading(managerOf(book, {0, 9, 0, 0, 9, 0}), {}, Steering::Random, 4);
        QMap<QString, double> shares;
        for (int story = 0; story < 1000; ++story, reading.startNextStory()) {
            while (!reading.isFinished()) {
                reading.advance();
            }
            shares[reading.passage().name] += 0.001;
        }
        QCOMPARE(shares.keys(), QStringList({"c", "d", "e"}));
        PLOTLOOM_COMPARE_NEAR(shares["c"], 0.5, 0.05);
        PLOTLOOM_COMPARE_NEAR(shares["d"], 0.25, 0.05);
    }

    void tagsRequireAndForbidPassages()
    {
        Book book = sketchBook({"a > b c d", "b > x y", "c > x y", "d > x y"});
        const std::vector<double> values{0, 3, 2, 1, 1, 0};
        book.passages[1].tags += neverTellTag;
        book.passages[5].tags += alwaysTellTag;
        QCOMPARE(namesOn(book, managerOf(book, values)->bestStories(newcomer, 1).first().path), "a c y");
    }

    void whatCannotBeToldIsExplained()
    {
        const Book book = sketchBook({"a > b c"});
        const auto message = [&](const StoryLimits& limits) {
            return plantedManager(book, {}, Objective::Ending, limits).error().message;
        };
        PLOTLOOM_VERIFY_CONTAINS(message({.required = {"b", "c"}}), "limits");
        PLOTLOOM_VERIFY_CONTAINS(message({.shortest = 3}), "limits");
        PLOTLOOM_VERIFY_CONTAINS(message({.required = {"typo"}}), "“typo”");
        PLOTLOOM_VERIFY_CONTAINS(message({.forbidden = {"typo"}}), "“typo”");
        PLOTLOOM_VERIFY_CONTAINS(plantedManager(sketchBook({"a > b", "b > a missing"}), {}).error().message,
                                 "no open path");
    }
};

PLOTLOOM_TEST(DramaManagerTest)

} // namespace plotloom::test

#include "drama_manager_test.moc"
