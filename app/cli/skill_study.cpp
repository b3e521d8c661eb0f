#include "app/cli/table_output.h"
#include "model/project/experiments/cell_charts.h"
#include "model/project/missions/curves.h"
#include "model/project/missions/mission_design.h"
#include "model/project/missions/skill_studies.h"

namespace plotloom::cli {
namespace {

/// Those that only the simulation reads. Giving one asks for the simulation alone.
QList<Parameter> simulationParameters()
{
    return {
        {.names = "--learners",
         .help = Tr::tr("Skills: the kind of simulated learner (default: each)"),
         .choices = {learnerName(LearnerKind::Gradual), learnerName(LearnerKind::AllOrNone)}},
        {.names = "--levels",
         .help = Tr::tr("Skills: whether battles have levels (default: each)"),
         .choices = {"yes", "no"}},
        {"--curve",
         Tr::tr("Skills: test on missions generated for this curve, not on random ones; may be repeated"),
         Parameter::Type::Repeated},
        {"--closed-loop", Tr::tr("Skills: likewise, for the three reference curves"), Parameter::Type::Flag},
        wholeNumber("--training-learners", Tr::tr("Skills: learners to train on (default 100)"), 1, 10'000),
        wholeNumber("--test-learners", Tr::tr("Skills: new learners to test on (default 100)"), 1, 10'000),
        wholeNumber("--missions", Tr::tr("Skills: missions after the tutorial (default 5)"), 1, 50),
        wholeNumber("--replays", Tr::tr("Skills: replays that give an expectation (default 200)"), 1,
                    10'000)};
}

Result<SkillStudyRequest> requestOf(const Call& call, const Project& project)
{
    SkillStudyRequest request{.backends = call.texts("--backend"), .testFile = call.text("--test")};
    const bool namesSimulation = std::ranges::any_of(
        simulationParameters(), [&](const Parameter& option) { return call.has(option.names); });
    request.simulates = namesSimulation || !call.has("--test");
    request.usesLog = !namesSimulation || call.has("--test");
    if (call.has("--learners")) {
        request.learners.removeIf(
            [&](LearnerKind kind) { return learnerName(kind) != call.text("--learners"); });
    }
    if (call.has("--levels")) {
        request.levels = {call.text("--levels") == "yes"};
    }
    LearnerProtocol& protocol = request.protocol;
    protocol.trainingPlayers = int(call.number("--training-learners", protocol.trainingPlayers));
    protocol.testPlayers = int(call.number("--test-learners", protocol.testPlayers));
    protocol.missions = int(call.number("--missions", protocol.missions));
    protocol.replays = int(call.number("--replays", protocol.replays));
    protocol.seed = call.seed();
    protocol.hasYardsticks = true;
    request.curves = call.has("--closed-loop") ? referenceCurves() : QList<Curve>();
    for (const QString& name : call.texts("--curve")) {
        const auto curve = findCurve(project, name);
        if (!curve) {
            return failure(curve);
        }
        request.curves += *curve;
    }
    return call.settings().map([&](const Settings& settings) {
        request.settings = settings;
        return request;
    });
}

QJsonObject toJson(const SkillStudyTable& table, const ForecastScore& score)
{
    QJsonObject json{{"study", table.protocol ? "learners" : "log"},
                     {"backend", score.backend},
                     {"forecasts", score.forecasts}};
    if (score.forecasts > 0) {
        json["rmse"] = score.rmse;
        json["bias"] = score.bias;
    }
    if (table.protocol && table.protocol->curve) {
        json["curve"] = table.protocol->curve->keys.isEmpty() ? QJsonValue() : table.protocol->curve->name;
    }
    if (table.protocol) {
        json["learners"] = learnerName(table.protocol->learners);
        json["levels"] = table.protocol->hasLevels;
    } else {
        json["measure"] = table.measure;
    }
    if (score.coverage) {
        json["coverage"] = *score.coverage;
    }
    if (score.gap) {
        json["gap"] = *score.gap;
    }
    return json;
}

QString titleOf(const SkillStudyTable& table)
{
    if (!table.protocol) {
        return table.measure.isEmpty()
                   ? Tr::tr("The log's later turns, forecast against outcome")
                   : Tr::tr("The log's later turns, forecast against outcome: %1").arg(table.measure);
    }
    return (table.protocol->hasLevels
                ? Tr::tr("Next mission, forecast against expectation: %1 learners, with levels")
                : Tr::tr("Next mission, forecast against expectation: %1 learners, no levels"))
        .arg(learnerName(table.protocol->learners));
}

TextTable skillStudyTable(const SkillStudyTable& study)
{
    TextTable table{titleOf(study),
                    {Tr::tr("Backend"), Tr::tr("RMSE"), Tr::tr("Bias"), Tr::tr("In 90%"), Tr::tr("Gap")}};
    if (study.protocol && study.protocol->curve) {
        const Curve& curve = *study.protocol->curve;
        table.title = curve.keys.isEmpty() ? Tr::tr("%1, over all the curves").arg(table.title)
                                           : Tr::tr("%1, on the curve “%2”").arg(table.title, curve.name);
    } else {
        table.header.resize(study.protocol ? 4 : 3);
    }
    table.setLocalFrom(1);
    for (const ForecastScore& score : study.scores) {
        const QStringList row{score.backend, score.forecasts > 0 ? fixedText(score.rmse, 4) : "–",
                              score.forecasts > 0 ? fixedText(score.bias, 4) : "–",
                              score.coverage ? fixedText(100 * *score.coverage, 1) + '%' : QString("–"),
                              fixedText(score.gap.value_or(0), 4)};
        table.rows += row.first(table.header.size());
    }
    return table;
}

Result<void> study(const Call& call)
{
    Progress progress;
    const auto tables = call.project().and_then([&](const Project& project) {
        return requestOf(call, project).and_then([&](const SkillStudyRequest& request) {
            return studySkills(project, call.registry(), request, progress);
        });
    });
    if (!tables) {
        return failure(tables);
    }
    if (!call.has("--json")) {
        for (const SkillStudyTable& table : *tables) {
            printResults(call, skillStudyTable(table));
            call.print();
        }
        return {};
    }
    QJsonArray json;
    for (const SkillStudyTable& table : *tables) {
        for (const ForecastScore& score : table.scores) {
            json += toJson(table, score);
        }
    }
    call.print(json);
    return {};
}

} // namespace

Command skillStudy()
{
    const QList<Parameter> common{
        {"--backend", Tr::tr("A backend to study; repeat it for several (default: all)"),
         Parameter::Type::Repeated},
        settingsParameter(),
        {"--test", Tr::tr("Skills: a table of later turns to forecast from the project's log")},
        seedParameter(),
        tableFormatParameter(),
        jsonParameter()};
    return {.parameters = common + simulationParameters(), .run = study};
}

} // namespace plotloom::cli
