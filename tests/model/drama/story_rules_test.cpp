#include "model/study/simulated_readers.h"
#include "tests/model/drama/planted_model.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace plotloom::test {
namespace {

using Path = QList<PassageId>;

/// A random book with a flag and a counter, and the meaning of its code, written without Rules.
class Puzzle {
public:
    Puzzle(Random& random, bool withLimits) : book(randomBook(3 + random.below(4), 0.45, true, random))
    {
        book.variables = {{"key", Variable::Kind::Flag}, {"gold", Variable::Kind::Counter}};
        for (Passage& passage : book.passages) {
            passage.effects = random.pick(m_effects);
            for (Choice& choice : passage.choices) {
                choice.condition = random.pick(m_conditions);
            }
        }
        if (withLimits) {
            const auto someName = [&] {
                return random.chance(0.4) ? QStringList(random.pick(book.passages).name) : QStringList();
            };
            limits = {someName(), someName(), random.below(5), random.chance(0.5) ? 2 + random.below(6) : 0};
        }
    }

    bool isStory(const Path& path) const
    {
        for (qsizetype length = 1; length < path.size(); ++length) {
            if (!openAfter(path.first(length)).contains(path[length])) {
                return false;
            }
        }
        const QStringList names = namesOn(book, path).split(' ');
        const auto isTold = [&](const QString& name) { return names.contains(name); };
        return book.starts.contains(path.first()) && book.find(path.last())->isEnding() &&
               std::ranges::all_of(limits.required, isTold) &&
               std::ranges::none_of(limits.forbidden, isTold) && path.size() >= limits.shortest &&
               (limits.longest == 0 || path.size() <= limits.longest);
    }

    /// Every story with at most three visits to a passage. Nothing if the search would not be exact.
    std::optional<QList<Path>> stories() const
    {
        QList<Path> prefixes{book.starts};
        for (qsizetype i = 0; i < prefixes.size(); ++i) {
            for (const PassageId next : openAfter(prefixes[i])) {
                if (prefixes[i].count(next) < Story::usualVisits) {
                    prefixes += prefixes[i] + Path{next};
                }
            }
            if (size_t(prefixes.size()) > exactPrefixes / 2) {
                return std::nullopt;
            }
        }
        prefixes.removeIf([this](const Path& path) { return !isStory(path); });
        return prefixes;
    }

    Book book;
    StoryLimits limits;

private:
    Path openAfter(const Path& path) const
    {
        bool hasKey = false;
        int gold = 0;
        for (const PassageId passage : path) {
            const QString& effect = book.find(passage)->effects;
            hasKey = effect == "key = true" || (hasKey && effect != "key = false");
            gold += effect == "gold += 1" ? 1 : 0;
        }
        const QList<bool> holds{true, true, hasKey, !hasKey, gold >= 2, path.contains(book.passages[1].id)};
        Path open;
        for (const Choice& choice : book.find(path.last())->choices) {
            open += holds[m_conditions.indexOf(choice.condition)] ? Path{choice.to} : Path();
        }
        return open;
    }

    const QStringList m_effects{"", "key = true", "key = false", "gold += 1"};
    const QStringList m_conditions{"", "", "key", "not key", "gold >= 2", "visited(\"1\")"};
};

Book withCode(Book book, const QMap<QString, QString>& effects,
              const QMap<QString, QString>& conditionsByTarget)
{
    for (Passage& passage : book.passages) {
        passage.effects = effects.value(passage.name);
        for (Choice& choice : passage.choices) {
            choice.condition = conditionsByTarget.value(choice.target);
        }
    }
    return book;
}

/// The vault needs a key that costs so many rounds of digging.
Book mine(int price, const QString& otherLoops = {})
{
    QStringList lines{"square > home vault dig shop " + otherLoops, "dig > square", "shop > square"};
    for (const QString& name : otherLoops.split(' ', Qt::SkipEmptyParts)) {
        lines += name + " > square";
    }
    Book book =
        withCode(sketchBook(lines),
                 {{"dig", "gold += 1"}, {"shop", "key = true"}, {"fish", "fish += 1"}, {"hunt", "fish += 7"}},
                 {{"shop", QString("gold >= %1 and not key and fish >= 0").arg(price)}, {"vault", "key"}});
    book.variables = {{"gold", Variable::Kind::Counter}, {"fish", Variable::Kind::Counter}, {"key"}};
    return book;
}

std::vector<double> likingOnly(const Book& book, const QString& name)
{
    std::vector<double> values(size_t(book.passages.size()));
    values[book.indexOf(passageNamed(book, name).id)] = 1;
    return values;
}

/// Takes a random branch each time when guided, for a while.
Path readToTheEnd(Reading reading, Random& random)
{
    while (!reading.isFinished()) {
        const QList<Branch> branches = reading.branches();
        if (reading.steering() == Steering::Guide && !branches.isEmpty() && reading.steps().size() < 12) {
            reading.take(random.pick(branches).next);
        } else {
            reading.advance(random.normal(0, 1));
        }
    }
    return reading.soFar().path;
}

} // namespace

class StoryRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSearchFindsJustTheStoriesThatBruteForceDoes()
    {
        int compared = 0;
        for (Seed seed = 0; seed < 600; ++seed) {
            Random random(seed);
            const Puzzle puzzle(random, seed % 2 == 0);
            const auto expected = puzzle.stories();
            if (!expected || expected->isEmpty()) {
                continue;
            }
            const std::vector<double> values = randomValues(puzzle.book, random);
            const Objective objective = random.chance(0.5) ? Objective::Mean : Objective::Ending;
            const auto manager = managerOf(puzzle.book, values, objective, puzzle.limits);
            QList<Story> found = manager->bestStories(newcomer, 1000);
            const double best = std::ranges::min(found, {}, &Story::rank).predicted;
            found.removeIf([](const Story& story) {
                return std::ranges::any_of(story.path, [&](PassageId passage) {
                    return story.path.count(passage) > Story::usualVisits;
                });
            });
            QCOMPARE(found.size(), expected->size());
            for (const Story& story : std::as_const(found)) {
                QVERIFY(expected->contains(story.path));
                QCOMPARE(story.predicted, plantedScore(puzzle.book, values, story.path, objective));
            }
            QCOMPARE(manager->bestStories(newcomer, 1).first().predicted, best);
            QCOMPARE(Reading(manager, {}).plan().predicted, best);
            ++compared;
        }
        QVERIFY2(compared > 200, qPrintable(QString::number(compared)));
    }

    void everyModeTakesOnlyOpenChoicesAndArrives()
    {
        QVERIFY(holds([](Seed seed, bool withLimits) {
            Random random(seed);
            const Puzzle puzzle(random, withLimits);
            const auto manager = plantedManager(puzzle.book, randomValues(puzzle.book, random),
                                                Objective::Mean, puzzle.limits);
            RC_PRE(manager.has_value());
            for (const Steering steering : {Steering::Choose, Steering::Guide, Steering::Random}) {
                const Reading reading(std::make_shared<DramaManager>(*manager), {}, steering, seed);
                RC_ASSERT(puzzle.isStory(readToTheEnd(reading, random)));
            }
        }));
    }

    void aGuidedReaderIsOfferedEveryChoiceThatCanEnd()
    {
        QVERIFY(holds([](Seed seed, bool withLimits) {
            Random random(seed);
            const Puzzle puzzle(random, withLimits);
            const auto stories = puzzle.stories();
            // These macros evaluate both sides of an &&.
            RC_PRE(stories.has_value());
            RC_PRE(!stories->isEmpty());
            Reading reading(
                managerOf(puzzle.book, randomValues(puzzle.book, random), Objective::Ending, puzzle.limits),
                {}, Steering::Guide);
            for (const PassageId next : random.pick(*stories).sliced(1)) {
                RC_ASSERT(reading.take(next));
            }
        }));
    }

    void aLockIsOpenedHoweverManyRoundsItTakes()
    {
        Book book = withCode(sketchBook({"hub > mine door", "mine > hub"}), {{"mine", "gold += 1"}},
                             {{"door", "gold >= 40"}});
        book.variables = {{"gold", Variable::Kind::Counter}};
        Random random(1);
        QCOMPARE(readToTheEnd({managerOf(book, {0, 9, 0}, Objective::Mean), {}}, random).size(), 82);

        const RatingSet ratings = simulateRatings({book}, 2, 1, 1);
        for (int item = 0; item < ratings.items.items().size(); ++item) {
            const Prefix prefix = ratings.items.prefixOf(item);
            QVERIFY(prefix.size() >= 82 || book.nameOf(prefix.last().passage) != "door");
        }
        QVERIFY(ratings.rows.size() >= 2 * 82);
    }

    void theBestEndingIsFoundBehindALockThoughOthersAreNearer()
    {
        // The last is too large to search without pruning.
        for (const Book& book : {mine(5), mine(30), mine(12, "fish hunt")}) {
            const auto manager = managerOf(book, likingOnly(book, "vault"));
            QCOMPARE(book.nameOf(manager->bestStories(newcomer, 1).first().path.last()), "vault");
            Reading reading(manager, {});
            while (!reading.isFinished()) {
                reading.advance();
            }
            QCOMPARE(reading.passage().name, "vault");
        }
    }

    void aGuidedReaderWhoWentRoundIsStillRankedByValue()
    {
        const Book book = mine(5);
        Reading reading(managerOf(book, likingOnly(book, "vault")), {}, Steering::Guide);
        for (int round = 1; round <= 8; ++round) {
            QVERIFY(reading.take(passageNamed(book, "dig").id));
            reading.advance();
            const QList<Branch> branches = reading.branches();
            QCOMPARE(book.nameOf(branches.first().next), round < 5 ? "dig" : "shop");
            for (qsizetype i = 1; i < branches.size(); ++i) {
                QVERIFY(branches[i].best.predicted <= branches[i - 1].best.predicted ||
                        branches[i].goesRound);
            }
        }
    }

    void aRareKeyIsFoundAmongMoreStatesThanCanBeListed()
    {
        QStringList lines;
        QMap<QString, QString> effects;
        QList<Variable> flags;
        for (int i = 0; i < 24; ++i) {
            lines << QString("%1 > skip%1 take%1").arg(i) << QString("skip%1 > %2").arg(i).arg(i + 1)
                  << QString("take%1 > %2").arg(i).arg(i + 1);
            effects[QString("take%1").arg(i)] = QString("f%1 = true").arg(i);
            flags += Variable{QString("f%1").arg(i)};
        }
        Book book = withCode(sketchBook(lines << "24 > door"), effects, {{"door", "f0"}});
        book.variables = flags;
        Random random(2);
        const auto manager = managerOf(book, randomValues(book, random));
        Reading reading(manager, {}, Steering::Guide);
        QCOMPARE(reading.branches().size(), 1);
        for (int i = 0; i < 12; ++i) {
            QVERIFY(reading.take(passageNamed(book, QString("take%1").arg(i)).id));
            reading.advance();
        }
        QCOMPARE(reading.branches().size(), 2);
    }
};

PLOTLOOM_TEST(StoryRulesTest)

} // namespace plotloom::test

#include "story_rules_test.moc"
