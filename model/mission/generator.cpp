#include "model/mission/generator.h"

#include "model/mission/genetic_search.h"
#include "model/mission/plot.h"

namespace plotloom {
namespace {

// Both as shares of the performance scale.
constexpr double costOfPlotFlaw = 0.05;
constexpr double noticeableMiss = 0.025;

/// A genome worked out in numbers.
struct Schedule {
    Plot plot;
    std::vector<double> eventPositions;
    std::vector<double> challengePositions;
    std::vector<Prediction> predictions;
    double gap = 0;
};

void spaceByDuration(Schedule& schedule, const ChallengeShape& shape)
{
    double clock = 0;
    for (const StoryEventType* event : schedule.plot.events) {
        schedule.eventPositions.push_back(clock);
        clock += event ? event->duration : 0;
        if (std::ssize(schedule.challengePositions) < shape.count) {
            schedule.challengePositions.push_back(clock);
            clock += shape.duration;
        }
    }
    for (auto* positions : {&schedule.eventPositions, &schedule.challengePositions}) {
        std::ranges::for_each(*positions, [&](double& position) { position /= clock; });
    }
}

void spaceEvenly(Schedule& schedule, const ChallengeShape& shape)
{
    const double steps = std::max(shape.count - 1, 1);
    for (int i = 0; i < shape.count; ++i) {
        schedule.eventPositions.push_back(std::max(0.0, (i - 0.5) / steps));
        schedule.challengePositions.push_back(i / steps);
    }
    schedule.eventPositions.push_back(1);
}

Diagnostics reachWarnings(const Mission& mission, const Domain& domain)
{
    const double tolerance = noticeableMiss * domain.performance.span();
    QStringList outOfReach;
    int number = 0;
    for (const MissionEvent& event : mission.events) {
        number += event.challenge ? 1 : 0;
        if (event.challenge && mission.reach.clamp(event.target) != event.target &&
            std::abs(event.predicted - event.target) > tolerance) {
            outOfReach += QString::number(number);
        }
    }
    if (outOfReach.isEmpty()) {
        return {};
    }
    return {warning("out-of-reach", domain.challenge.name + ' ' + outOfReach.join(", "),
                    Tr::tr("The curve is out of this player's reach here."),
                    Tr::tr("Keep it between about %1 and %2.")
                        .arg(twoDecimals(mission.reach.low), twoDecimals(mission.reach.high)))};
}

} // namespace

Result<Mission> generateMission(const Domain& domain, const ChallengeForecaster& forecaster,
                                const Curve& curve, Spacing spacing, Seed seed, Progress& progress)
{
    const auto scheduleOf = [&](const Genome& genome) {
        Schedule schedule{.plot = unfoldPlot(domain, genome.plotKeys),
                          .predictions = forecaster.forecast(genome.challenges)};
        (spacing == Spacing::Even ? spaceEvenly : spaceByDuration)(schedule, domain.challenge);
        double squares = 0;
        for (size_t i = 0; i < genome.challenges.size(); ++i) {
            squares += std::pow(schedule.predictions[i].value - curve.at(schedule.challengePositions[i]), 2);
        }
        schedule.gap = std::sqrt(squares / domain.challenge.count);
        return schedule;
    };
    const auto costOf = [&](const Genome& genome) {
        const Schedule schedule = scheduleOf(genome);
        // A flaw also scales the gap, so that no gain on a curve far out of reach pays for one.
        const double gap = schedule.gap / domain.performance.span();
        return gap + (costOfPlotFlaw + gap) * schedule.plot.flaws;
    };

    Random random(seed);
    const Cast cast = drawCast(domain, random);
    const auto best = evolve(domain, costOf, random, progress);
    if (!best) {
        return failure(best);
    }

    const Schedule schedule = scheduleOf(*best);
    Mission mission{.seed = seed, .gap = schedule.gap, .reach = forecaster.reach()};
    for (size_t i = 0; i < schedule.plot.events.size(); ++i) {
        const Challenge& challenge = best->challenges[std::min(i, best->challenges.size() - 1)];
        if (const StoryEventType* event = schedule.plot.events[i]) {
            mission.events +=
                MissionEvent{schedule.eventPositions[i], narrate(*event, domain, cast, challenge)};
        }
        if (i < best->challenges.size()) {
            const double position = schedule.challengePositions[i];
            mission.events += MissionEvent{position,
                                           describe(challenge, domain),
                                           challenge,
                                           curve.at(position),
                                           schedule.predictions[i].value,
                                           intervalOf(schedule.predictions[i], domain.performance)};
        }
    }
    mission.warnings = reachWarnings(mission, domain);
    if (!schedule.plot.reachesGoal) {
        mission.warnings +=
            warning("goal-unmet", domain.name, Tr::tr("No story was found that reaches the goal."),
                    Tr::tr("Check that the domain's events can bring it about."));
    }
    return mission;
}

} // namespace plotloom
