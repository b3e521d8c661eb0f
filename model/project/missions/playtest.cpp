#include "model/project/missions/playtest.h"

#include "model/core/parallel.h"
#include "model/mission/performance_text.h"
#include "model/project/missions/mission_preview.h"
#include "model/study/playtesters.h"

#include <atomic>
#include <cmath>

namespace plotloom {
namespace {

struct TriedChallenge {
    int mission = 0;
    int challenge = 0;
    double target = 0;
    double predicted = 0;
    double scored = 0;
};

using TriedCampaign = std::vector<TriedChallenge>;

/// Between the two nearest of the values, which are in ascending order.
double percentileOf(const std::vector<double>& sorted, double share)
{
    const double place = share * double(sorted.size() - 1);
    return std::lerp(sorted[size_t(place)], sorted[size_t(std::ceil(place))], place - std::floor(place));
}

Result<TriedCampaign> tryCampaign(const MissionDesigner& designer, const PlaytestRequest& request,
                                  const PlaytesterSource& source, quint32 stream)
{
    // Far from the streams of the simulated logs that a model may have been trained on.
    constexpr quint32 firstStream = 3U << 30;
    const Domain& domain = designer.domain();
    Random random(request.seed, firstStream + 2 * stream);
    const auto player = source(Random(request.seed, firstStream + 2 * stream + 1));
    MissionRequest asked = request.mission;
    TriedCampaign tried;
    for (int number = 1; number <= request.missions; ++number) {
        const Forecasters forecasters{ChallengeForecaster(domain, designer.predictor(), player->history())};
        asked.seed = Seed(random.below(1 << 30));
        Progress unwatched;
        const auto mission =
            asked.events.isEmpty()
                ? generateMissions(domain, forecasters, asked, unwatched).map([](const QList<Mission>& all) {
                      return all.first();
                  })
                : scoreMission(domain, forecasters, asked);
        if (!mission) {
            return failure(mission);
        }
        const std::vector<double> scores = player->play(mission->challenges());
        int challenge = 0;
        for (const MissionEvent& event : mission->events) {
            if (event.challenge) {
                const double scored = scores[size_t(challenge++)];
                tried.push_back({number, challenge, event.outlook().target.value_or(0),
                                 event.outlook().predicted, scored});
            }
        }
    }
    return tried;
}

Playtest spreadOf(const std::vector<Result<TriedCampaign>>& campaigns, Testers testers, Scale scale)
{
    Playtest result{testers, scale};
    const TriedCampaign& first = *campaigns.front();
    const auto players = double(campaigns.size());
    result.distances.resize(campaigns.size());
    for (size_t index = 0; index < first.size(); ++index) {
        ChallengeSpread spread{first[index].mission, first[index].challenge};
        std::vector<double> scores;
        for (const Result<TriedCampaign>& campaign : campaigns) {
            const TriedChallenge& tried = campaign->at(index);
            result.distances[scores.size()] +=
                std::pow(tried.scored - tried.target, 2) / double(first.size());
            scores.push_back(tried.scored);
            spread.target += tried.target / players;
            spread.predicted += tried.predicted / players;
            spread.mean += tried.scored / players;
        }
        std::ranges::sort(scores);
        spread.low = percentileOf(scores, 0.1);
        spread.median = percentileOf(scores, 0.5);
        spread.high = percentileOf(scores, 0.9);
        result.challenges += spread;
    }
    std::ranges::transform(result.distances, result.distances.begin(),
                           [](double square) { return std::sqrt(square); });
    std::ranges::sort(result.distances);
    return result;
}

/// From the start of the mission, and on the one measure that simulated players have.
MissionRequest asPlayedAfresh(MissionRequest request, const MissionDesigner& designer)
{
    request.curves.removeIf([&](const Curve& curve) { return measureOf(curve, designer.measures()) != 0; });
    request.played = 0;
    request.alternatives = 1;
    for (MissionEvent& event : request.events) {
        event.result.reset();
    }
    return request;
}

} // namespace

Testers usualTesters(const Domain& domain)
{
    return BattleRules::fromDomain(domain) ? Testers::Gradual : Testers::Model;
}

Result<Playtest> playtest(const MissionDesigner& designer, const PlayLog& log, const PlaytestRequest& request,
                          Progress& progress)
{
    PlaytestRequest asked = request;
    asked.mission = asPlayedAfresh(request.mission, designer);
    if (asked.mission.curves.isEmpty()) {
        return failure("other-measure", request.mission.curves.value(0).name,
                       Tr::tr("Simulated players are scored on the domain's own measure only."),
                       Tr::tr("Choose a curve of that measure."));
    }
    const auto source = asked.testers == Testers::Model
                            ? modelPlaytesters(designer.domain(), designer.predictor(), log)
                            : learnerPlaytesters(designer.domain(), designer.predictor(),
                                                 asked.testers == Testers::Gradual ? LearnerKind::Gradual
                                                                                   : LearnerKind::AllOrNone);
    if (!source) {
        return failure(source);
    }
    std::vector<Result<TriedCampaign>> campaigns(size_t(asked.players), TriedCampaign());
    std::atomic<int> started = 0;
    std::atomic<bool> hasFailed = false;
    forEachIndex(asked.players, [&](qsizetype player) {
        if (!hasFailed && progress.report(started++, asked.players)) {
            campaigns[size_t(player)] = tryCampaign(designer, asked, *source, quint32(player));
            if (!campaigns[size_t(player)]) {
                hasFailed = true;
            }
        }
    });
    if (progress.isCancelled()) {
        return cancelled();
    }
    if (hasFailed) {
        return failure(*std::ranges::find(campaigns, false, &Result<TriedCampaign>::has_value));
    }
    if (campaigns.front()->empty()) {
        return failure("bad-mission", {}, Tr::tr("The mission has no challenge to play."));
    }
    return spreadOf(campaigns, asked.testers, designer.domain().performance);
}

QString describeTesters(Testers testers)
{
    if (testers == Testers::Model) {
        return Tr::tr(
            "These players are simulated from the skill model: each carries on from a logged player, drawn "
            "at random. They show how far players differ and how much luck there is, but not where the model "
            "is wrong.");
    }
    return (testers == Testers::Gradual ? Tr::tr("These players are simulated learners of the battle game, "
                                                 "whose knowledge grows and fades gradually.")
                                        : Tr::tr("These players are simulated learners of the battle game, "
                                                 "who either know an answer or do not.")) +
           ' ' +
           Tr::tr("Each has played the tutorial. They owe nothing to the skill model, so they can show where "
                  "it is wrong.");
}

QString describePlaytest(const Playtest& result)
{
    const ChallengeSpread worst = std::ranges::max(result.challenges, {}, [](const ChallengeSpread& spread) {
        return std::abs(spread.mean - spread.target);
    });
    const QString place = result.challenges.last().mission > 1
                              ? Tr::tr("challenge %1 of mission %2").arg(worst.challenge).arg(worst.mission)
                              : Tr::tr("challenge %1").arg(worst.challenge);
    const auto scored = [&](double value) { return performanceText(value, result.scale); };
    return Tr::
        tr("Of %Ln player(s), half scored within %1 of the curve and nine in ten within %2, luck included. "
           "Their mean is furthest off at %3: %4 for a target of %5.",
           nullptr, int(result.distances.size()))
            .arg(scored(percentileOf(result.distances, 0.5)), scored(percentileOf(result.distances, 0.9)),
                 place, scored(worst.mean), scored(worst.target));
}

Figure spreadFigure(const Playtest& result)
{
    Series target{Tr::tr("Target"), Series::Mark::LineAndPoints};
    Series scored{Tr::tr("Mean score, and 8 players in 10"), Series::Mark::Band};
    Series predicted{.name = Tr::tr("Forecast"), .mark = Series::Mark::Line, .isDashed = true};
    for (const ChallengeSpread& spread : result.challenges) {
        const auto x = double(target.data.size() + 1);
        const QString label = Tr::tr("Mission %1, challenge %2").arg(spread.mission).arg(spread.challenge);
        target.data += Datum{x, spread.target, {}, label};
        scored.data += Datum{x, spread.mean, Scale{spread.low, spread.high}, label};
        predicted.data += Datum{x, spread.predicted, {}, label};
    }
    return {Tr::tr("How the players did"),
            {Tr::tr("Challenge, in the order played")},
            {Tr::tr("Performance")},
            {target, scored, predicted}};
}

Figure distanceFigure(const Playtest& result)
{
    Series within{{}, Series::Mark::Line};
    for (int percent = 0; percent <= 100; ++percent) {
        within.data += Datum{percentileOf(result.distances, percent / 100.0), double(percent)};
    }
    return {Tr::tr("How near each stayed to the curve"),
            {Tr::tr("Distance from the curve")},
            {.title = Tr::tr("Players within it (%)"), .range = Scale{0, 100}},
            {within}};
}

TextTable spreadTable(const Playtest& result)
{
    TextTable table{.title = Tr::tr("Challenge by challenge"),
                    .header = {Tr::tr("Mission"), Tr::tr("Challenge"), Tr::tr("Target"), Tr::tr("Forecast"),
                               Tr::tr("Mean"), Tr::tr("10th percentile"), Tr::tr("Median"),
                               Tr::tr("90th percentile")}};
    table.setLocalFrom(2);
    for (const ChallengeSpread& spread : result.challenges) {
        QStringList row{QString::number(spread.mission), QString::number(spread.challenge)};
        for (const double value :
             {spread.target, spread.predicted, spread.mean, spread.low, spread.median, spread.high}) {
            row += performanceText(value, result.scale);
        }
        table.rows += row;
    }
    return table;
}

} // namespace plotloom
