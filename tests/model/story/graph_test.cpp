#include "model/story/checks.h"
#include "model/story/figures.h"
#include "model/story/rules.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

#include <map>
#include <set>

namespace plotloom::test {
namespace {

using Path = QList<PassageId>;
using Situation = std::pair<int, PlayState>;

QStringList problemsOf(const Book& book)
{
    QStringList problems;
    for (const Problem& problem : checkBook(book)) {
        problems += book.nameOf(problem.passage) + ':' + problem.diagnostic.code;
    }
    problems.sort();
    return problems;
}

BookFigures figures(const Book& book, Seed seed = 1)
{
    Progress progress;
    return must(figuresOf(book, seed, progress));
}

Passage& edit(Book& book, const QString& name)
{
    return book.passages[book.indexOf(passageNamed(book, name).id)];
}

/// The door needs the key, which lies in a dead end off the hall.
Book lockAndKey()
{
    Book book = sketchBook({"hall > shed door", "shed > hall"});
    book.variables = {{"key"}};
    edit(book, "shed").effects = "key = true";
    edit(book, "hall").choices[1].condition = "key";
    return book;
}

/// Coins pile up without end, so the states cannot all be searched.
Book endlessCoins()
{
    Book book = sketchBook({"well > well rich never poor"});
    book.variables = {{"coins", Variable::Kind::Counter}};
    edit(book, "well").effects = "coins += 1";
    edit(book, "well").choices[1].condition = "coins > 1";
    edit(book, "well").choices[2].condition = "coins < 0";
    return book;
}

Book withRandomCode(Book book, Random& random)
{
    book.variables = {{"a"}, {"b", Variable::Kind::Flag, 1}, {"n", Variable::Kind::Counter}};
    const QStringList effects{"", "", "a = true", "a = not a", "b = a", "n = 2 - n", "n = 1; b = visited(1)"};
    const QStringList conditions{"", "", "", "a", "not b", "n > 0 or a", "visited(2)", "not visited(1)"};
    for (Passage& passage : book.passages) {
        passage.effects = random.pick(effects);
        for (Choice& choice : passage.choices) {
            choice.condition = random.pick(conditions);
        }
    }
    return book;
}

/// Plays by the rules alone, forgetting nothing.
struct BruteForce {
    const Book& book;
    Rules rules{book};

    Situation entered(int node, PlayState state) const
    {
        rules.enter(state, node);
        return {node, state};
    }

    Situation start() const { return entered(0, rules.initial()); }

    std::vector<Situation> after(const Situation& situation) const
    {
        std::vector<Situation> next;
        for (const int node : rules.openSuccessors(situation.second, situation.first)) {
            next.push_back(entered(node, situation.second));
        }
        return next;
    }

    /// Each with the fewest passages that it takes to get there.
    std::map<Situation, int> reachable(int avoiding = -1) const
    {
        std::map<Situation, int> found;
        for (QList<std::pair<Situation, int>> open{{start(), 1}}; !open.isEmpty();) {
            const auto [situation, length] = open.takeFirst();
            if (situation.first != avoiding && found.emplace(situation, length).second) {
                for (const Situation& next : after(situation)) {
                    open.append({next, length + 1});
                }
            }
        }
        return found;
    }

    /// Zero if there is no story.
    int shortest(int avoiding = -1) const
    {
        std::set<int> lengths;
        for (const auto& [situation, length] : reachable(avoiding)) {
            if (book.passages[situation.first].isEnding()) {
                lengths.insert(length);
            }
        }
        return lengths.empty() ? 0 : *lengths.begin();
    }

    bool allows(const Path& path) const
    {
        Situation at = start();
        for (const PassageId passage : path.mid(1)) {
            if (std::ranges::count(rules.openSuccessors(at.second, at.first), book.indexOf(passage)) == 0) {
                return false;
            }
            at = entered(book.indexOf(passage), at.second);
        }
        return path.first() == book.starts.first() && book.passages[at.first].isEnding();
    }

    /// The chance of ever meeting the passage, by letting readers flow for a long time.
    double chanceOf(PassageId passage) const
    {
        double chance = 0;
        std::map<Situation, double> readers{{start(), 1}};
        for (int step = 0; step < 400; ++step) {
            for (const auto& [situation, share] : std::exchange(readers, {})) {
                const bool isThere = book.passages[situation.first].id == passage;
                chance += isThere ? share : 0;
                const auto next = isThere || share < 1e-10 ? std::vector<Situation>() : after(situation);
                for (const Situation& one : next) {
                    readers[one] += share / double(next.size());
                }
            }
        }
        return chance;
    }
};

Book smallBook(Seed seed, bool withLoops, bool withCode)
{
    Random random(seed);
    const Book book = randomBook(3 + random.below(6), withLoops ? 0.3 : 0.5, withLoops, random);
    return withCode ? withRandomCode(book, random) : book;
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void problemsAreFoundWhereTheyAre()
    {
        Book book = sketchBook(
            {"start > trap end missing bare", "pit > trap", "trap > pit", "island > end", "bare >"});
        QCOMPARE(problemsOf(book),
                 QStringList({"bare:unmarked-ending", "island:unreachable", "pit:no-way-out",
                              "start:broken-link", "trap:loop", "trap:no-way-out"}));
        book.starts.clear();
        QVERIFY(problemsOf(book).contains(":no-start"));
        QCOMPARE(problemsOf(sketchBook({"a > b c", "b > c"})), QStringList());
    }

    void eachLoopIsOneNote()
    {
        const Book book = sketchBook({"a > b", "b > c a", "c > a d", "d > d end"});
        QCOMPARE(problemsOf(book), QStringList({"a:loop", "d:loop"}));
        QCOMPARE(checkBook(book).first().diagnostic.severity, Severity::Note);
    }

    void mistakesInCodeAreErrors()
    {
        Book book = sketchBook({"a > b c"});
        book.variables = {{"key"}};
        edit(book, "a").choices[0].condition = "key and kee";
        edit(book, "a").choices[1].condition = "visited(nowhere)";
        edit(book, "b").effects = "key =";
        QCOMPARE(problemsOf(book), QStringList({"a:unknown-passage", "a:unknown-variable", "b:bad-code"}));
        QCOMPARE(checkBook(book).first().diagnostic.severity, Severity::Error);
    }

    void aVariableIsUsedIfAChoiceDependsOnIt()
    {
        Book book = lockAndKey();
        book.variables += {{"found", Variable::Kind::Flag, 1}, {"score", Variable::Kind::Counter}};
        edit(book, "shed").effects = "key = found; score += 1";
        QCOMPARE(problemsOf(book), QStringList({":unused-variable", "hall:loop"}));
        PLOTLOOM_VERIFY_CONTAINS(checkBook(book).first().diagnostic.message, "score");
    }

    void aLoopThatConditionsCloseIsATrap()
    {
        Book book = lockAndKey();
        edit(book, "hall").choices[1].condition = "not key";
        QCOMPARE(problemsOf(book), QStringList({"hall:loop", "shed:trapped"}));
    }

    void whatIsNotProvedIsOnlyANote()
    {
        QCOMPARE(problemsOf(endlessCoins()), QStringList({"well:loop", "well:never-seen-open"}));
        QCOMPARE(checkBook(endlessCoins()).last().diagnostic.severity, Severity::Note);
    }

    void closedChoicesAreFoundAsByBruteForce()
    {
        QVERIFY(holds([](Seed seed, bool withLoops) {
            const Book book = smallBook(seed, withLoops, true);
            const BruteForce brute{book};
            const auto reachable = brute.reachable();
            const QStringList problems = problemsOf(book);
            for (int node = 0; node < book.passages.size(); ++node) {
                const Passage& passage = book.passages[node];
                QSet<int> opened;
                bool isReached = false;
                bool isStuck = false;
                for (const auto& [situation, length] : reachable) {
                    if (situation.first != node) {
                        continue;
                    }
                    isReached = true;
                    isStuck = isStuck || (!passage.isEnding() && brute.after(situation).empty());
                    for (const Situation& next : brute.after(situation)) {
                        opened += next.first;
                    }
                }
                RC_ASSERT(problems.contains(passage.name + ":unreachable") == !isReached);
                RC_ASSERT(problems.contains(passage.name + ":stuck") == isStuck);
                RC_ASSERT(problems.count(passage.name + ":never-open") ==
                          (isReached ? passage.choices.size() - opened.size() : 0));
            }
        }));
    }
};

PLOTLOOM_TEST(ChecksTest)

class FiguresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void storiesAreCountedAsByBruteForce()
    {
        QVERIFY(holds([](Seed seed, bool withLoops) {
            const Book book = smallBook(seed, withLoops, !withLoops);
            const BruteForce brute{book};
            QList<Path> stories = allStories(book);
            stories.removeIf([&](const Path& story) { return !brute.allows(story); });
            const BookFigures found = figures(book);
            RC_ASSERT(found.stories.toLongLong() == stories.size());
            RC_ASSERT((stories.isEmpty() ? found.longest.isEmpty() : stories.contains(found.longest)));
            for (const Path& story : stories) {
                RC_ASSERT(story.size() <= found.longest.size());
            }
        }));
    }

    void theOtherFiguresAgreeWithBruteForce()
    {
        QVERIFY(holds([](Seed seed, bool withLoops, bool withCode) {
            const Book book = smallBook(seed, withLoops, withCode);
            const BruteForce brute{book};
            const BookFigures found = figures(book, seed);
            RC_ASSERT(found.shortest.size() == brute.shortest());
            if (brute.shortest() > 0) {
                RC_ASSERT(brute.allows(found.shortest) && brute.allows(found.longest));
            }
            for (int node = 0; node < book.passages.size(); ++node) {
                const PassageId passage = book.passages[node].id;
                RC_ASSERT(found.alwaysSeen.count(passage) ==
                          int(brute.shortest() > 0 && brute.shortest(node) == 0));
                // Five standard errors at most.
                RC_ASSERT(std::abs(found.coverage[passage] - brute.chanceOf(passage)) <
                          2.5 / std::sqrt(found.playthroughs));
            }
            RC_ASSERT(found.areChancesExact);
            double sum = found.unfinished;
            for (const auto& [passage, chance] : found.endings) {
                RC_ASSERT(std::abs(chance - brute.chanceOf(passage)) < 1e-3);
                sum += chance;
            }
            RC_ASSERT(std::abs(sum - 1) < 1e-9);
        }));
    }

    void storyCountsOutgrow64Bits()
    {
        QStringList diamonds;
        for (int i = 0; i < 70; ++i) {
            diamonds << QString("%1 > l%1 r%1").arg(i) << QString("l%1 > %2").arg(i).arg(i + 1)
                     << QString("r%1 > %2").arg(i).arg(i + 1);
        }
        Book book = sketchBook(diamonds);
        QCOMPARE(figures(book).stories, "1180591620717411303424");
        QCOMPARE(figures(book).alwaysSeen.size(), 71);
        QCOMPARE(describeCount(figures(book).stories), QString("about %L1 × 10²¹").arg(1.2));

        // Each right turn now needs a left turn just before. What is long past must not count as state.
        for (int i = 1; i < 70; ++i) {
            edit(book, QString::number(i)).choices[1].condition = QString("visited(l%1)").arg(i - 1);
        }
        QCOMPARE(figures(book).stories, "498454011879264"); // The 72nd Fibonacci number.
    }

    void aStoryMayComeBackOnceSomethingHasChanged()
    {
        const BookFigures found = figures(lockAndKey());
        QCOMPARE(found.conditions, BookFigures::Conditions::Obeyed);
        QCOMPARE(found.loops, LoopRule::NoRepeats);
        QCOMPARE(found.stories, "1");
        QCOMPARE(found.longest.size(), 4);
        QCOMPARE(found.alwaysSeen.size(), 3);
    }

    void tangledLoopsAreCut()
    {
        // Each room leads to all the others, and the first also out by two doors.
        QStringList rooms;
        for (int room = 0; room < 40; ++room) {
            rooms += QString::number(room);
        }
        QStringList lines;
        for (const QString& room : rooms) {
            lines += room + " > " + rooms.join(' ') + (room == "0" ? " left right" : "");
        }
        const BookFigures found = figures(sketchBook(lines));
        QCOMPARE(found.loops, LoopRule::Cut);
        QCOMPARE(found.stories, "2");
        QVERIFY(found.areChancesExact);
        PLOTLOOM_COMPARE_NEAR(found.endings[1].chance, 0.5, 1e-9);
    }

    void chancesAreExactInLoopsTooDenseToBypass()
    {
        // Each of 300 rooms leads to them all, to 99 gates and to a door of its own. So a reader goes on to
        // three more rooms on average, and takes the door from each with a chance of 1 in 400.
        QStringList rooms;
        QStringList gates;
        while (rooms.size() < 300) {
            rooms += QString::number(rooms.size());
        }
        while (gates.size() < 99) {
            gates += QString("gate%1").arg(gates.size());
        }
        QStringList lines;
        for (const QString& room : rooms) {
            lines += room + " > " + (rooms + gates).join(' ') + " door" + room;
        }
        const BookFigures found = figures(sketchBook(lines));
        PLOTLOOM_COMPARE_NEAR(found.endings.first().chance, 4.0 / 400, 1e-9);
        PLOTLOOM_COMPARE_NEAR(found.endings.last().chance, 3.0 / 300 / 400, 1e-9);
    }

    void chancesAreExactWhereNoPlaythroughGetsThrough()
    {
        QStringList lines;
        for (int i = 0; i < 2000; ++i) {
            lines += QString("%1 > %2 0").arg(i).arg(i + 1);
        }
        lines << "2000 > won on" << "on > drawn lost";
        const BookFigures found = figures(sketchBook(lines));
        PLOTLOOM_COMPARE_NEAR(found.endings[0].chance, 0.5, 1e-9);
        PLOTLOOM_COMPARE_NEAR(found.endings[2].chance, 0.25, 1e-9);
    }

    void tooManyStatesAreSampledAndSaidToBe()
    {
        const Book book = endlessCoins();
        const BookFigures found = figures(book);
        QCOMPARE(found.conditions, BookFigures::Conditions::Ignored);
        QCOMPARE(found.stories, "3");
        QVERIFY(!found.areChancesExact);
        QCOMPARE(book.nameOf(found.endings[1].passage), "rich");
        PLOTLOOM_COMPARE_NEAR(found.endings[1].chance, 0.25, 0.02);
        QCOMPARE(found.endings[2].chance, 0);
        QVERIFY(figures(book).coverage == found.coverage);
        QVERIFY(figures(book, 2).coverage != found.coverage);
    }

    void severalStartsAreEquallyLikelyAndNoneGivesNoStory()
    {
        Book book = sketchBook({"a > x", "b > x y"});
        book.starts += passageNamed(book, "b").id;
        QCOMPARE(figures(book).stories, "3");
        QCOMPARE(figures(book).endings[0].chance, 0.75);
        QVERIFY(figures(book).alwaysSeen.isEmpty());
        book.starts.clear();
        QCOMPARE(figures(book).stories, "0");
        QCOMPARE(figures(Book()).stories, "0");
    }
};

PLOTLOOM_TEST(FiguresTest)

} // namespace plotloom::test

#include "graph_test.moc"
