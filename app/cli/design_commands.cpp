#include "app/cli/mission_options.h"
#include "model/figure/table_export.h"
#include "model/mission/mission_json.h"
#include "model/project/missions/curves.h"
#include "model/project/missions/mission_export.h"
#include "model/project/missions/playtest.h"
#include "model/project/overview.h"

#include <QFileInfo>

namespace plotloom::cli {
namespace {

Result<void> addPreset(const Call& call)
{
    const QList<CurvePreset> presets = curvePresets();
    const CurvePreset& preset = *std::ranges::find(presets, call.text("PRESET"), &CurvePreset::id);
    const QString name = call.text("--name").simplified();
    return call.change(Call::IfMissing::Create, [&](const Project& project) {
        return addCurve(project,
                        {{}, name.isEmpty() ? preset.id : name, preset.keys, true, call.text("--measure")});
    });
}

Result<void> exportCurves(const Call& call)
{
    const auto curves = call.project().and_then([&](const Project& project) {
        return call.has("--curve") ? curvesAsked(call, project) : project.curves;
    });
    if (curves && curves->isEmpty()) {
        return failure("unknown-curve", call.text("PROJECT"), Tr::tr("The project has no curve."),
                       Tr::tr("Add one with: plotloom curve new"));
    }
    return curves.and_then([&](const QList<Curve>& found) {
        const CurveLayout layout =
            call.text("--format") == "unreal" ? CurveLayout::Unreal : CurveLayout::Keys;
        call.report(curveExportWarnings(found, layout));
        return call.deliver(curvesToCsv(found, layout).toUtf8());
    });
}

Result<void> removeNamedCurve(const Call& call)
{
    return call.change(Call::IfMissing::Fail, [&](const Project& project) {
        return curveNamed(project, call.text("NAME")).map(removeCurve);
    });
}

Result<Outcome> generateAndSave(const Call& call, const Project& project)
{
    const auto curves = curvesAsked(call, project);
    if (!curves) {
        return failure(curves);
    }
    const MissionAim aim{call.text("--player"), *curves};
    return MissionDesigner::open(project, call.registry(), call.text("--model"))
        .and_then([&](const MissionDesigner& designer) {
            Progress progress;
            return designer.generate(aim.player, {*curves, spacingAsked(call), call.seed()}, progress)
                .map([&](const QList<Mission>& missions) {
                    SavedMission saved =
                        missionToSave(project, designer, aim, spacingAsked(call), missions.first());
                    saved.name = call.text("--name").simplified();
                    saved.name = saved.name.isEmpty() ? suggestedName(aim) : saved.name;
                    Outcome outcome = saveMission(project, saved);
                    outcome.warnings = designer.warnings() +
                                       unknownPlayerNotes(project, PluginKind::Skills, {aim.player}) +
                                       saved.mission.warnings();
                    return outcome;
                });
        });
}

Result<void> listSaved(const Call& call)
{
    return call.project().map([&](const Project& project) {
        if (!call.has("--json")) {
            call.write(renderTable(savedMissionTable(project), TableFormat::Text).toUtf8());
            return;
        }
        QJsonArray json;
        for (const Record& record : project.recordsOf(savedMissionKind)) {
            json += savedMissionJson(record);
        }
        call.print(json);
    });
}

Result<void> exportSaved(const Call& call)
{
    const auto format = missionFormatNamed(call.has("--format") ? call.text("--format")
                                                                : QFileInfo(call.text("--output")).suffix());
    return call.project()
        .and_then([&](const Project& project) { return findSavedMission(project, call.text("NAME")); })
        .and_then(savedMissionOf)
        .and_then([&](const SavedMission& saved) {
            return call.deliver(exportedMissions({saved}, format.value_or(MissionFormat::Markdown)));
        });
}

Result<void> removeSaved(const Call& call)
{
    return call.change(Call::IfMissing::Fail, [&](const Project& project) {
        return findSavedMission(project, call.text("NAME")).map(removeSavedMission);
    });
}

Result<MissionRequest> missionToTest(const Call& call, const Project& project, const Domain& domain)
{
    if (!call.has("--mission")) {
        return curvesAsked(call, project).map([&](const QList<Curve>& curves) {
            return MissionRequest{curves, spacingAsked(call)};
        });
    }
    return findSavedMission(project, call.text("--mission")).and_then([&](const Record& record) {
        return savedMissionOf(record).and_then([&](const SavedMission& saved) {
            return missionFromJson(record.contents, domain, record.name).map([&](const Mission& mission) {
                return MissionRequest{
                    .curves = saved.aim.curves, .spacing = saved.spacing, .events = mission.events};
            });
        });
    });
}

void printPlaytest(const Call& call, const Playtest& result)
{
    if (!call.has("--json")) {
        call.write(renderTable(spreadTable(result), TableFormat::Text).toUtf8());
        call.print();
        call.printProse(describePlaytest(result) + '\n' + describeTesters(result.testers), 0);
        return;
    }
    QJsonArray json;
    for (const ChallengeSpread& spread : result.challenges) {
        json += QJsonObject{{"mission", spread.mission},
                            {"challenge", spread.challenge},
                            {"target", spread.target},
                            {"predicted", spread.predicted},
                            {"mean", spread.mean},
                            {"p10", spread.low},
                            {"median", spread.median},
                            {"p90", spread.high},
                            {"players", qint64(result.distances.size())},
                            {"testers", testerNames[int(result.testers)]}};
    }
    call.print(json);
}

Result<void> runPlaytest(const Call& call)
{
    if (call.has("--mission") == call.has("--curve")) {
        return failure(
            "bad-setting", {}, Tr::tr("A playtest needs either --mission or --curve."),
            Tr::tr("Give a saved mission for everyone to play, or a curve to make each player's own from."));
    }
    const auto project = call.project();
    const auto designer = project.and_then([&](const Project& opened) {
        return MissionDesigner::open(opened, call.registry(), call.text("--model"));
    });
    if (!designer) {
        return failure(designer);
    }
    call.report(designer->warnings());
    return missionToTest(call, *project, designer->domain())
        .and_then([&](const MissionRequest& mission) {
            const Testers testers = call.has("--testers")
                                        ? Testers(testerNames.indexOf(call.text("--testers")))
                                        : usualTesters(designer->domain());
            Progress progress;
            return playtest(*designer, project->plays(),
                            {mission, int(call.number("--missions", 1)),
                             int(call.number("--players", PlaytestRequest().players)), testers, call.seed()},
                            progress);
        })
        .map([&](const Playtest& result) { printPlaytest(call, result); });
}

} // namespace

QList<Command> designCommands()
{
    Parameter preset = positional("PRESET", Tr::tr("The curve's shape"));
    std::ranges::transform(curvePresets(), std::back_inserter(preset.choices), &CurvePreset::id);
    const Parameter output{"-o,--output", Tr::tr("The file to write (default: standard output)")};
    const Parameter savedName = positional("NAME", Tr::tr("A saved mission"));
    return {
        {"curve new",
         Tr::tr("Add a curve of a ready-made shape, relative to each player's reach"),
         {projectParameter(),
          preset,
          {"--name", Tr::tr("Its name (default: the shape's)")},
          {"--measure", Tr::tr("The measure that it is for (default: the domain's own)")}},
         addPreset},
        {"curve import",
         Tr::tr("Add the performance curves in a file"),
         {projectParameter(),
          positional("FILE", Tr::tr("A CSV file of points, or one of Unreal's curve tables"))},
         [](const Call& call) {
             return call.change(Call::IfMissing::Create, [&](const Project& project) {
                 return importCurve(project, call.text("FILE"));
             });
         }},
        {"curve export",
         Tr::tr("Write curves as CSV"),
         {projectParameter(),
          {"--curve", Tr::tr("A curve to write; repeat it for each (default: all)"),
           Parameter::Type::Repeated},
          {.names = "--format",
           .help = Tr::tr("A row for each point (default), or Unreal's curve table"),
           .choices = {"points", "unreal"}},
          output},
         exportCurves},
        {"curve remove",
         Tr::tr("Delete a curve"),
         {projectParameter(), positional("NAME", Tr::tr("A curve of the project"))},
         removeNamedCurve},
        {"missions save",
         Tr::tr("Generate a player's next mission and keep it in the project"),
         {projectParameter(),
          {.names = "--player", .help = Tr::tr("A player's id"), .isRequired = true},
          curvesParameter(),
          {"--name", Tr::tr("What to call the mission")},
          spacingParameter(),
          modelParameter(),
          seedParameter()},
         [](const Call& call) {
             return call.change(Call::IfMissing::Fail,
                                [&](const Project& project) { return generateAndSave(call, project); });
         }},
        {"missions list",
         Tr::tr("List the saved missions"),
         {projectParameter(), jsonParameter()},
         listSaved},
        {"missions export",
         Tr::tr("Write a saved mission"),
         {projectParameter(),
          savedName,
          {.names = "--format",
           .help = Tr::tr("By default the output's suffix says which, or else it is markdown"),
           .choices = {"json", "csv", "markdown"}},
          output},
         exportSaved},
        {"missions remove", Tr::tr("Delete a saved mission"), {projectParameter(), savedName}, removeSaved},
        {"playtest",
         Tr::tr("Have simulated players play a mission or a campaign, and print the spread"),
         {projectParameter(),
          {"--mission", Tr::tr("A saved mission, which everyone plays")},
          {"--curve", Tr::tr("A curve or a CSV file, along which each player is made missions of their own")},
          wholeNumber("--missions", Tr::tr("How many missions each plays in a row (default 1)"), 1,
                      mostCampaignMissions),
          wholeNumber("--players", Tr::tr("How many players (default 200)"), 1, mostPlaytesters),
          {.names = "--testers",
           .help = Tr::tr("Who plays (default: gradual for a domain with the battle game, else model)"),
           .choices = testerNames},
          spacingParameter(),
          modelParameter(),
          seedParameter(),
          jsonParameter()},
         runPlaytest}};
}

} // namespace plotloom::cli
