#include "app/cli/command_line.h"
#include "model/project/file/project_file.h"
#include "model/story/checks.h"
#include "model/story/links.h"
#include "model/story/plan/plan_book.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <numeric>
#include <sstream>

namespace plotloom::test {
namespace {

const QByteArray header = "point,start,ending,precedes,requires,excludes\n";

StoryPlan planOf(const QByteArray& rows)
{
    return must(readPlanTable({"plan.csv", header + rows}));
}

PlanEstimate estimateOf(const StoryPlan& plan)
{
    Progress progress;
    return must(estimatePlan(plan, progress));
}

QStringList problemsOf(const StoryPlan& plan)
{
    QStringList problems;
    for (const Diagnostic& problem : estimateOf(plan).diagnostics()) {
        problems += problem.place + ':' + problem.code;
    }
    return problems;
}

/// So many points in any order, then an ending that requires them all.
StoryPlan freePlan(int points)
{
    StoryPlan plan;
    StoryPlan::Point ending{.name = "end", .isEnding = true};
    for (int point = 0; point < points; ++point) {
        plan.points += StoryPlan::Point{QString("p%1").arg(point)};
        ending.needs += point;
    }
    plan.points += ending;
    return plan;
}

/// Each point's name is one letter.
StoryPlan randomPlan(Random& random)
{
    const int count = 2 + random.below(5);
    StoryPlan plan;
    for (int index = 0; index < count; ++index) {
        StoryPlan::Point point{
            QChar('a' + index), {}, random.chance(0.12), index == 0 || random.chance(0.15)};
        for (int other = 0; other < count; ++other) {
            for (QList<int>* list : {&point.precedes, &point.needs, &point.excludes}) {
                if (random.chance(other == index ? 0 : 0.09)) {
                    *list += other;
                }
            }
        }
        plan.points += point;
    }
    return plan;
}

bool keepsConstraints(const StoryPlan& plan, const QList<int>& story)
{
    const bool hasStarts = std::ranges::any_of(plan.points, &StoryPlan::Point::isStart);
    for (qsizetype at = 0; at < story.size(); ++at) {
        const StoryPlan::Point& point = plan.points[story[at]];
        const auto isEarlier = [&](int other) { return story.first(at).contains(other); };
        if (point.isEnding != (at + 1 == story.size()) || point.isStart != (hasStarts && at == 0) ||
            !std::ranges::all_of(point.needs, isEarlier) || std::ranges::any_of(point.precedes, isEarlier) ||
            std::ranges::any_of(point.excludes, [&](int other) { return story.contains(other); })) {
            return false;
        }
    }
    return true;
}

/// Tries every beginning of every permutation.
QSet<QString> storiesByBruteForce(const StoryPlan& plan)
{
    QList<int> order(plan.points.size());
    std::iota(order.begin(), order.end(), 0);
    QSet<QString> stories;
    do {
        QString letters;
        for (const int point : std::as_const(order)) {
            letters += plan.points[point].name;
            if (keepsConstraints(plan, order.first(letters.size()))) {
                stories += letters;
            }
        }
    } while (std::ranges::next_permutation(order).found);
    return stories;
}

/// The smallest graph has a node for each point with each different set of ways to go on from it.
qsizetype fewestPassages(const QSet<QString>& stories)
{
    QHash<QString, QSet<QString>> futures;
    for (const QString& story : stories) {
        for (qsizetype at = 0; at < story.size(); ++at) {
            futures[story.first(at + 1)] += story.sliced(at);
        }
    }
    return QSet<QSet<QString>>(futures.begin(), futures.end()).size();
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBookHoldsJustThePermutationsThatKeepTheConstraints()
    {
        QVERIFY(holds([](Seed seed) {
            Random random(seed);
            for (int round = 0; round < 4; ++round) {
                const StoryPlan plan = randomPlan(random);
                const QSet<QString> wanted = storiesByBruteForce(plan);
                Progress progress;
                const auto built = buildPlan(plan, progress);
                RC_ASSERT(errorCode(built) == QString(wanted.isEmpty() ? "no-story" : ""));
                if (!built) {
                    continue;
                }
                const Book& book = built->book;
                QStringList stories;
                for (const QList<PassageId>& path : allStories(book)) {
                    QString& letters = stories.emplace_back();
                    std::ranges::for_each(path, [&](PassageId id) { letters += book.nameOf(id).front(); });
                }
                RC_ASSERT(QSet<QString>(stories.begin(), stories.end()) == wanted);
                RC_ASSERT(stories.size() == wanted.size());
                RC_ASSERT(book.passages.size() == fewestPassages(wanted));
                RC_ASSERT(checkBook(book).isEmpty());
                RC_ASSERT(keptPlan(book) == plan);

                const PlanEstimate estimate = estimateOf(plan);
                RC_ASSERT(estimate.stories.toLongLong() == wanted.size());
                RC_ASSERT(estimate.passages == book.passages.size());
                RC_ASSERT(estimate.links == linksOf(book).size());
                for (const StoryPlan::Point& point : plan.points) {
                    RC_ASSERT(problemsOf(plan).contains(point.name + ":never-happens") ==
                              !stories.join("").contains(point.name));
                }
            }
        }));
    }

    void contradictionsAreNamed_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("reason");
        QTest::newRow("circle") << QByteArray("a,,,,b,\nb,,,,a,\n") << "before another: “a”, “b”";
        QTest::newRow("order") << QByteArray("a,,,b,b,\nb,,,,,\n") << "before another: “a”, “b”";
        QTest::newRow("itself") << QByteArray("a,,,,a,\n") << "before another: “a”";
        QTest::newRow("exclusion") << QByteArray("a,,,,b;c,\nb,,,,,c\nc,,,,,\n") << "each other: “b”, “c”";
        QTest::newRow("ending") << QByteArray("a,,,,end,\n") << "nothing happens: “end”";
        QTest::newRow("starts") << QByteArray("a,,,,b;c,\nb,yes,,,,\nc,yes,,,,\n") << "one start: “b”, “c”";
        QTest::newRow("start") << QByteArray("a,yes,,,b,\nb,,,,,\nc,yes,,,,\n") << "come after: “b”";
        QTest::newRow("dead end") << QByteArray("a,,,,,end\n") << "to an ending";
    }

    void contradictionsAreNamed()
    {
        QFETCH(QByteArray, rows);
        QFETCH(QString, reason);
        const PlanProblem problem = estimateOf(planOf(rows + "end,,yes,,,\n")).problems.value(0);
        QCOMPARE(problem.point, 0);
        PLOTLOOM_VERIFY_CONTAINS(problem.diagnostic.message, reason);
    }

    void mistakesStopTheBuild()
    {
        QCOMPARE(problemsOf(planOf("a,,,,,\n")), QStringList{":no-ending"});
        QCOMPARE(problemsOf(planOf("a->b,,yes,,,\n")), QStringList{"a->b:bad-name"});
        QCOMPARE(problemsOf({{{"a", "See [[b]]."}, {.name = "a", .isEnding = true}}}),
                 QStringList({"a:link-in-plan", "a:name-taken"}));
        QCOMPARE(problemsOf(freePlan(StoryPlan::mostPoints)), QStringList{":too-many-points"});
        QCOMPARE(problemsOf(planOf("a,,,b,,\nb,,,a,,\nend,,yes,,,\n")), QStringList{":circular-order"});
    }

    void sizesAreExactUntilTheyAreTooLarge()
    {
        const PlanEstimate twelve = estimateOf(freePlan(12));
        QCOMPARE(twelve.stories, "479001600");
        QCOMPARE(twelve.passages, 12 * 2048 + 1);

        StoryPlan plan = freePlan(14);
        QVERIFY(estimateOf(plan).isTooLarge);
        QCOMPARE(estimateOf(plan).stories, "87000000000"); // 14! is 87,178,291,200.
        Progress progress;
        QCOMPARE(errorCode(buildPlan(plan, progress)), "plan-too-large");
        for (int point = 1; point < 14; ++point) {
            plan.points[point].needs = {point - 1};
        }
        QCOMPARE(estimateOf(plan).passages, 15);
    }

    void copiesOfAPointGetNamesOfTheirOwnAndKeepItsText()
    {
        StoryPlan plan = freePlan(3);
        plan.points[0].text = "A bell rings.";
        plan.points[1].name = "p0 (2)";
        Progress progress;
        const Book book = must(buildPlan(plan, progress)).book;
        QCOMPARE(book.idsByName().size(), 13);
        const Passage& copy = passageNamed(book, "p0 (5)");
        QCOMPARE(proseOf(copy).trimmed(), "A bell rings.");
        QCOMPARE(choicesFromLinks(copy.text).size(), copy.choices.size());
    }

    void cellsNamePointsAsPeopleWriteThem()
    {
        const StoryPlan plan =
            planOf("\"Run, hide\",,,,-,\nb,,,,,\nc,,yes,\"b, c\",\"Run, hide; b;\",\"Run, hide\"\n");
        QCOMPARE(plan.points[2].precedes, QList({1, 2}));
        QCOMPARE(plan.points[2].needs, QList({0, 1}));
        QCOMPARE(plan.points[2].excludes, QList({0}));
        PLOTLOOM_VERIFY_CONTAINS(readPlanTable({"plan.csv", header + "a,,yes,,bee,\n"}).error().toText(),
                                 "line 2: there is no plot point named “bee”");
        QCOMPARE(errorCode(readPlanTable({"plan.csv", header + "a,,yes,,,\na,,,,,\n"})), "bad-rows");
        QCOMPARE(errorCode(readPlanTable({"plan.csv", header + "a,,yes,,,\n```\n"})), "bad-rows");
    }

    void theCommandEstimatesThenBuildsAndCheckGivesTheFigures()
    {
        const Scratch scratch;
        const QString project = scratch.path("p.plotloom");
        const QString table = scratch.write("mill.csv", header + "a,yes,,,,\nb,,,,,\nc,,,,,\nend,,yes,,b,\n");
        const auto run = [](const QStringList& arguments, int status = 0) {
            std::istringstream in;
            std::ostringstream out;
            std::ostringstream err;
            return cli::runCommandLine(arguments, registry(), in, out, err) == status
                       ? QJsonDocument::fromJson(QByteArray::fromStdString(out.str())).array().at(0)
                       : QJsonValue("wrong status");
        };
        QCOMPARE(run({"plan", project, table, "--estimate", "--json"})["stories"], "3");
        QVERIFY(!run({"plan", project, scratch.write("bad.csv", header + "a,,,,,\n")}, 1).isString());
        QVERIFY(!QFile::exists(project));

        QVERIFY(!run({"plan", project, table}).isString());
        const Book book = must(readProjectFile(project)).books.first();
        QCOMPARE(keptPlan(book).points.size(), 4);
        QVERIFY(book.passages.first().position);
        const QJsonValue check = run({"check", project, "--json", "--seed", "5"});
        QCOMPARE(check["book"], "mill");
        QCOMPARE(check["stories"], "3");
        QCOMPARE(check["longest"].toArray().size(), 4);
        QCOMPARE(check["alwaysSeen"], QJsonArray({"a", "end"}));
        QCOMPARE(check["endings"][0]["chance"], 1);
        QCOMPARE(check["coverage"]["a"], 1);
    }
};

PLOTLOOM_TEST(PlanTest)

} // namespace plotloom::test

#include "plan_test.moc"
