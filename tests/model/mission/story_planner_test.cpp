#include "model/mission/domain_text.h"
#include "model/mission/mission_check.h"
#include "model/mission/mission_json.h"
#include "model/mission/story_planning.h"
#include "model/project/missions/domains.h"
#include "tests/support/missions.h"
#include "tests/support/plan_validator.h"
#include "tests/support/test.h"

namespace plotloom::test {
namespace {

const MissionRequest levelRequest{{{.keys = {{0, 0.5}}, .isRelative = true}}};

QString storyDomainText(int challenges, const QString& story)
{
    return QString("name: d\nperformance: [0, 1]\ntasks: [a, b]\nchallenges: {c: {size: 1}}\n"
                   "mission: {challenges: %1, maxInterludes: 1}\n")
               .arg(challenges) +
           story;
}

QString whyImpossible(int challenges, const QString& story)
{
    const auto mission =
        plantedMission(must(parseDomain(storyDomainText(challenges, story), "d")), levelRequest);
    return mission ? QString() : mission.error().toText();
}

/// A few events over four facts, as bits.
struct TinyStory {
    struct Event {
        int needs = 0;
        int forbids = 0;
        int adds = 0;
        int removes = 0;
        bool leads = false;
    };

    explicit TinyStory(Random& random) : goal(1 + random.below(7)), challenges(1 + random.below(3))
    {
        const auto few = [&] { return random.below(16) & random.below(16) & random.below(16); };
        for (Event& event : events) {
            event = {few(), few(), few() | (1 << random.below(4)), few(), random.chance(0.6)};
        }
    }

    bool isPossible(int facts = 0, int used = 0, int done = 0, bool afterInterlude = false) const
    {
        bool found = done == challenges && (facts & goal) == goal;
        for (size_t i = 0; i < events.size() && !found; ++i) {
            const Event& event = events[i];
            found = (used & (1 << i)) == 0 && (facts & event.needs) == event.needs &&
                    (facts & event.forbids) == 0 && (event.leads ? done < challenges : !afterInterlude) &&
                    isPossible((facts & ~event.removes) | event.adds, used | (1 << i),
                               done + int(event.leads), !event.leads);
        }
        return found;
    }

    static QString listOf(int held, int denied)
    {
        QStringList facts;
        for (int fact = 0; fact < 4; ++fact) {
            facts += QStringList((held >> fact) & 1, QString("f%1").arg(fact));
            facts += QStringList((denied >> fact) & 1, QString("not f%1").arg(fact));
        }
        return '[' + facts.join(", ") + ']';
    }

    QString text() const
    {
        QString story = "goal: " + listOf(goal, 0) + "\nevents:\n";
        for (int number = 0; const Event& event : events) {
            story += QString("  e%1: {text: t, needs: %2, effects: %3%4}\n")
                         .arg(QString::number(number++), listOf(event.needs, event.forbids),
                              listOf(event.adds, event.removes), event.leads ? ", leadsTo: c" : "");
        }
        return storyDomainText(challenges, story);
    }

    std::array<Event, 6> events;
    int goal;
    int challenges;
};

const QString chainOfThree = "events:\n"
                             "  one: {text: t, leadsTo: c, effects: first}\n"
                             "  two: {text: t, leadsTo: c, needs: first, effects: second}\n"
                             "  three: {text: t, leadsTo: c, needs: second, effects: third}\n";

} // namespace

class StoryPlannerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void missionsOfEachDomainPassAnIndependentValidator()
    {
        QCOMPARE(builtInDomains(), QStringList({"harbour-pilot", "spell-battles"}));
        for (const QString& name : builtInDomains()) {
            const QString text = must(readDomainFile(name));
            const Domain domain = must(parseDomain(text, name));
            const QJsonObject plain = plainDomain(text);
            QSet<QString> stories;
            for (MissionRequest request = levelRequest; request.seed <= 20; ++request.seed) {
                const Mission mission = must(plantedMission(domain, request));
                QCOMPARE(validatePlan(plain, missionToJson(mission, domain)), QStringList());
                QString story;
                for (const MissionEvent& event : mission.events) {
                    QVERIFY2(event.challenge || !event.text.front().isLower(), qUtf8Printable(event.text));
                    story += event.challenge ? QString() : event.text;
                }
                stories += story;
            }
            QCOMPARE(stories.size(), 20);
        }
    }

    void theValidatorAndTheProductRejectTheSameEdits()
    {
        const QString text = must(readDomainFile(spellBattles));
        const Domain domain = must(parseDomain(text, {}));
        const QJsonObject plain = plainDomain(text);
        const Mission mission = must(plantedMission(domain, levelRequest));
        Random random(1);
        int rejected = 0;
        for (int trial = 0; trial < 100; ++trial) {
            Mission edited = mission;
            const int place = random.below(edited.events.size());
            if (trial % 2 == 0) {
                edited.events.removeAt(place);
            } else {
                edited.events[place] = random.pick(mission.events);
                edited.events[place].position = mission.events[place].position;
            }
            const bool isValid = validatePlan(plain, missionToJson(edited, domain)).isEmpty();
            QCOMPARE(problemsOf(domain, edited.events).isEmpty(), isValid);
            rejected += isValid ? 0 : 1;
        }
        QCOMPARE_GT(rejected, 50);
    }

    void aStoryIsFoundExactlyWhenBruteForceFindsOne()
    {
        Random random(1);
        int possible = 0;
        for (int trial = 0; trial < 400; ++trial) {
            const TinyStory tiny(random);
            const Domain domain = must(parseDomain(tiny.text(), {}));
            const StoryWorld world = must(groundStory(domain));
            Progress progress;
            QVERIFY2(findStory(world, fullBrief(world), 1, progress).has_value() == tiny.isPossible(),
                     qPrintable(tiny.text()));
            possible += tiny.isPossible() ? 1 : 0;
        }
        QVERIFY(possible > 40 && possible < 360);
    }

    void repairInsertsWhatAnEventNeeds()
    {
        const Domain domain = must(
            parseDomain(storyDomainText(3, chainOfThree + "  idle: {text: t, leadsTo: c, times: 9}"), {}));
        const StoryWorld world = must(groundStory(domain));
        StoryPlanner planner(world, fullBrief(world));
        Random random(1);
        QVERIFY(planner.repair({2, 3, 3}, StoryPlanner::Effort::Quick, random) == Storyline({0, 1, 2}));
        QVERIFY(planner.repair({3, 0, 3}, StoryPlanner::Effort::Quick, random) == Storyline({3, 0, 3}));
    }

    void theRequirementThatCannotBeMetIsNamed()
    {
        QCOMPARE(whyImpossible(3, chainOfThree + "goal: third"), QString());
        const QString tooShort = whyImpossible(2, chainOfThree + "goal: [first, third]");
        PLOTLOOM_VERIFY_CONTAINS(tooShort, "the goal “third”");
        PLOTLOOM_VERIFY_CONTAINS(tooShort, "A mission of 3 challenge");
        PLOTLOOM_VERIFY_CONTAINS(whyImpossible(5, chainOfThree), "cannot motivate 5");
        const QString noKey =
            whyImpossible(3, chainOfThree + "  open: {text: t, needs: key}\nrequired: open");
        PLOTLOOM_VERIFY_CONTAINS(noKey, "the required event “open”. “open” needs “key”. No event");
        const QString fork = "  left: {text: t, needs: not gone, effects: gone}\n"
                             "  right: {text: t, needs: not gone, effects: gone}\n"
                             "goal: third\nrequired: [left, right]";
        PLOTLOOM_VERIFY_CONTAINS(whyImpossible(3, chainOfThree + fork),
                                 "“right” together with the required event “left”");
    }

    void aLockThatCannotHoldIsNamed()
    {
        MissionRequest request = levelRequest;
        request.events = {{.type = "three", .isLocked = true}};
        const auto mission = plantedMission(must(parseDomain(storyDomainText(3, chainOfThree), {})), request);
        QCOMPARE(errorCode(mission), "no-mission");
        PLOTLOOM_VERIFY_CONTAINS(mission.error().message, "locked event “three”");
    }

    void theGrammarAndTheMeasuresAreCountedAndSteer()
    {
        const QString story = "characters: [ann, bob, cy]\nevents:\n"
                              "  quest: {text: t, leadsTo: c, roles: {who: character}, times: 9}\n"
                              "  clue: {text: t, leadsTo: c, roles: {who: character}, times: 9}\n"
                              "  end: {text: t, leadsTo: c, tags: last, times: 9}\n"
                              "grammar:\n  arc: {wanted: quest ... clue ... last}\n"
                              "  loyal: {wanted: quest ... clue, same: character}\n"
                              "  hasty: {unwanted: quest clue|end, weight: 2}\n";
        const Domain domain = must(parseDomain(storyDomainText(4, story), {}));
        MissionRequest request = levelRequest;
        request.events = {
            {"quest", {{"who", "ann"}}}, {"clue", {{"who", "bob"}}}, {"quest", {{"who", "ann"}}}, {"end"}};
        const Mission scored = must(scoreMission(domain, plantedForecasters(domain), request));
        QVERIFY(scored.patterns ==
                QList<PatternMatch>({{"arc", true, 1}, {"loyal", true, 0}, {"hasty", false, 2}}));
        QCOMPARE(scored.fitness.values[FitnessPart::Grammar], 5.0 / 4);
        QCOMPARE(scored.fitness.values[FitnessPart::Reuse], 0.5);
        QCOMPARE(scored.fitness.values[FitnessPart::Variety], 0.25);

        Domain wanting = domain;
        wanting.grammar.removeLast();
        for (request = levelRequest; request.seed <= 5; ++request.seed) {
            QCOMPARE(must(plantedMission(wanting, request)).fitness.values[FitnessPart::Grammar], 0.0);
        }
    }
};

PLOTLOOM_TEST(StoryPlannerTest)

} // namespace plotloom::test

#include "story_planner_test.moc"
