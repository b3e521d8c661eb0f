#include "model/project/missions/campaign.h"

#include "model/mission/narration.h"
#include "model/project/missions/curves.h"
#include "model/project/missions/mission_design.h"
#include "model/project/models/training.h"

namespace plotloom {
namespace {

/// Whether the turn is one of the tutorial's, before its last battle.
bool isInMidTutorial(const Play& play, const PlayLog& log, const Domain& domain)
{
    bool isNumbered = false;
    const int battle = log.labels[play.battle].toInt(&isNumbered);
    return log.labels[play.mission] == "0" && isNumbered && battle + 1 < domain.challengeCount;
}

QString doubtOf(const MissionDesigner& designer)
{
    const auto found = std::ranges::find(designer.warnings(), QString("too-little-data"), &Diagnostic::code);
    return found == designer.warnings().end() ? QString() : found->message + ' ' + found->remedy;
}

/// Sets the number of the player's next mission and its place on their clock.
void placeInRecord(Assignment& assignment, const PlayLog& log, const QString& player)
{
    const Domain& domain = assignment.game->domain;
    const QList<Play> plays = log.byPlayer(assignment.measure).value(log.players.names.indexOf(player));
    for (const Play& play : plays) {
        if (std::ranges::count(domain.tasks, log.tasks[play.task], &TaskType::id) > 0 &&
            !isInMidTutorial(play, log, domain)) {
            assignment.number = std::max({assignment.number, 1, log.labels[play.mission].toShort() + 1});
        }
    }
    if (!plays.isEmpty()) {
        const Trace trace = SkillPredictor().traceOf(plays, log);
        assignment.turnTime = usualTurnTime({&trace, 1});
        assignment.startTime = plays.last().time + domain.rest * assignment.turnTime;
    }
}

Mission tutorialOf(const Game& game, const std::vector<Prediction>& forecasts)
{
    Mission mission;
    const std::vector<Challenge> challenges = tutorialMission(game.domain);
    for (size_t i = 0; i < challenges.size(); ++i) {
        const double position = double(i) / double(challenges.size());
        const Prediction forecast = forecasts.empty() ? Prediction() : forecasts[i];
        mission.events += MissionEvent{.position = position, .text = game.tutorial.value(qsizetype(i))};
        mission.events += MissionEvent{
            .challenge = challenges[i],
            .position = position,
            .text = describe(challenges[i], game.domain),
            .outlooks = {Outlook{{}, forecast.value, intervalOf(forecast, game.domain.performance)}}};
    }
    mission.events += MissionEvent{.position = 1, .text = game.tutorial.value(std::ssize(challenges))};
    return mission;
}

Result<MissionDesigner> trainForTheOccasion(Project project, const Registry& registry, const QString& measure,
                                            Progress& progress)
{
    return trainModel(project, registry, {.kind = PluginKind::Skills, .measure = measure}, progress)
        .and_then([&](const Outcome& trained) {
            trained.edit.applyTo(project);
            return MissionDesigner::open(project, registry, {});
        });
}

} // namespace

Result<Assignment> nextAssignment(const Project& project, const Registry& registry, const QString& player,
                                  const std::optional<Curve>& curve, Progress& progress)
{
    const auto game = domainOf(project).and_then(Game::fromDomain);
    if (!game) {
        return failure(game);
    }
    const Domain& domain = (*game)->domain;
    auto designer = MissionDesigner::open(project, registry, {});
    // A model of the game's other measures would steer by the wrong thing.
    if (designer &&
        QStringList{secondsMeasure, hardnessMeasure, enjoymentMeasure}.contains(designer->measure())) {
        designer = failure("no-model", {}, {});
    }
    const QString lack =
        !designer && designer.error().code == "missing-backend"
            ? Tr::tr("%1: %2 A built-in one stands in.").arg(designer.error().place, designer.error().message)
            : QString();
    Assignment assignment{.game = *game,
                          .hasForecast = designer.has_value(),
                          .measure = designer ? designer->measure() : domain.measure};
    placeInRecord(assignment, project.plays(), player);
    if (assignment.number == 0) {
        assignment.doubt = designer ? doubtOf(*designer) : lack;
        assignment.mission =
            tutorialOf(**game, designer ? designer->forecasterOf(player).forecast(tutorialMission(domain))
                                        : std::vector<Prediction>());
        return assignment;
    }
    if (!designer) {
        designer = trainForTheOccasion(project, registry, assignment.measure, progress);
    }
    return designer
        .and_then([&](const MissionDesigner& ready) {
            const Seed seed = qChecksum(player.toUtf8()) + Seed(assignment.number);
            return ready.design(player, curve.value_or(gentleCurve(domain)), Spacing::Authored, seed,
                                progress);
        })
        .map([&](const Mission& mission) {
            assignment.mission = mission;
            assignment.hasForecast = true;
            assignment.doubt = lack.isEmpty() ? doubtOf(*designer) : lack;
            return assignment;
        });
}

PlayBatch batchOf(const MissionRun& run, const QString& player, bool isSimulated)
{
    const int number = run.assignment().number;
    PlayBatch batch{newId<BatchId>(),
                    number == 0 ? Tr::tr("Tutorial of %1").arg(player)
                                : Tr::tr("Mission %1 of %2").arg(QString::number(number), player),
                    run.log()};
    batch.data.players.add(player, isSimulated);
    return batch;
}

} // namespace plotloom
