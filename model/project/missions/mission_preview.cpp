#include "model/project/missions/mission_preview.h"

#include "model/mission/mission_json.h"
#include "model/mission/performance_text.h"
#include "model/mission/story_world.h"

#include <numeric>

namespace plotloom {
namespace {

Result<Mission> heldOrRolled(const MissionDesigner& designer, const PreviewRequest& preview,
                             const MissionRequest& request, Progress& progress)
{
    if (preview.draft.isHeldFor(preview.aim) && !request.events.isEmpty()) {
        return designer.score(preview.aim.player, request).map([&](Mission mission) {
            mission.convergence = preview.draft.convergence;
            return mission;
        });
    }
    return designer.generate(preview.aim.player, request, progress).map([](const QList<Mission>& missions) {
        return missions.first();
    });
}

/// On a challenge of each of the first few tasks.
std::vector<double> skillProfile(const MissionDesigner& designer, const QString& player)
{
    constexpr qsizetype mostTasks = 32;
    std::vector<Challenge> probes;
    for (int task = 0; task < std::min(designer.domain().tasks.size(), mostTasks); ++task) {
        probes.push_back({{task}});
    }
    std::vector<double> profile;
    std::ranges::transform(designer.forecasterOf(player).forecast(probes), std::back_inserter(profile),
                           &Prediction::value);
    return profile;
}

/// At even steps through the list, few enough to fold each of them in.
QStringList someOf(const QStringList& players)
{
    constexpr qsizetype mostCompared = 300;
    const qsizetype size = std::min(players.size(), mostCompared);
    QStringList some;
    for (qsizetype member = 0; member < size; ++member) {
        some += players[member * players.size() / size];
    }
    return some;
}

} // namespace

bool hasSameTargets(const Curve& first, const Curve& second)
{
    return first.keys == second.keys && first.isRelative == second.isRelative &&
           first.measure == second.measure;
}

bool MissionDraft::isHeldFor(const MissionAim& aim) const
{
    return heldFor && heldFor->player == aim.player &&
           std::ranges::equal(heldFor->curves, aim.curves, hasSameTargets);
}

MissionRequest requestFor(const PreviewRequest& preview, const Domain& domain)
{
    const MissionDraft& draft = preview.draft;
    MissionRequest request{preview.aim.curves, draft.spacing, draft.seed, draft.weights};
    const auto earlier =
        draft.mission.isEmpty() ? Mission() : missionFromJson(draft.mission, domain, {}).value_or(Mission());
    const auto isKnown = [&](const MissionEvent& event) {
        return event.challenge || happeningOf(event, domain);
    };
    if (std::ranges::all_of(earlier.events, isKnown)) {
        request.events = earlier.events;
        request.played = earlier.played;
        request.isPlayLogged = draft.isPlayLogged;
    }
    return request;
}

MissionRequest unplayed(MissionRequest request)
{
    request.played = 0;
    for (MissionEvent& event : request.events) {
        event.result.reset();
    }
    return request;
}

Result<MissionPreview> previewMission(const MissionDesigner& designer, const PreviewRequest& request,
                                      Progress& progress)
{
    MissionRequest asked = requestFor(request, designer.domain());
    const auto mission = heldOrRolled(designer, request, asked, progress);
    if (!mission) {
        return failure(mission);
    }
    MissionPreview preview{*mission};
    if (asked.events.isEmpty() && !request.draft.mission.isEmpty()) {
        preview.notes += warning(
            "domain-changed", {},
            Tr::tr("The domain no longer has all that your earlier mission named, so this is a new one."));
    }
    asked.events = mission->events;
    for (const QString& other : request.others) {
        const auto theirs = designer.score(other, unplayed(asked));
        if (!theirs) {
            return failure(theirs);
        }
        preview.others += *theirs;
    }
    return preview;
}

QStringList representatives(const MissionDesigner& designer, const QStringList& players, int count)
{
    const QStringList members = someOf(players);
    const qsizetype size = members.size();
    QList<std::vector<double>> profiles;
    std::vector<double> mean;
    for (const QString& member : members) {
        profiles += skillProfile(designer, member);
        mean.resize(profiles.last().size());
        std::ranges::transform(mean, profiles.last(), mean.begin(),
                               [&](double sum, double value) { return sum + value / double(size); });
    }
    QList<qsizetype> order(size);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](qsizetype member) {
        return std::inner_product(mean.begin(), mean.end(), profiles[member].begin(), 0.0, std::plus(),
                                  [](double a, double b) { return (a - b) * (a - b); });
    });
    QStringList chosen;
    const qsizetype wanted = std::min<qsizetype>(count, size);
    for (qsizetype step = 0; step < wanted; ++step) {
        chosen += members[order[step * (size - 1) / std::max<qsizetype>(wanted - 1, 1)]];
    }
    return chosen;
}

QStringList lowAndHighScorers(const MissionDesigner& designer, const QStringList& players)
{
    std::vector<std::pair<double, QString>> ranked;
    for (const QString& player : someOf(players)) {
        const std::vector<double> profile = skillProfile(designer, player);
        ranked.emplace_back(std::reduce(profile.begin(), profile.end()), player);
    }
    if (ranked.size() < 2) {
        return players;
    }
    std::ranges::sort(ranked);
    const size_t tenth = ranked.size() / 10;
    return {ranked[tenth].second, ranked[ranked.size() - 1 - tenth].second};
}

std::optional<int> measureOf(const Curve& curve, const QList<MeasureFit>& measures)
{
    const auto found = curve.measure.isEmpty()
                           ? measures.begin()
                           : std::ranges::find(measures, curve.measure, &MeasureFit::measure);
    return found == measures.end() ? std::nullopt : std::optional(int(found - measures.begin()));
}

std::optional<ReachBand> reachOf(const Mission& mission, int measure)
{
    ReachBand band;
    for (const MissionEvent& event : mission.events.mid(mission.played)) {
        if (measure < event.outlooks.size()) {
            band.low.keys += Curve::Key{event.position, event.outlooks[measure].reach.low};
            band.high.keys += Curve::Key{event.position, event.outlooks[measure].reach.high};
        }
    }
    return band.low.keys.isEmpty() ? std::nullopt : std::optional(band);
}

Series forecastOf(const Mission& mission, int measure, const QString& player)
{
    Series series{.name = player, .isDashed = true};
    const auto scored = [&](double value) {
        return performanceText(value, mission.measures.value(measure).scale);
    };
    for (const MissionEvent& event : mission.events) {
        if (measure >= event.outlooks.size()) {
            continue;
        }
        const Outlook& outlook = event.outlooks[measure];
        const bool isKnown = event.result && measure == 0;
        Datum datum{event.position, isKnown ? *event.result : outlook.predicted,
                    isKnown ? std::nullopt : outlook.interval};
        datum.label =
            (isKnown ? Tr::tr("%1 scored %2") : Tr::tr("%1: forecast %2")).arg(player, scored(datum.y));
        if (datum.interval) {
            datum.label += Tr::tr(" (90% interval %1 to %2)")
                               .arg(scored(datum.interval->low), scored(datum.interval->high));
        }
        if (outlook.target) {
            datum.label += Tr::tr(", target %1").arg(scored(*outlook.target));
        }
        series.data += datum;
    }
    return series;
}

Figure convergenceFigure(const QList<Generation>& generations)
{
    Figure figure{.across = {Tr::tr("Generation of the search")}, .up = {Tr::tr("Cost")}};
    const auto addLine = [&](const QString& name, const auto& valueOf) {
        Series line{name, Series::Mark::Line};
        for (const Generation& generation : generations) {
            line.data += Datum{double(line.data.size()), valueOf(generation.best)};
        }
        if (std::ranges::any_of(line.data, [](const Datum& datum) { return datum.y > 0; })) {
            figure.series += line;
        }
    };
    addLine(Tr::tr("Total"), [](const Fitness& fitness) { return fitness.cost(); });
    for (const FitnessPart part : fitnessParts) {
        addLine(fitnessName(part), [part](const Fitness& fitness) { return fitness.weighted(part); });
    }
    return figure;
}

} // namespace plotloom
