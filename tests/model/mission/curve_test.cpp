#include "model/mission/curve_shapes.h"
#include "model/project/missions/curves.h"
#include "tests/support/fixtures.h"

#include <cmath>
#include <numbers>

namespace plotloom::test {
namespace {

Curve randomCurve(Random& random)
{
    Curve curve{.name = "random"};
    for (int count = 1 + random.below(8); count > 0; --count) {
        const qsizetype index = insertKey(curve.keys, {random.below(101) / 100.0, random.below(9) / 4.0});
        curve.keys[index].segment = Curve::Segment(random.below(3));
    }
    return curve;
}

QList<Curve> curvesIn(const QByteArray& csv)
{
    return must(readCurves({"shape.csv", csv})).curves;
}

QString refusalOf(const QByteArray& csv)
{
    const auto read = readCurves({"shape.csv", csv});
    return read ? QString() : read.error().toText();
}

} // namespace

class CurveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void segmentsHaveTheirClosedForms()
    {
        using enum Curve::Segment;
        const auto between = [](Curve::Segment segment, double position) {
            return Curve{.keys = {{0.2, 1, segment}, {0.6, 2}}}.at(position);
        };
        QCOMPARE(between(Straight, 0.3), 1.25);
        QCOMPARE(between(Step, 0.599), 1.0);
        QCOMPARE(between(Step, 0.6), 2.0);
        QCOMPARE(between(Smooth, 0.3), 1 + 3.0 / 16 - 2.0 / 64);
        QCOMPARE(between(Smooth, 0), 1.0);
        QCOMPARE(between(Smooth, 1), 2.0);
    }

    void noSegmentLeavesItsKeysOrTurnsBack()
    {
        for (Seed seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const Curve curve = randomCurve(random);
            for (qsizetype i = 0; i + 1 < curve.keys.size(); ++i) {
                const Curve::Key from = curve.keys[i];
                const Curve::Key to = curve.keys[i + 1];
                double left = std::abs(to.performance - from.performance);
                QCOMPARE(curve.at(from.position), from.performance);
                for (int step = 1; step <= 50; ++step) {
                    const double value = curve.at(std::lerp(from.position, to.position, step / 50.0));
                    QVERIFY(std::abs(to.performance - value) <= left + 1e-12);
                    QVERIFY((value - from.performance) * (to.performance - value) >= -1e-12);
                    left = std::abs(to.performance - value);
                }
            }
        }
    }

    void smoothSegmentsMeetWithoutAKink()
    {
        using enum Curve::Segment;
        const Curve curve{.keys = {{0, 0, Smooth}, {0.3, 1, Smooth}, {1, 1.5}}};
        const double before = (curve.at(0.3) - curve.at(0.3 - 1e-6)) / 1e-6;
        QVERIFY(before > 0.5);
        PLOTLOOM_COMPARE_NEAR((curve.at(0.3 + 1e-6) - curve.at(0.3)) / 1e-6, before, 1e-3);
    }

    void aShakyStrokeBecomesFewKeys()
    {
        const auto wave = [](double x) { return 1.5 + 0.3 * std::cos(4 * std::numbers::pi * x); };
        Random random(1);
        QList<QPointF> stroke;
        for (int step = 400; step >= 0; --step) {
            stroke += QPointF(step / 400.0, wave(step / 400.0) + random.uniform(-0.008, 0.008));
        }
        const Curve curve{.keys = redrawn({{0.5, 0}}, stroke, 0.03)};
        QVERIFY2(curve.keys.size() <= 9, qPrintable(QString::number(curve.keys.size())));
        for (int step = 0; step <= 100; ++step) {
            PLOTLOOM_COMPARE_NEAR(curve.at(step / 100.0), wave(step / 100.0), 0.05);
        }
    }

    void aStrokeIsReadAlikeInBothDirections()
    {
        QList<QPointF> stroke;
        for (int step = 0; step <= 400; ++step) {
            stroke += QPointF(step / 400.0, std::abs(step - 200) / 100.0);
        }
        const CurveKeys vee{{0, 2}, {0.5, 0}, {1, 2}};
        QVERIFY(redrawn({}, stroke, 0.001) == vee);
        std::ranges::reverse(stroke);
        QVERIFY(redrawn({}, stroke, 0.001) == vee);
    }

    void aStrokeReplacesOnlyWhatItPassesOver()
    {
        const CurveKeys keys{{0, 1}, {0.5, 1}, {1, 1}};
        QVERIFY(redrawn(keys, {{0.3, 2}, {0.7, 0}}, 0.01) == (CurveKeys{{0, 1}, {0.3, 2}, {0.7, 0}, {1, 1}}));
        QVERIFY(redrawn(keys, {{0.3, 2}}, 0.01) == keys);
    }

    void aRelativeCurveFollowsTheBand()
    {
        const ReachBand band{{.keys = {{0, 1}, {1, 1.5}}}, {.keys = {{0, 2}}}};
        const Curve half{.keys = {{0, 0.5}, {1, 0.5}}, .isRelative = true};
        const Curve absolute = converted(half, band, {0, 2});
        QVERIFY(absolute == (Curve{.keys = {{0, 1.5}, {1, 1.75}}}));
        QVERIFY(converted(absolute, band, {0, 2}) == half);
    }

    void bothLayoutsReadBackAsWritten()
    {
        for (Seed seed = 0; seed < 40; ++seed) {
            Random random(seed);
            QList<Curve> curves{randomCurve(random), randomCurve(random)};
            curves.last() = {{}, "=odd, \"name\"", curves.last().keys, true, "speed"};
            QVERIFY(curvesIn(curvesToCsv(curves, CurveLayout::Keys).toUtf8()) == curves);
            const QList<Curve> sampled = curvesIn(curvesToCsv(curves, CurveLayout::Unreal).toUtf8());
            QCOMPARE(namesOf(sampled), namesOf(curves));
            for (int step = 0; step <= 100; ++step) {
                PLOTLOOM_COMPARE_NEAR(sampled.first().at(step / 100.0), curves.first().at(step / 100.0),
                                      1e-5);
            }
        }
    }

    void unrealTablesAreRead()
    {
        const CurveKeys falling{{0, 1.8}, {0.5, 1.5}, {1, 1.25}};
        QVERIFY(curvesIn("---,0.000000,0.500000,1.000000\nEasy,1.800000,1.500000,1.250000\n").first().keys ==
                falling);
        QVERIFY(curvesIn("Our curves;;;\r\n\r\n;0;0,5;1\r\nEasy;1,8;1,5;1,25\r\n").first().keys == falling);
        const CurvesRead levels = must(readCurves({"l.csv", "Name,1,2,3\nEasy,1.8,1.5,1.25\nHard,1,1\n"}));
        QCOMPARE(namesOf(levels.curves), (QStringList{"Easy", "Hard"}));
        QVERIFY(levels.curves.first().keys == falling);
        QCOMPARE(levels.warnings.first().code, "stretched-times");
        QCOMPARE(levels.warnings.last().place, "l.csv:3");
    }

    void faultsAreNamed()
    {
        PLOTLOOM_VERIFY_CONTAINS(refusalOf("position,performance\n50,1\n"), "line 2");
        PLOTLOOM_VERIFY_CONTAINS(refusalOf("position,performance,segment\n0,1,wiggly\n"), "wiggly");
        PLOTLOOM_VERIFY_CONTAINS(refusalOf("Name,0,1\nEasy,1,high\n"), "shape.csv:2");
        PLOTLOOM_VERIFY_CONTAINS(refusalOf("Name,0,1\nEasy,1,2,3\n"), "more values");
        PLOTLOOM_VERIFY_CONTAINS(refusalOf("Name,0,0\nEasy,1,2\n"), "more than once");
        PLOTLOOM_VERIFY_CONTAINS(refusalOf("0,1,1\n1,2,2\n"), "header row");
        PLOTLOOM_VERIFY_CONTAINS(refusalOf("position,performance\n" + QByteArray("0,1\n").repeated(1001)),
                                 "limit");
    }

    void aReadyMadeShapeIsFoundUnlessTheProjectHasItsName()
    {
        Project project;
        const Curve waves = must(findCurve(project, "waves"));
        QVERIFY(waves.isRelative && waves.keys.size() == 5);
        PLOTLOOM_VERIFY_CONTAINS(findCurve(project, "wave").error().remedy, "dramatic-arc, waves");
        addCurve(project, {.name = "waves", .keys = {{0, 1}}}).edit.applyTo(project);
        QCOMPARE(must(findCurve(project, "waves")).keys.size(), 1);
    }

    void eachCurveOfAFileIsImportedUnderANameOfItsOwn()
    {
        const Scratch scratch;
        const QString path = scratch.write("two.csv", "Name,0,1\nEasy,1,2\nEasy,2,1\n");
        Project project;
        must(importCurve(project, path)).edit.applyTo(project);
        QCOMPARE(namesOf(project.curves), (QStringList{"Easy", "Easy (2)"}));
        QCOMPARE(errorCode(findCurve(project, path)), "several-curves");
        QCOMPARE(errorCode(renameCurve(project, project.curves.last(), "Easy")), "name-taken");
    }
};

PLOTLOOM_TEST(CurveTest)

} // namespace plotloom::test

#include "curve_test.moc"
