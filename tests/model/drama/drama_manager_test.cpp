#include "model/drama/reading.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace plotloom::test {
namespace {

/// Rates a prefix by the plot points' own values, the later weighing more, and turns them round for a
/// reader whose last rating was negative.
class PlantedModel : public StoryModel {
public:
    explicit PlantedModel(std::vector<double> values) : m_values(std::move(values)) {}

    PlayerState foldIn(std::span<const RatedPrefix> ratings) const override
    {
        return {!ratings.empty() && ratings.back().rating < 0 ? -1.0 : 1.0};
    }

    std::vector<Prediction> predict(const PlayerState& reader,
                                    std::span<const PrefixKey> prefixes) const override
    {
        std::vector<Prediction> predictions;
        for (const PrefixKey& prefix : prefixes) {
            double value = 0;
            for (const PrefixStep& step : prefix) {
                value = value / 2 + m_values.at(size_t(step.point));
            }
            predictions.push_back({reader[0] * value});
        }
        return predictions;
    }

    QByteArray save() const override { return {}; }

private:
    std::vector<double> m_values;
};

/// Values are given in the order of the book's passages.
std::shared_ptr<const DramaManager> managerOf(const Book& book, const std::vector<double>& values,
                                              Objective objective = Objective::Ending)
{
    PrefixTree points;
    for (const Passage& passage : book.passages) {
        points.add(noIndex, {book.id, passage.id});
    }
    const StoryPredictor predictor(std::make_shared<PlantedModel>(values), points, {-100, 100});
    return std::make_shared<DramaManager>(must(DramaManager::create({book}, predictor, objective)));
}

std::vector<double> randomValues(const Book& book, Random& random)
{
    std::vector<double> values(size_t(book.passages.size()));
    std::ranges::generate(values, [&] { return random.uniform(); });
    return values;
}

QString namesOn(const Book& book, const QList<PassageId>& path)
{
    QStringList names;
    for (const PassageId passage : path) {
        names += book.nameOf(passage);
    }
    return names.join(' ');
}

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
            std::vector<double> scores;
            for (const QList<PassageId>& path : stories) {
                double rating = 0;
                double sum = 0;
                for (const PassageId passage : path) {
                    rating = rating / 2 + values[book.indexOf(passage)];
                    sum += rating;
                }
                scores.push_back(byMean ? sum / double(path.size()) : rating);
            }
            std::ranges::sort(scores, std::greater());
            const int count = std::min(3, int(scores.size()));
            const auto best =
                managerOf(book, values, byMean ? Objective::Mean : Objective::Ending)->bestStories({}, count);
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
        const auto best = managerOf(book, randomValues(book, random))->bestStories({}, 10);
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
        QCOMPARE(namesOn(book, managerOf(book, values, Objective::Mean)->bestStories({}, 1).first().path),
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
        QCOMPARE(namesOn(book, manager->bestStories({}, 1).first().path), "a end");
        QCOMPARE(manager->bestStories({}, 9).size(), DramaManager::maxVisits);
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

    void aBookWithoutAnEndingIsRefused()
    {
        const StoryPredictor predictor(std::make_shared<PlantedModel>(std::vector<double>()), {}, {});
        QCOMPARE(errorCode(DramaManager::create({sketchBook({"a > b", "b > a missing"})}, predictor,
                                                Objective::Ending)),
                 "no-story");
    }
};

PLOTLOOM_TEST(DramaManagerTest)

} // namespace plotloom::test

#include "drama_manager_test.moc"
