#include "app/cli/mission_options.h"
#include "model/core/limits.h"
#include "model/core/parallel.h"
#include "model/mission/mission_json.h"
#include "model/mission/narration.h"
#include "model/mission/performance_text.h"
#include "model/project/missions/mission_design.h"
#include "model/project/overview.h"

#include <QJsonDocument>

namespace plotloom::cli {
namespace {

void printMission(const Call& call, const QString& player, const Mission& mission, const Domain& domain)
{
    call.print(
        Tr::tr("A mission for %1 (distance from the curve %2)").arg(player, gapText(mission.measures)));
    int number = 0;
    for (const MissionEvent& event : mission.events) {
        call.print();
        call.printProse(event.challenge ? summarise(event, ++number, domain) : event.text,
                        event.challenge ? 2 : 0);
    }
    call.print();
}

Result<FitnessWeights> weightsFrom(const QStringList& settings, FitnessWeights weights)
{
    QStringList keys;
    std::ranges::transform(fitnessParts, std::back_inserter(keys), fitnessKey);
    for (const QString& setting : settings) {
        bool isNumber = false;
        const double weight = setting.section('=', 1).toDouble(&isNumber);
        const qsizetype part = keys.indexOf(setting.section('=', 0, 0));
        if (part < 0 || !isNumber || std::isnan(weight) || weight < 0 || weight > heaviestWeight) {
            return failure("bad-setting", setting, Tr::tr("This is not a weight."),
                           Tr::tr("Write PART=NUMBER, with a number from 0 to %1 and one of: %2.")
                               .arg(heaviestWeight)
                               .arg(keys.join(", ")));
        }
        weights[fitnessParts.at(size_t(part))] = weight;
    }
    return weights;
}

/// The mission in a file, or the first of an array of them.
Result<Mission> missionInFile(const QString& path, const Domain& domain)
{
    return readSourceFile(path, limits::domainBytes).and_then(decodeText).and_then([&](const QString& text) {
        const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
        return missionFromJson(json.isArray() ? json[0].toObject() : json.object(), domain, path);
    });
}

Result<void> continueFrom(const Call& call, const Domain& domain, MissionRequest& request)
{
    if (!call.has("--from")) {
        for (const char* option : {"--played", "--logged", "--keep"}) {
            if (call.has(option)) {
                return failure("bad-mission", option, Tr::tr("This needs an earlier mission."),
                               Tr::tr("Give one with --from."));
            }
        }
        return {};
    }
    const auto earlier = missionInFile(call.text("--from"), domain);
    if (!earlier) {
        return failure(earlier);
    }
    request.events = earlier->events;
    request.isPlayLogged = call.has("--logged");
    request.played = call.has("--played") ? 0 : earlier->played;
    for (qint64 left = call.number("--played", 0); left > 0; ++request.played) {
        if (request.played == request.events.size()) {
            return failure(
                "bad-mission", "--played",
                Tr::tr("The mission has only %n challenge(s).", nullptr, int(earlier->challenges().size())));
        }
        left -= request.events[request.played].challenge ? 1 : 0;
    }
    return {};
}

Result<MissionRequest> missionRequestOf(const Call& call, const Project& project, const Domain& domain)
{
    const auto curves = curvesAsked(call, project);
    if (!curves) {
        return failure(curves);
    }
    MissionRequest request{.curves = *curves,
                           .spacing = spacingAsked(call),
                           .seed = call.seed(),
                           .alternatives = int(call.number("--count", 1))};
    return weightsFrom(call.texts("--weight"), domain.weights)
        .and_then([&](const FitnessWeights& weights) {
            request.weights = weights;
            return continueFrom(call, domain, request);
        })
        .map([&] { return request; });
}

Result<QList<Mission>> missionsFor(const Call& call, const MissionDesigner& designer, const QString& player,
                                   const MissionRequest& request)
{
    Progress progress;
    const auto alone = [](const Mission& mission) { return QList<Mission>{mission}; };
    if (call.text("--keep") == "all") {
        return designer.score(player, request).map(alone);
    }
    return call.text("--keep") == "most" ? designer.repair(player, request, progress).map(alone)
                                         : designer.generate(player, request, progress);
}

void reportDoubts(const Call& call, const QString& player, const Mission& mission)
{
    Diagnostics doubts = mission.warnings();
    for (Diagnostic& doubt : doubts) {
        doubt.place = doubt.place.isEmpty() ? player : player + ", " + doubt.place;
    }
    call.report(doubts);
}

Result<void> generate(const Call& call)
{
    const auto project = call.project();
    const auto designer = project.and_then([&](const Project& opened) {
        return MissionDesigner::open(opened, call.registry(), call.text("--model"));
    });
    const auto request = designer.and_then(
        [&](const MissionDesigner& opened) { return missionRequestOf(call, *project, opened.domain()); });
    if (!request) {
        return failure(request);
    }
    const QStringList players = call.texts("--player");
    call.report(designer->warnings() + unknownPlayerNotes(*project, PluginKind::Skills, players));
    std::vector<Result<QList<Mission>>> results(size_t(players.size()));
    forEachIndex(players.size(), [&](qsizetype i) {
        results[size_t(i)] = missionsFor(call, *designer, players[i], *request);
    });

    QJsonArray json;
    for (qsizetype i = 0; i < players.size(); ++i) {
        if (!results[size_t(i)]) {
            return failure(results[size_t(i)]);
        }
        for (const Mission& mission : *results[size_t(i)]) {
            reportDoubts(call, players[i], mission);
            if (call.has("--json")) {
                QJsonObject object = missionToJson(mission, designer->domain());
                object["player"] = players[i];
                json += object;
            } else {
                printMission(call, players[i], mission, designer->domain());
            }
        }
    }
    if (call.has("--json")) {
        call.print(json);
    }
    return {};
}

QList<Parameter> missionParameters()
{
    using Type = Parameter::Type;
    return {
        projectParameter(),
        playersParameter(),
        curvesParameter(),
        spacingParameter(),
        wholeNumber("--count", Tr::tr("Missions for each player, made to differ (default 1)"), 1,
                    mostAlternatives),
        {"--weight", Tr::tr("PART=NUMBER, in place of the domain's weight for a part of the fitness"),
         Type::Repeated},
        {"--from", Tr::tr("A JSON file with an earlier or edited mission to start from")},
        {.names = "--keep",
         .help = Tr::tr("Of that mission: its locked events (default), most of it (repair), or all (score)"),
         .choices = {"locked", "most", "all"}},
        wholeNumber("--played",
                    Tr::tr("How many of its challenges have been played; the rest is planned again"), 0,
                    1000),
        {"--logged", Tr::tr("The project's play log already holds the played challenges"), Type::Flag},
        modelParameter(),
        seedParameter(),
        jsonParameter()};
}

} // namespace

QList<Command> missionCommands()
{
    return {{"mission", Tr::tr("Print each player's next mission"), missionParameters(), generate}};
}

} // namespace plotloom::cli
