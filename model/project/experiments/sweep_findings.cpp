#include "model/project/experiments/cell_charts.h"
#include "model/project/experiments/sweep.h"
#include "model/project/models/training.h"

namespace plotloom {
namespace {

/// With more lines than this, training errors get a chart of their own.
constexpr qsizetype mostLinesBesideTraining = 3;

QString splitsInWords(const Run& run)
{
    const SplitDesign design = splitDesignOf(run.recipe);
    const QStringList sentences{
        Tr::tr("%n random split(s), each holding out %1% of the data.", nullptr, design.repeats),
        Tr::tr("%n random split(s), each holding out %1% of the players.", nullptr, design.repeats),
        Tr::tr("%n split(s) forward in time, each holding out the next %1% of every player's rows.", nullptr,
               design.repeats)};
    return sentences[int(design.kind)].arg(100 * design.heldOut);
}

/// The same for all cells at one place on the axis, but for the amount of training data.
Series baselineSeries(const Run& run, const QString& measure, int group)
{
    QMap<double, double> levels;
    Run done = run;
    for (TrialCell& cell : done.cells) {
        cell.trials = cell.isDone() ? cell.trials : QList<Measures>();
    }
    for (const Series& line : seriesOf(done, "baseline_" + measure)) {
        for (const Datum& datum : line.data) {
            levels[datum.x] = datum.y;
        }
    }
    Series baseline{Tr::tr("Baseline (the mean)"),
                    levels.size() > 1 ? Series::Mark::Line : Series::Mark::Points,
                    {},
                    group,
                    true};
    for (const auto& [x, y] : levels.asKeyValueRange()) {
        baseline.data += Datum{x, y};
    }
    return baseline;
}

QList<Figure> errorFigures(const Run& run, const QString& measure, const QString& title)
{
    Figure figure{title, acrossAxisOf(run, Tr::tr("Backend")), {title}, seriesOf(run, measure)};
    QList<Series> training = seriesOf(run, "training_" + measure);
    const int lines = int(figure.series.size());
    if (lines > mostLinesBesideTraining) {
        figure.series += baselineSeries(run, measure, lines);
        const QString own = Tr::tr("Training %1").arg(title);
        return {figure, Figure{own, figure.across, {own}, training}};
    }
    // A level line of training error would be taken for a rival's held-out one. The table has it.
    training.removeIf([](const Series& line) { return line.mark == Series::Mark::Band; });
    for (Series& line : training) {
        line.isDashed = true;
        line.name = line.name.isEmpty() ? Tr::tr("Training") : Tr::tr("%1, training").arg(line.name);
        line.mark = run.axes.isEmpty() ? line.mark : Series::Mark::Line;
        for (Datum& datum : line.data) {
            datum.interval.reset();
        }
    }
    if (run.axes.isEmpty()) {
        figure.series.first().name = Tr::tr("Held out");
    }
    figure.series << training << baselineSeries(run, measure, run.axes.isEmpty() ? 2 : lines);
    return {figure};
}

Result<void> checkCell(const Run& run, qsizetype cell)
{
    if (!experimentOf(run.recipe).value_or(Experiment()).isSweep) {
        return failure("not-a-sweep", run.name, Tr::tr("This experiment is not a sweep."),
                       Tr::tr("Name a sweep with --run."));
    }
    if (cell < 0 || cell >= run.cells.size()) {
        return failure("unknown-cell", run.name, Tr::tr("The sweep has no such cell."),
                       Tr::tr("Give a row's number, from 1 to %1.").arg(run.cells.size()));
    }
    return {};
}

QString verdictOf(const CellComparison& comparison, const QString& first, const QString& second)
{
    if (comparison.difference == 0) {
        return Tr::tr("“%1” and “%2” have the same mean RMSE.").arg(first, second);
    }
    const bool firstIsBetter = comparison.difference < 0;
    const QString lead = Tr::tr("“%1” has a lower RMSE than “%2” by %3")
                             .arg(firstIsBetter ? first : second, firstIsBetter ? second : first,
                                  fixedText(std::abs(comparison.difference), 4));
    if (!comparison.corrected) {
        return Tr::tr("%1. The splits are too few or too alike for a test.").arg(lead);
    }
    const TTest& test = *comparison.corrected;
    constexpr double level = 0.05;
    const QString p = pValueText(test.twoTailed);
    return Tr::tr("%1 ± %2 (corrected paired t-test, t(%3) = %4, p %5). %6")
        .arg(lead, fixedText(test.difference.margin.value_or(0), 4), QString::number(test.degreesOfFreedom),
             fixedText(std::abs(test.t), 2), p.startsWith('<') ? p : "= " + p,
             test.twoTailed < level ? Tr::tr("That is unlikely to be chance.")
                                    : Tr::tr("That may be chance."));
}

} // namespace

QList<qsizetype> rankedCells(const Run& run)
{
    QMultiMap<double, qsizetype> byError;
    // Backwards, since the later of equal keys comes first.
    for (qsizetype cell = run.cells.size() - 1; cell >= 0; --cell) {
        if (const auto error = run.cells[cell].estimate("rmse"); error && run.cells[cell].isDone()) {
            byError.insert(error->mean, cell);
        }
    }
    return byError.values();
}

qsizetype rivalCell(const Run& run)
{
    const QList<qsizetype> ranked = rankedCells(run);
    const auto other = std::ranges::find_if(
        ranked, [&](qsizetype cell) { return run.cells[cell].name != run.cells[ranked.first()].name; });
    return other == ranked.end() ? ranked.value(1, -1) : *other;
}

Result<Outcome> trainCell(const Project& project, const Registry& registry, const Run& run, qsizetype cell,
                          const QString& name, Progress& progress)
{
    if (cell < 0 && run.isUnfinished()) {
        return failure("unfinished", run.name, Tr::tr("No cell has finished yet."),
                       Tr::tr("Resume the sweep first."));
    }
    return checkCell(run, cell).and_then([&] {
        TrialCell chosen = run.cells[cell];
        chosen.chosen.remove(trainingPercentKey);
        chosen.chosen.remove(trainingPlayersKey);
        const Recipe& recipe = run.recipe;
        return trainModel(
            project, registry,
            {.kind = recipe.kind,
             .backend = chosen.backend,
             .name = name.isEmpty() ? unusedName(run.labelOf(chosen), namesOf(project.models)) : name,
             .settings = chosen.settings.toVariantMap(),
             .seed = recipe.seed,
             .measure = recipe.options["measure"].toString(),
             .population = recipe.population},
            progress);
    });
}

Result<CellComparison> compareCells(const Run& run, qsizetype first, qsizetype second)
{
    if (const auto known = checkCell(run, first).and_then([&] { return checkCell(run, second); }); !known) {
        return failure(known);
    }
    const TrialCell& one = run.cells[first];
    const TrialCell& other = run.cells[second];
    QList<double> differences;
    double overlap = 0;
    for (qsizetype repeat = 0; repeat < std::min(one.trials.size(), other.trials.size()); ++repeat) {
        const Measures& a = one.trials[repeat];
        const Measures& b = other.trials[repeat];
        if (!a.isEmpty() && !b.isEmpty()) {
            differences += a["rmse"] - b["rmse"];
            overlap += a["held_out_rows"] / std::max(a["training_rows"], b["training_rows"]);
        }
    }
    if (differences.isEmpty()) {
        return failure("nothing-to-compare", {}, Tr::tr("These two cells have no finished split in common."));
    }
    CellComparison comparison{int(differences.size()),
                              int(std::ranges::count_if(differences, [](double each) { return each < 0; })),
                              estimateOf(differences).mean,
                              pairedTTest(differences, overlap / double(differences.size())),
                              pairedTTest(differences)};
    comparison.verdict = verdictOf(comparison, run.labelOf(one), run.labelOf(other));
    return comparison;
}

Findings sweepFindings(const Run& run)
{
    using Style = MeasureColumn::Style;
    const QString rmse = Tr::tr("RMSE");
    const QString mae = Tr::tr("MAE");
    const QString auc = Tr::tr("AUC");
    QString note = splitsInWords(run) + ' ' + Tr::tr("± gives the 95% interval of the mean over splits.");
    if (const QList<qsizetype> ranked = rankedCells(run); ranked.size() > 1) {
        note += ' ' + Tr::tr("Lowest RMSE: %1.").arg(run.labelOf(run.cells[ranked.first()]));
    }
    Findings findings{cellTable(run, Tr::tr("Backend"),
                                {{"rmse", rmse, Style::MeanAndMargin, 4},
                                 {"training_rmse", Tr::tr("Training RMSE"), Style::Mean, 4},
                                 {"baseline_rmse", Tr::tr("Baseline"), Style::Mean, 4},
                                 {"mae", mae, Style::Mean, 4},
                                 {"auc", auc, Style::Mean, 4}},
                                note),
                      heatMapsOf(run, "rmse", rmse) + errorFigures(run, "rmse", rmse) +
                          errorFigures(run, "mae", mae).first(1)};
    if (findings.table.header.contains(auc)) {
        findings.figures += Figure{auc, acrossAxisOf(run, Tr::tr("Backend")), {auc}, seriesOf(run, "auc")};
    }
    return findings;
}

} // namespace plotloom
