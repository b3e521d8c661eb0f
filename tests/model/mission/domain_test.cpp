#include "model/mission/domain_text.h"
#include "model/mission/mission_json.h"
#include "model/mission/narration.h"
#include "model/project/data/plays_import.h"
#include "model/project/missions/mission_design.h"
#include "model/project/models/training.h"
#include "tests/support/fixtures.h"
#include "tests/support/plan_validator.h"
#include "tests/support/property.h"

namespace plotloom::test {
namespace {

const QString smallestDomain = "name: d\nperformance: [0, 1]\ntasks: [a, b]\nchallenges: [c]\n";

QStringList placesOfFaults(const DomainReading& reading)
{
    QStringList places;
    for (const DomainFault& fault : reading.faults) {
        places += QString("%1:%2").arg(fault.line).arg(fault.column);
    }
    return places;
}

Project projectStartedFrom(const QString& logPath)
{
    Project project;
    Progress progress;
    must(importPlays(project, logPath, progress)).edit.applyTo(project);
    must(startDomain(project)).edit.applyTo(project);
    return project;
}

} // namespace

class DomainTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void builtInDomainsAreFaultlessAndAreWrittenBackEqual()
    {
        for (const QString& name : builtInDomains()) {
            const DomainReading reading = checkDomain(must(readDomainFile(name)));
            QCOMPARE(placesOfFaults(reading), QStringList());
            QVERIFY(must(parseDomain(writeDomain(*reading.domain), name)) == *reading.domain);
        }
    }

    void anyTaskIdIsWrittenBackAsItWas()
    {
        Domain domain = must(parseDomain(smallestDomain, {}));
        domain.tasks.clear();
        const QStringList ids{"007", "a: b", "[x, y]", "#1",         "*",  "null",
                              "~",   "it's", " é ",    "two\nlines", "- a"};
        for (const QString& id : ids + QStringList(QString("word ").repeated(40))) {
            domain.tasks += TaskType{id, id, id};
        }
        QVERIFY(must(parseDomain(writeDomain(domain), {})) == domain);
    }

    void everyFaultIsListedWithItsPlace()
    {
        const DomainReading reading = readDomain(smallestDomain + "mision: {challenges: 3}\n"
                                                                  "characters: {ann: {is: guide}}\n"
                                                                  "events:\n"
                                                                  "  meet:\n"
                                                                  "    roles: {who: gide}\n"
                                                                  "    effects: [met whom, met]\n"
                                                                  "    leadsTo: c\n"
                                                                  "    duration: long\n"
                                                                  "    text: Hello {wh}\n"
                                                                  "required: [feast]\n");
        QVERIFY(!reading.domain);
        QCOMPARE(placesOfFaults(reading),
                 QStringList({"5:1", "9:18", "10:15", "10:25", "12:15", "13:11", "14:12"}));
        PLOTLOOM_VERIFY_CONTAINS(reading.faults[0].message, "Did you mean “mission”?");
    }

    void faultsOfSyntaxNameTheirCause()
    {
        const auto faultOf = [](const QString& lines) {
            return readDomain(smallestDomain + lines).faults.first();
        };
        PLOTLOOM_VERIFY_CONTAINS(faultOf("mission:\n\trest: 1").message, "tabs");
        PLOTLOOM_VERIFY_CONTAINS(faultOf("events:\n  e:\n    text: {who} arrives").message,
                                 "quotation marks round");
        QCOMPARE(faultOf("goal: [a, b\n\n\nlevels: [c]").line, 5);
        PLOTLOOM_VERIFY_CONTAINS(faultOf("measure:\u00a0wins\ngoal: x").message, "no-break");
        PLOTLOOM_VERIFY_CONTAINS(faultOf("name: again").message, "twice");
        PLOTLOOM_VERIFY_CONTAINS(faultOf("game: " + QString("[").repeated(5000)).message, "nested");
        QVERIFY(!readDomain("just words").domain && !readDomain({}).domain);
    }

    void anImpossibleGoalIsMarkedWhereItStands()
    {
        const QString text = smallestDomain + "events: {e: {text: t, leadsTo: c, times: 10, effects: x}}\n"
                                              "goal:\n  - x\n  - not x\n";
        QVERIFY(readDomain(text).domain);
        QCOMPARE(placesOfFaults(checkDomain(text)), QStringList("8:5"));
    }

    void tooManyCastsAreRefused()
    {
        QStringList crowd;
        for (int i = 0; i < 100; ++i) {
            crowd += QString("p%1").arg(i);
        }
        const DomainReading reading =
            checkDomain(smallestDomain + "items: [" + crowd.join(", ") +
                        "]\nevents: {e: {text: t, leadsTo: c, roles: {a: item, b: item, c: item, d: item}}}");
        PLOTLOOM_VERIFY_CONTAINS(reading.faults.first().message, "fewer roles");
    }

    void damagedTextGivesADomainOrAnErrorWithinIt()
    {
        const QStringList lines = must(readDomainFile("harbour-pilot")).split('\n');
        QVERIFY(holds([&](Seed seed) {
            Random random(seed);
            QStringList damaged = lines;
            const int line = random.below(lines.size());
            damaged[line] = random.chance(0.5) ? random.pick(lines) : lines[line].left(random.below(30));
            const DomainReading reading = checkDomain(damaged.join('\n'));
            RC_ASSERT(reading.domain.has_value() ==
                      (std::ranges::count(reading.faults, Severity::Error, &DomainFault::severity) == 0));
            RC_ASSERT(reading.faults.value(reading.faults.size() - 1).line <= lines.size());
        }));
    }

    void aDomainStartsFromALog()
    {
        const Scratch scratch;
        const Domain domain = must(domainOf(projectStartedFrom(
            scratch.write("log.csv", "player,task,time,performance,level,measure\np,10,1,2,1,stars\n"
                                     "p,9,2,5,3,stars\np,9,2,40,3,seconds\np,10,3,8,3,seconds\n"))));
        QCOMPARE(domain.measure, "stars");
        QVERIFY(domain.performance == Scale({2, 5}) && domain.otherMeasures["seconds"] == Scale({8, 40}));
        QVERIFY(domain.tasks == QList<TaskType>({{"9", "9", "9"}, {"10", "10", "10"}}));
        QCOMPARE(domain.levelsOf(domain.shapes.first()), QList<int>({1, 3}));
        QCOMPARE(errorCode(startDomain({})), "no-data");
    }

    void aLogOfLongNamesGivesADomainThatCanBeRead()
    {
        const Scratch scratch;
        const Project project = projectStartedFrom(scratch.write(
            "driving.csv", "player,task,time,performance\np,Parallel park on a steep hill,1,3\n"
                           "p,\"Roundabout, third exit\",2,98\np,Merge onto the motorway,3,50\n"));
        const Domain domain = must(domainOf(project));
        QCOMPARE(domain.name, "driving");
        PLOTLOOM_VERIFY_CONTAINS(must(domainText(project)), "performance: [0, 100]");
        PLOTLOOM_VERIFY_CONTAINS(must(domainText(project)), "- Parallel park on a steep hill\n");
        QCOMPARE(describe(Challenge{{0, 1}}, domain), "Roundabout, third exit; Merge onto the motorway");
    }

    void onlyEndsNearARoundNumberAreRounded()
    {
        const Scratch scratch;
        const auto scaleFor = [&](const QByteArray& low, const QByteArray& high) {
            const QByteArray log = "player,task,time,performance\np,a,1," + low + "\np,a,2," + high + '\n';
            return must(domainOf(projectStartedFrom(scratch.write("log.csv", log)))).performance;
        };
        QVERIFY(scaleFor("0.04", "0.97") == Scale({0, 1}));
        QVERIFY(scaleFor("0.3", "0.7") == Scale({0.3, 0.7}));
        QVERIFY(scaleFor("1", "10") == Scale({1, 10}));
        QVERIFY(scaleFor("-48", "130") == Scale({-48, 130}));
        QVERIFY(scaleFor("-96", "-2") == Scale({-100, 0}));
    }
};

PLOTLOOM_TEST(DomainTextTest)

class RealLogDomainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void missionsFollowACurveWithHardlyARepeat()
    {
        if (referenceFolder().isEmpty()) {
            QSKIP("PLOTLOOM_REFERENCE_DIR is not set.");
        }
        for (const QString name : {"spanish", "sokoban"}) {
            Project project = projectStartedFrom(referenceFolder() + "/data/" + name + "/train.csv");
            Progress progress;
            must(trainModel(project, registry(), {.kind = PluginKind::Skills}, progress))
                .edit.applyTo(project);
            const MissionDesigner designer = must(MissionDesigner::open(project, registry(), {}));
            const Curve falling{.keys = {{0, 0.9}, {1, 0.2}}, .isRelative = true};
            const Mission mission = must(designer.design("8", falling, Spacing::Authored, 1, progress));
            QCOMPARE(validatePlan(plainDomain(must(domainText(project))),
                                  missionToJson(mission, designer.domain())),
                     QStringList());
            QCOMPARE_LT(mission.gap(), 0.08);
            QCOMPARE_LT(mission.fitness.values[FitnessPart::Repetition], 0.15);
        }
    }
};

PLOTLOOM_TEST(RealLogDomainTest)

} // namespace plotloom::test

#include "domain_test.moc"
