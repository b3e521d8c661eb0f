#include "model/project/experiments/catalogue.h"
#include "model/project/experiments/cell_charts.h"
#include "model/project/experiments/planning_parts.h"
#include "model/project/missions/curves.h"
#include "model/project/missions/domains.h"
#include "model/study/skill_study.h"

#include <cmath>
#include <map>

namespace plotloom {
namespace {

const QString curveKey = "curve";
/// Each has sixty missions generated, which is where the time goes.
constexpr int usualTestLearners = 20;

LearnerProtocol learnerProtocolOf(const Recipe& recipe)
{
    const QJsonObject& options = recipe.options;
    const bool isGradual = options["learners"].toString() == learnerName(LearnerKind::Gradual);
    return {.learners = isGradual ? LearnerKind::Gradual : LearnerKind::AllOrNone,
            .hasLevels = options["levels"].toString() == "yes",
            .trainingPlayers = options["training-learners"].toInt(),
            .testPlayers = options["test-learners"].toInt(),
            .missions = options["missions"].toInt(),
            .replays = options["replays"].toInt(),
            .seed = recipe.seed};
}

Result<QList<Curve>> comparedCurves(const Recipe& recipe, const Project& project)
{
    const QString name = recipe.options[curveKey].toString();
    if (name.isEmpty()) {
        return referenceCurves();
    }
    return findCurve(project, name).map([](const Curve& curve) { return QList<Curve>{curve}; });
}

QString gapKey(const Curve& curve)
{
    return "gap_" + curve.name;
}

Result<void> planMissionComparison(Run& run, const Project& project, const Registry& registry)
{
    if (const auto rules = domainOf(project).and_then(BattleRules::fromDomain); !rules) {
        return failure(rules);
    }
    const auto curves = comparedCurves(run.recipe, project);
    if (!curves) {
        return failure(curves);
    }
    QByteArray setup = project.domains.last().source.toUtf8();
    for (const Curve::Key& key : curves->first().keys) {
        setup += QString(" %1,%2,%3").arg(key.position).arg(key.performance).arg(int(key.segment)).toUtf8();
    }
    const LearnerProtocol protocol = learnerProtocolOf(run.recipe);
    run.setup = digestOf(setup);
    run.dataRevision.clear();
    run.data = Tr::tr("%1 to train on, and %L2 others to test on")
                   .arg(describeCrowd(0, protocol.trainingPlayers))
                   .arg(protocol.testPlayers);

    Recipe withDefault = run.recipe;
    withDefault.backends.prepend(registry.find(PluginKind::Skills, {}).value_or(PluginInfo()).id);
    const QList<Contender> papers{{"static", "static"}, {"tensor", "tensor"}};
    return cellsOf(withRecipeBackends(papers, withDefault), run.recipe, registry, 1)
        .map([&](const QList<TrialCell>& models) {
            run.cells = models;
            for (const char* yardstick : {"random", "fixed", "oracle"}) {
                run.cells += TrialCell{.name = yardstick, .trials = QList<Measures>(1)};
            }
        });
}

/// The yardsticks are measured together, once for each curve. For one thread at a time.
class MissionBench {
public:
    MissionBench(const Registry& registry, Domain domain, QList<Curve> curves, LearnerProtocol protocol)
        : m_registry(registry), m_domain(std::move(domain)), m_curves(std::move(curves)),
          m_protocol(std::move(protocol))
    {
    }

    /// Each curve has as many challenges, so they weigh the same.
    Result<Measures> measure(const TrialCell& cell, Progress& progress)
    {
        Measures measures;
        const auto pool = [&](const QString& key, double value) {
            measures[key] = std::hypot(measures.value(key), value / std::sqrt(double(m_curves.size())));
        };
        for (const Curve& curve : std::as_const(m_curves)) {
            const auto scores = scoresOn(curve, cell, progress);
            if (!scores) {
                return failure(scores);
            }
            const ForecastScore score =
                scores->at(std::ranges::find(*scores, cell.name, &ForecastScore::backend) - scores->begin());
            pool("gap", score.gap.value_or(0));
            if (m_curves.size() > 1) {
                measures[gapKey(curve)] = score.gap.value_or(0);
            }
            if (score.forecasts > 0) {
                pool("forecast_rmse", score.rmse);
            }
        }
        return measures;
    }

private:
    using Scores = Result<QList<ForecastScore>>;

    Scores scoresOn(const Curve& curve, const TrialCell& cell, Progress& progress)
    {
        LearnerProtocol protocol = m_protocol;
        protocol.curve = curve;
        protocol.hasYardsticks = cell.backend.isEmpty();
        if (protocol.hasYardsticks) {
            if (!m_yardsticks.contains(curve.name)) {
                m_yardsticks.emplace(curve.name, studyLearners(m_domain, protocol, {}, progress));
            }
            return m_yardsticks.at(curve.name);
        }
        return m_registry.find(PluginKind::Skills, cell.backend).and_then([&](const PluginInfo& backend) {
            return resolveSettings(backend.settings, cell.settings.toVariantMap())
                .and_then([&](const Settings& settings) {
                    return studyLearners(m_domain, protocol, {SkillCandidate{backend, settings}}, progress);
                });
        });
    }

    const Registry& m_registry;
    Domain m_domain;
    QList<Curve> m_curves;
    LearnerProtocol m_protocol;
    std::map<QString, Scores> m_yardsticks;
};

Result<Trials> prepareMissionComparison(const Run& run, const Project& project, const Registry& registry)
{
    const auto domain = domainOf(project);
    const auto curves = comparedCurves(run.recipe, project);
    if (!domain || !curves) {
        return domain ? failure(curves) : failure(domain);
    }
    const auto bench =
        std::make_shared<MissionBench>(registry, *domain, *curves, learnerProtocolOf(run.recipe));
    return Trials{[bench](const TrialCell& cell, int /*repeat*/, Progress& progress) {
                      return bench->measure(cell, progress);
                  },
                  true};
}

Findings missionFindings(const Run& run)
{
    const QString steering = Tr::tr("Missions by");
    const MeasureColumn gap{"gap", Tr::tr("Gap")};
    QList<MeasureColumn> byCurve;
    if (run.recipe.options[curveKey].toString().isEmpty()) {
        for (const Curve& curve : referenceCurves()) {
            byCurve += MeasureColumn{gapKey(curve), curve.name};
        }
    }
    QList<MeasureColumn> columns{gap};
    columns << byCurve << MeasureColumn{"forecast_rmse", Tr::tr("Forecast RMSE")};
    Findings findings{
        cellTable(run, steering, columns,
                  Tr::tr("The gap is the root mean square distance from the curve to players' "
                         "expected performance. The fixed campaign is the best for a panel of other "
                         "players, and the oracle knows each player's true skill."))};
    const Axis across = acrossAxisOf(run, steering);
    const Axis up{Tr::tr("Gap from the curve")};
    findings.figures += Figure{gap.title, across, up, barsOf(run, {gap})};
    if (!byCurve.isEmpty()) {
        findings.figures += Figure{Tr::tr("Gap by curve"), across, up, barsOf(run, byCurve)};
    }
    return findings;
}

} // namespace

Experiment missionComparisonExperiment()
{
    const LearnerProtocol usual;
    return {
        .id = "missions",
        .kind = PluginKind::Skills,
        .title = Tr::tr("Missions: do players follow the curve?"),
        .help = Tr::tr("The closed loop: simulated players play the missions that each skill model makes for "
                       "them, beside random missions, a fixed campaign and an oracle."),
        .options = {choiceOption("learners", Tr::tr("Learners"), Tr::tr("The kind of simulated player."),
                                 {learnerName(LearnerKind::Gradual), learnerName(LearnerKind::AllOrNone)}),
                    choiceOption("levels", Tr::tr("Levels"), Tr::tr("Whether battles have levels."),
                                 {"yes", "no"}),
                    textOption(curveKey, Tr::tr("Curve"),
                               Tr::tr("The name of a curve, in place of the three reference curves."), {}),
                    countOption("training-learners", Tr::tr("Training players"),
                                Tr::tr("How many simulated players the models learn from."),
                                usual.trainingPlayers, 1, 10'000),
                    countOption("test-learners", Tr::tr("Test players"),
                                Tr::tr("How many new players get missions."), usualTestLearners, 1, 10'000),
                    countOption("missions", Tr::tr("Missions"),
                                Tr::tr("How many each plays after the tutorial."), usual.missions, 1, 50),
                    countOption("replays", Tr::tr("Replays"),
                                Tr::tr("How many replays of a mission give its expected performance."),
                                usual.replays, 1, 10'000)},
        .need = Experiment::Need::Game,
        .plan = planMissionComparison,
        .prepare = prepareMissionComparison,
        .present = missionFindings};
}

} // namespace plotloom
