#include "model/project/experiments/sweep.h"

#include "model/mission/skill_predictor.h"
#include "model/project/experiments/catalogue.h"
#include "model/project/experiments/planning_parts.h"
#include "model/project/models/skill_training.h"
#include "model/story/style_labels.h"
#include "model/study/holdout.h"
#include "model/study/reader_study.h"
#include "model/study/value_list.h"

namespace plotloom {
namespace {

constexpr qsizetype mostCells = 1000;

/// In the order of SplitKind.
const QStringList splitNames{"rating", "player", "time"};

QList<SettingSpec> splitOptions(PluginKind kind)
{
    const bool isStories = kind == PluginKind::Stories;
    return {choiceOption("split", Tr::tr("Hold out by"),
                         Tr::tr("What is held out: random ratings or turns, whole players, or each player's "
                                "later rows."),
                         splitNames, isStories ? "rating" : "time"),
            countOption("repeats", Tr::tr("Splits"), Tr::tr("How many splits each cell is measured on."),
                        isStories ? 10 : 5, 1, 100),
            shareOption("held-out", Tr::tr("Share held out"),
                        Tr::tr("The share of ratings, of players, or of each player's rows."), 0.1, 0.01,
                        0.9),
            shareOption("fold-in", Tr::tr("Share known"),
                        Tr::tr("In a split by player: the share of a held-out player's rows that they are "
                               "folded in from."),
                        0.5, 0, 0.95)};
}

const SettingSpec* specOf(const QList<SettingSpec>& specs, const QString& key)
{
    const auto found = std::ranges::find(specs, key, &SettingSpec::key);
    return found == specs.end() ? nullptr : &*found;
}

Failure tooManyCells()
{
    return failure("bad-setting", {}, Tr::tr("This makes more than %L1 cells.").arg(mostCells),
                   Tr::tr("Try fewer values."));
}

/// Each cell once for each value, unless it has no such setting. Adds the axis to the run.
Result<void> vary(Run& run, const Registry& registry, const QString& key, const QString& text)
{
    QList<TrialCell> cells;
    QString title;
    for (const TrialCell& cell : std::as_const(run.cells)) {
        const QList<SettingSpec> specs =
            registry.find(run.recipe.kind, cell.backend).value_or(PluginInfo()).settings + amountSettings();
        const SettingSpec* spec = specOf(specs, key);
        if (!spec) {
            cells += cell;
            continue;
        }
        const auto values = valuesOf(*spec, text);
        if (!values) {
            return failure(values);
        }
        title = title.isEmpty() || title == spec->label ? spec->label : key;
        for (const QVariant& value : *values) {
            cells += cell;
            cells.last().chosen[key] = QJsonValue::fromVariant(value);
            if (cell.settings.contains(key)) {
                cells.last().settings[key] = QJsonValue::fromVariant(value);
            }
        }
        if (cells.size() > mostCells) {
            return tooManyCells();
        }
    }
    if (title.isEmpty()) {
        return failure(
            "bad-setting", key, Tr::tr("No backend in this sweep has such a setting."),
            Tr::tr("Give one of: %1.")
                .arg((run.cells.constFirst().settings.keys() << trainingPercentKey << trainingPlayersKey)
                         .join(", ")));
    }
    const bool speaksForItself = title == key || specOf(amountSettings(), key);
    run.axes += RunAxis{key, speaksForItself ? title : title + " (" + key + ')'};
    run.cells = cells;
    return {};
}

Result<void> planCells(Run& run, const Registry& registry, const QList<Contender>& contenders)
{
    return cellsOf(withRecipeBackends(contenders, run.recipe), run.recipe, registry,
                   run.recipe.options.value("repeats").toInt())
        .map([&](const QList<TrialCell>& cells) { run.cells = cells; });
}

/// Settles the measure, if the recipe leaves it open.
Result<void> noteTurns(Run& run, const Project& project)
{
    const PlayLog log = project.plays();
    const QString measure =
        measuresToTrain(project, run.recipe.options.value("measure").toString()).constLast();
    if (!log.rows.isEmpty() && !log.measures().contains(measure)) {
        return failure("unknown-measure", measure, Tr::tr("The play log has no such measure."),
                       log.measures() == QStringList(QString())
                           ? Tr::tr("Leave out --measure.")
                           : Tr::tr("Name one of these with --measure: %1.").arg(listSome(log.measures())));
    }
    run.recipe.options["measure"] = measure;
    return noteData(run, onlyMeasure(log, measure));
}

Result<void> noteSweptData(Run& run, const Project& project)
{
    if (run.recipe.kind == PluginKind::Skills) {
        return noteTurns(run, project);
    }
    run.setup = digestOfBooks(project.books);
    return noteData(run, project.ratings());
}

Result<void> planSweep(Run& run, const Project& project, const Registry& registry)
{
    Recipe& recipe = run.recipe;
    if (recipe.backends.isEmpty()) {
        recipe.backends += registry.find(recipe.kind, {}).value_or(PluginInfo()).id;
    }
    Result<void> planned = planCells(run, registry, {});
    for (const QString& varied : std::as_const(recipe.varied)) {
        const QString key = varied.section('=', 0, 0).trimmed();
        if (run.axes.size() == 2 || std::ranges::count(run.axes, key, &RunAxis::key) > 0) {
            return failure("bad-setting", key, Tr::tr("A sweep varies one or two different settings."),
                           Tr::tr("Give each once, with all of its values."));
        }
        planned = planned.and_then([&] { return vary(run, registry, key, varied.section('=', 1)); });
    }
    return planned.and_then([&] { return noteSweptData(run, project); });
}

Result<Trials> prepareSweep(const Run& run, const Project& project, const Registry& registry)
{
    return sweepTrials(
        run.recipe.kind == PluginKind::Stories
            ? Holdout::ofRatings(project.ratings(), project.books)
            : Holdout::ofPlays(onlyMeasure(project.plays(), run.recipe.options["measure"].toString())),
        run.recipe, registry);
}

Result<void> planRankTable(Run& run, const Project& project, const Registry& registry)
{
    QList<TrialCell> others;
    return planCells(run, registry, {{"nmf", "nmf"}, {"ppca", "ppca"}})
        .and_then([&] {
            others = run.cells.mid(1);
            run.cells.resize(1);
            return vary(run, registry, "rank", run.recipe.options.value("ranks").toString());
        })
        .and_then([&] {
            run.cells += others;
            return noteSweptData(run, project);
        });
}

RatingSet simulatedForSizes(const Run& run, const Project& project)
{
    int readers = 0;
    for (const TrialCell& cell : run.cells) {
        readers = std::max(readers, cell.chosen[trainingPlayersKey].toInt());
    }
    const QJsonObject& options = run.recipe.options;
    return simulateRatings(labelledBooks(project.books), readers, options["training-stories"].toInt(),
                           run.recipe.seed, options["keep"].toDouble());
}

Result<void> planTrainingSize(Run& run, const Project& project, const Registry& registry)
{
    const QJsonObject options = run.recipe.options;
    const Settings knownTypes{{"labels", true}, {"keep", options["keep"].toDouble()}};
    run.dataRevision.clear();
    run.setup = digestOfBooks(project.books);
    return planCells(run, registry, {{"ppca", "ppca"}, {"nmf", "nmf"}, {"nmf+types", "nmf", knownTypes}})
        .and_then([&] { return vary(run, registry, trainingPlayersKey, options["sizes"].toString()); })
        .and_then([&] { return checkStyleLabels(project.books); })
        .and_then([&] { return noteData(run, simulatedForSizes(run, project)); });
}

Result<Trials> prepareTrainingSize(const Run& run, const Project& project, const Registry& registry)
{
    return sweepTrials(Holdout::ofRatings(simulatedForSizes(run, project), project.books), run.recipe,
                       registry);
}

} // namespace

QList<SettingSpec> amountSettings()
{
    return {shareOption(trainingPercentKey, Tr::tr("Training data (%)"),
                        Tr::tr("The percentage of a split's training rows that the model learns from."), 25,
                        0.01, 100),
            countOption(trainingPlayersKey, Tr::tr("Players trained on"),
                        Tr::tr("How many players the model learns from."), 20, 1, 100'000)};
}

SplitDesign splitDesignOf(const Recipe& recipe)
{
    const SplitDesign usual;
    const QJsonObject& options = recipe.options;
    return {SplitKind(std::max<qsizetype>(0, splitNames.indexOf(options["split"].toString()))),
            options["repeats"].toInt(), options["held-out"].toDouble(usual.heldOut),
            options["fold-in"].toDouble(usual.foldIn), recipe.seed};
}

Experiment sweepExperiment(PluginKind kind)
{
    QList<SettingSpec> options = splitOptions(kind);
    if (kind == PluginKind::Skills) {
        options += textOption("measure", Tr::tr("Measure"),
                              Tr::tr("Which of the play log's measures, if not its first."), {});
    }
    return {.id = sweepId,
            .kind = kind,
            .title = Tr::tr("Sweep"),
            .help = Tr::tr("Each cell is trained on part of the data and measured on the rest."),
            .options = options,
            .isSweep = true,
            .plan = planSweep,
            .prepare = prepareSweep,
            .present = sweepFindings};
}

Experiment rankTableExperiment()
{
    return {.id = "table-1",
            .title = Tr::tr("Table 1: how many player types?"),
            .help = Tr::tr("The held-out error of NMF with 3 to 9 player types, and of pPCA, on ten random "
                           "90/10 splits of the project's ratings."),
            .options = QList{textOption("ranks", Tr::tr("Player types"),
                                        Tr::tr("The ranks of NMF to try, as a range or a list."), "3..9")} +
                       splitOptions(PluginKind::Stories),
            .isSweep = true,
            .plan = planRankTable,
            .prepare = prepareSweep,
            .present = sweepFindings};
}

Experiment trainingSizeExperiment()
{
    return {.id = "figure-6",
            .title = Tr::tr("Figure 6: how many readers to train on?"),
            .help = Tr::tr("The held-out error of pPCA, NMF and NMF with known types, as they are trained on "
                           "more and more simulated readers. It needs style labels."),
            .options = {textOption("sizes", Tr::tr("Readers"),
                                   Tr::tr("The numbers of readers to train on, as a range or a list."),
                                   "20..200:20"),
                        trainingStoriesOption(), keepOption(), splitOptions(PluginKind::Stories).at(1)},
            .isSweep = true,
            .need = Experiment::Need::Labels,
            .plan = planTrainingSize,
            .prepare = prepareTrainingSize,
            .present = sweepFindings};
}

} // namespace plotloom
