#include "model/project/experiments/experiment.h"

#include "model/project/data/population.h"
#include "model/project/experiments/catalogue.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

constexpr qsizetype mostTrials = 10'000;

QString usualRunName(const Run& run, const Experiment& experiment)
{
    if (experiment.id != sweepId) {
        return experiment.title.section(':', 0, 0).trimmed();
    }
    QStringList keys;
    std::ranges::transform(run.axes, std::back_inserter(keys), &RunAxis::key);
    const QString backends = listSome(run.recipe.backends);
    return keys.isEmpty() ? backends
                          : Tr::tr("%1 by %2", "models, and the settings that are varied")
                                .arg(backends, keys.join(Tr::tr(" and ")));
}

Result<void> checkRecipe(const Recipe& recipe, const Experiment& experiment)
{
    if (experiment.need == Experiment::Need::Readings &&
        !(recipe.backends.isEmpty() && recipe.settings.isEmpty())) {
        return failure("bad-setting", experiment.id, Tr::tr("This experiment trains no model."),
                       Tr::tr("Leave out --backend and --set."));
    }
    return {};
}

Result<void> checkUnchanged(const Run& run, const Run& afresh)
{
    if (run.dataRevision == afresh.dataRevision && run.setup == afresh.setup) {
        return {};
    }
    return failure("data-changed", run.name,
                   run.dataRevision != afresh.dataRevision
                       ? Tr::tr("The data have changed since this experiment began.")
                       : Tr::tr("The books, curves or game have changed since this experiment began."),
                   Tr::tr("New results would not belong with its old ones. Run it again from the start."));
}

} // namespace

const QList<Experiment>& experiments()
{
    static const QList<Experiment> all{sweepExperiment(PluginKind::Stories),
                                       sweepExperiment(PluginKind::Skills),
                                       rankTableExperiment(),
                                       recordedStudyExperiment(),
                                       readerTableExperiment(),
                                       learningSpeedExperiment(),
                                       trainingSizeExperiment(),
                                       missionComparisonExperiment()};
    return all;
}

Result<Experiment> experimentOf(const Recipe& recipe)
{
    for (const Experiment& experiment : experiments()) {
        if (experiment.id == recipe.experiment && experiment.kind == recipe.kind) {
            return experiment;
        }
    }
    return failure("unknown-experiment", recipe.experiment, Tr::tr("This version has no such experiment."),
                   Tr::tr("Open the project with the version that ran it."));
}

QString captionOf(const Run& run)
{
    static const QRegularExpression repeat(R"( \(\d+\)$)");
    const QString title = experimentOf(run.recipe).value_or(Experiment()).title;
    const QString question = title.section(':', 1).trimmed();
    if (question.isEmpty() || QString(run.name).remove(repeat) != title.section(':', 0, 0)) {
        return run.name;
    }
    return question.first(1).toUpper() + question.sliced(1);
}

Result<Run> planRun(const Project& project, const Registry& registry, const Recipe& recipe,
                    const QString& name)
{
    const auto experiment = experimentOf(recipe);
    const auto options = experiment.and_then([&](const Experiment& kind) {
        return checkRecipe(recipe, kind).and_then([&] {
            return resolveSettings(kind.options, recipe.options.toVariantMap());
        });
    });
    if (!options) {
        return failure(options);
    }
    Run run{.id = newId<RecordId>(), .recipe = recipe, .dataRevision = project.dataRevision(recipe.kind)};
    run.recipe.options = QJsonObject::fromVariantMap(*options);
    const auto planned = experiment->plan(run, narrowedTo(project, recipe.population), registry);
    const auto populated = run.dataRevision.isEmpty()
                               ? Result<void>()
                               : checkPopulation(project, recipe.kind, recipe.population);
    if (!planned || !populated) {
        return failure(populated ? planned : populated);
    }
    if (run.cells.size() * run.cells.constFirst().trials.size() > mostTrials) {
        return failure("bad-setting", {}, Tr::tr("This would train more than %L1 models.").arg(mostTrials),
                       Tr::tr("Try fewer values or fewer repeats."));
    }
    run.name = unusedName(name.trimmed().isEmpty() ? usualRunName(run, *experiment) : name.simplified(),
                          namesOf(project.recordsOf(runKind)));
    return run;
}

Result<Run> continueRun(Run run, const Project& project, const Registry& registry,
                        const std::function<void(const Run&)>& publish, Progress& progress)
{
    const auto trials =
        planRun(project, registry, run.recipe)
            .and_then([&](const Run& afresh) { return checkUnchanged(run, afresh); })
            .and_then([&] { return experimentOf(run.recipe); })
            .and_then([&](const Experiment& experiment) {
                return experiment.prepare(run, narrowedTo(project, run.recipe.population), registry);
            });
    if (!trials) {
        return failure(trials);
    }
    publish(run);
    runTrials(
        run.cells, *trials,
        [&](const QList<TrialCell>& cells) {
            run.cells = cells;
            publish(run);
        },
        progress);
    return run;
}

} // namespace plotloom
