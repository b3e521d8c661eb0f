#include "model/battle/rules.h"
#include "model/project/data/data_import.h"
#include "model/project/missions/mission_design.h"
#include "model/project/stories/storytelling.h"
#include "model/story/checks.h"
#include "model/story/style_labels.h"
#include "model/study/simulated_players.h"
#include "model/study/simulated_readers.h"
#include "tests/support/fixtures.h"
#include "tests/support/missions.h"

namespace plotloom::test {
namespace {

/// A learner whom the model has never seen, who has played the tutorial.
Learner addNewLearner(Project& project, const BattleRules& rules, Random& random)
{
    const Domain domain = must(domainOf(project));
    Learner learner(rules, LearnerKind::Gradual, random);
    PlayLog log;
    for (const Challenge& challenge : tutorialMission(domain)) {
        for (const Learner::Cast& cast : learner.fight(challenge, random)) {
            log.rows += Play{.player = log.players.add("new", true),
                             .task = log.tasks.add(domain.tasks[cast.enemy].id),
                             .level = challenge.level,
                             .time = cast.time,
                             .performance = double(cast.score)};
        }
    }
    project.playBatches += PlayBatch{newId<BatchId>(), {}, log};
    return learner;
}

/// The mean score in each battle over many replays from the learner's present state.
QList<double> replay(const Mission& mission, const Learner& start, Random& random)
{
    constexpr int replays = 100;
    QList<double> means(10);
    for (int i = 0; i < replays; ++i) {
        Learner learner = start;
        auto mean = means.begin();
        for (const MissionEvent& event : mission.events) {
            if (event.challenge) {
                const auto casts = learner.fight(*event.challenge, random);
                for (const Learner::Cast& cast : casts) {
                    *mean += cast.score / double(casts.size() * replays);
                }
                ++mean;
            }
        }
    }
    return means;
}

} // namespace

class ExampleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itHasFourLabelledBooksOfSixStepStories()
    {
        const Project& project = exampleProject();
        QCOMPARE(project.books.size(), 4);
        qsizetype count = 0;
        for (const Book& book : project.books) {
            QCOMPARE(checkBook(book).size(), 0);
            QVERIFY2(linksOf(book).size() >= book.passages.size(), "Branches should rejoin");
            for (const QList<PassageId>& story : allStories(book)) {
                QCOMPARE(story.size(), 6);
                ++count;
            }
            for (const Passage& passage : book.passages) {
                QCOMPARE(passage.styles.size(), 5);
            }
        }
        PLOTLOOM_COMPARE_NEAR(count, 150, 10);
    }

    void allItsPlayersAreMarkedAsSimulated()
    {
        for (const PluginKind kind : {PluginKind::Stories, PluginKind::Skills}) {
            const Roster players = exampleProject().players(kind);
            QVERIFY(players.names.size() >= 100);
            QCOMPARE(players.simulated.size(), players.names.size());
        }
        QCOMPARE(errorCode(recordRatings(exampleProject(), "fighter-1", {})), "simulated-player");
    }

    void readersOfOppositeTastesGetDifferentStories()
    {
        // Each is new to the model, and rates five random stories first.
        Project project = exampleProject();
        Random random(11);
        for (const QString& style : playStyles()) {
            QList<PrefixRating> ratings;
            for (int story = 0; story < 5; ++story) {
                const Book& book = random.pick(exampleProject().books);
                const auto stories = allStories(book);
                ratings += SimulatedReader{{{style, 1}}}.rateEachPrefix(book, random.pick(stories), random);
            }
            must(recordRatings(project, style, ratings)).edit.applyTo(project);
        }
        const Storyteller teller = must(Storyteller::open(project, registry(), {}));
        for (const QString& reader : playStyles()) {
            const Story story = teller.bestStories(reader, 1).first();
            for (const QString& judge : playStyles()) {
                const double liking =
                    SimulatedReader{{{judge, 1}}}.trueRating(teller.book(story.book), story.path);
                QVERIFY2(judge == reader ? liking > 4.5 : liking < 3,
                         qPrintable(reader + "'s story, by " + judge));
            }
        }
    }

    void forecastsOfNewLearnersAreNotBiased()
    {
        const BattleRules rules = must(BattleRules::fromDomain(must(domainOf(exampleProject()))));
        constexpr int learners = 12;
        double bias = 0;
        for (int index = 0; index < learners; ++index) {
            Project project = exampleProject();
            Random random(6, quint32(index));
            const Learner learner = addNewLearner(project, rules, random);
            Progress progress;
            const Mission mission =
                must(must(MissionDesigner::open(project, registry(), {}))
                         .design("new", {.keys = {{0, 1.5}}}, Spacing::Even, 1, progress));
            const QList<double> played = replay(mission, learner, random);
            for (int battle = 0; battle < 10; ++battle) {
                bias +=
                    (played[battle] - challengesOf(mission)[battle].outlook().predicted) / (10 * learners);
            }
        }
        PLOTLOOM_COMPARE_NEAR(bias, 0.0, 0.05);
    }

    void oppositeCurvesGiveMissionsThatPlayOppositeWays()
    {
        Project project = exampleProject();
        const BattleRules rules = must(BattleRules::fromDomain(must(domainOf(project))));
        Random random(5);
        const Learner learner = addNewLearner(project, rules, random);
        const MissionDesigner designer = must(MissionDesigner::open(project, registry(), {}));
        const auto riseWhenPlayed = [&](double from, double to) {
            Progress progress;
            const QList<double> played = replay(
                must(designer.design("new", {.keys = {{0, from}, {1, to}}}, Spacing::Even, 1, progress)),
                learner, random);
            return (played[8] + played[9] - played[0] - played[1]) / 2;
        };
        QVERIFY(riseWhenPlayed(1.2, 1.7) > 0.25);
        QVERIFY(riseWhenPlayed(1.7, 1.2) < -0.25);
    }
};

PLOTLOOM_TEST(ExampleTest)

} // namespace plotloom::test

#include "example_test.moc"
