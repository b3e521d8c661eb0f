#include "model/project/models/player_analysis.h"

#include "model/core/parallel.h"
#include "model/project/data/kept_players.h"
#include "model/project/data/population.h"
#include "model/project/models/skill_training.h"
#include "model/project/models/story_training.h"

#include <QScopeGuard>

#include <future>

namespace plotloom {
namespace {

using analysis::FactorSpace;

template <typename Data>
Data withoutIdlePlayers(Data data)
{
    std::vector<bool> hasRows(data.players.names.size());
    for (const auto& row : std::as_const(data.rows)) {
        hasRows[row.player] = true;
    }
    return withPlayers(std::move(data), hasRows);
}

Result<FactorSpace> surveyWith(const Project& project, const Registry& registry, const StoredModel& model,
                               const QList<Prefix>& probes, Progress& progress)
{
    const analysis::SurveyOptions options{clusterCountOf(model), model.seed, probes};
    if (model.kind == PluginKind::Stories) {
        return loadStoryModel({.models = {model}}, registry, {})
            .and_then([&](const StoryPredictor& predictor) {
                return analysis::surveyReaders(
                    predictor, withoutIdlePlayers(narrowedTo(project.ratings(), model.population)),
                    project.books, options, progress);
            });
    }
    return loadSkillModel(model, registry).and_then([&](const SkillPredictor& predictor) {
        const PlayLog log = onlyMeasure(narrowedTo(project.plays(), model.population), predictor.measure);
        return analysis::surveyLearners(predictor, withoutIdlePlayers(log), options, progress);
    });
}

/// A snapshot with the data of half of the space's players.
Project withHalfOf(const Project& project, const FactorSpace& space, Seed seed)
{
    QStringList names = space.players.names.names();
    Random(seed, 1).shuffle(names);
    const QSet<QString> half(names.cbegin(), names.cbegin() + (names.size() + 1) / 2);
    const auto halved = [&](const auto& data) {
        return withPlayers(
            data, playersThat(data.players, [&](const QString& name) { return half.contains(name); }));
    };
    Project some{.books = project.books};
    if (space.skills) {
        some.playBatches = {{.data = halved(project.plays())}};
    } else {
        some.ratingBatches = {{.data = halved(project.ratings())}};
    }
    return some;
}

Result<analysis::Rerun> trainAgain(const Project& project, const Registry& registry, StoredModel model,
                                   const FactorSpace& space, bool isOnHalves, Progress& progress)
{
    const TrainRequest request{model.kind,
                               model.backend,
                               {},
                               model.settings.toVariantMap(),
                               model.seed,
                               space.skills ? space.skills->measure : QString(),
                               model.population};
    const auto trained = trainModel(isOnHalves ? withHalfOf(project, space, model.seed) : project, registry,
                                    request, progress);
    if (!trained) {
        return failure(trained);
    }
    const StoredModel again = std::get<Exchange<StoredModel>>(trained->edit.changes.first()).after.first();
    model.vocabulary = again.vocabulary;
    model.state = again.state;
    return surveyWith(project, registry, model, space.probes, progress).map([&](const FactorSpace& other) {
        return analysis::matchSpaces(space, other, model.seed);
    });
}

} // namespace

Result<FactorSpace> analyseModel(const Project& project, const Registry& registry, const StoredModel& model,
                                 Progress& progress)
{
    return surveyWith(project, registry, model, {}, progress).map([&](FactorSpace space) {
        space.nameTypes(model.typeNames);
        return space;
    });
}

int clusterCountOf(const StoredModel& model)
{
    return model.typeNames.isEmpty() ? analysis::usualClusters : int(model.typeNames.size());
}

Result<void> checkType(const FactorSpace& space, int type)
{
    if (type >= 0 && type < space.types.size()) {
        return {};
    }
    return failure("unknown-type", QString::number(type + 1), Tr::tr("The model has no such type."),
                   Tr::tr("Give a number from 1 to %1.").arg(space.types.size()));
}

Result<Outcome> nameType(const StoredModel& model, const FactorSpace& space, int type, const QString& name)
{
    return checkType(space, type).map([&] {
        const QString& usual = space.types[type].usualName;
        const QString wanted = name.simplified() == usual ? QString() : name.simplified();
        const QString summary =
            Tr::tr("Type %1 is called “%2”.").arg(type + 1).arg(wanted.isEmpty() ? usual : wanted);
        if (model.typeNames.value(type) == wanted) {
            return Outcome{{}, summary};
        }
        StoredModel renamed = model;
        renamed.typeNames.resize(space.hasOwnTypes ? space.types.size()
                                                   : std::max(clusterCountOf(model), type + 1));
        renamed.typeNames[type] = wanted;
        return Outcome{replacement(Tr::tr("Name player type"), model, renamed), summary};
    });
}

Result<Outcome> setClusterCount(const StoredModel& model, const FactorSpace& space, int count)
{
    if (space.hasOwnTypes) {
        return failure("own-types", model.name, Tr::tr("This model's method finds the types itself."),
                       Tr::tr("Train it again with other settings."));
    }
    const QString summary = Tr::tr("Players are sorted into %n type(s).", nullptr, count);
    if (count == clusterCountOf(model)) {
        return Outcome{{}, summary};
    }
    StoredModel regrouped = model;
    regrouped.typeNames = QStringList(count);
    return Outcome{replacement(Tr::tr("Change the number of types"), model, regrouped), summary};
}

Result<analysis::Stability> checkStability(const Project& project, const Registry& registry,
                                           const StoredModel& model, const FactorSpace& space,
                                           const StabilityRequest& request, Progress& progress)
{
    std::vector<Result<analysis::Rerun>> runs(request.runs, cancelled());
    std::vector<Progress> shares(request.runs);
    // Training takes a Progress of its own, so a watcher passes on the fraction and a cancellation.
    std::promise<void> finished;
    const auto watcher = std::async(std::launch::async, [&, end = finished.get_future()] {
        while (end.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
            double done = 0;
            std::ranges::for_each(shares, [&](const Progress& share) { done += share.fraction(); });
            if (!progress.report(std::max(done, progress.fraction() * request.runs), request.runs)) {
                std::ranges::for_each(shares, &Progress::cancel);
            }
        }
    });
    const auto stopWatching = qScopeGuard([&] { finished.set_value(); });
    forEachIndex(request.runs, [&](qsizetype run) {
        StoredModel reseeded = model;
        reseeded.seed = request.seed.value_or(model.seed) + Seed(run) + 1;
        if (!progress.isCancelled()) {
            runs[run] = trainAgain(project, registry, reseeded, space, request.isOnHalves, shares[run]);
        }
    });
    analysis::Stability stability{.isOnHalves = request.isOnHalves};
    for (const Result<analysis::Rerun>& run : runs) {
        if (!run) {
            return failure(run);
        }
        stability.runs += *run;
    }
    return stability;
}

} // namespace plotloom
