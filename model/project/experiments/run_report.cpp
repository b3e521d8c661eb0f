#include "model/project/experiments/run_report.h"

#include "model/project/experiments/sweep.h"

#include <set>

namespace plotloom {
namespace {

QJsonObject resultToJson(const TrialCell& cell)
{
    QJsonObject json{{"name", cell.name},
                     {"backend", cell.backend},
                     {"settings", cell.chosen},
                     {"all_settings", cell.settings}};
    QSet<QString> measures;
    QJsonArray errors;
    for (const Measures& trial : cell.trials) {
        measures += QSet(trial.keyBegin(), trial.keyEnd());
        errors += trial.contains("rmse") ? QJsonValue(trial["rmse"]) : QJsonValue();
    }
    for (const QString& measure : std::as_const(measures)) {
        const Estimate estimate = cell.estimate(measure).value_or(Estimate());
        json[measure] = estimate.mean;
        if (estimate.margin && !measure.endsWith("_rows")) {
            json[marginKey(measure)] = *estimate.margin;
        }
    }
    if (measures.contains("rmse")) {
        json["rmse_by_split"] = errors;
    }
    if (!cell.failure.isEmpty()) {
        json["error"] = cell.failure;
    }
    return json;
}

/// Those that are the same in all cells of a name.
TextTable fixedSettingsTable(const Run& run)
{
    TextTable table{Tr::tr("Settings"), {Tr::tr("Model"), Tr::tr("Backend"), Tr::tr("Settings not varied")}};
    for (const TrialCell& cell : run.cells) {
        QStringList settings;
        for (const QString& key : cell.settings.keys()) {
            const bool isVaried =
                cell.chosen.contains(key) && std::ranges::count(run.axes, key, &RunAxis::key) > 0;
            if (const QString text = settingText(cell.settings[key]); !isVaried && !text.isEmpty()) {
                settings += key + '=' + text;
            }
        }
        const QStringList row{cell.name, cell.backend, settings.join(", ")};
        if (!cell.backend.isEmpty() && !table.rows.contains(row)) {
            table.rows += row;
        }
    }
    return table;
}

} // namespace

Result<Findings> findingsOf(const Run& run)
{
    return experimentOf(run.recipe).map([&](const Experiment& experiment) {
        return experiment.present(run);
    });
}

QString provenanceOf(const Run& run)
{
    const QString seed = QString::number(run.recipe.seed);
    return run.dataRevision.isEmpty()
               ? Tr::tr("Data: %1. Seed %2.").arg(run.data, seed)
               : Tr::tr("Data: %1 (revision %2). Seed %3.").arg(run.data, run.dataRevision, seed);
}

Diagnostics warningsOf(const Run& run, const Project& project)
{
    Diagnostics warnings;
    if (run.isMixed) {
        warnings += warning("mixed-data", {},
                            Tr::tr("This mixes the data of people with those of simulated players."),
                            Tr::tr("To keep them apart, choose people or simulated players (--population)."));
    }
    if (run.isOutOfDate(project)) {
        warnings += warning("out-of-date", {}, Tr::tr("The data have changed since this experiment was run."),
                            Tr::tr("Run it again to take in all of them."));
    }
    return warnings;
}

QJsonArray cellsToJson(const Run& run)
{
    const bool isSweep = experimentOf(run.recipe).value_or(Experiment()).isSweep;
    const qsizetype best = rankedCells(run).value(0, -1);
    QJsonArray json;
    for (const TrialCell& cell : run.cells) {
        QJsonObject result = resultToJson(cell);
        if (isSweep) {
            result["rmse"] = result.contains("rmse") ? result.value("rmse") : QJsonValue();
            result["best"] = json.size() == best;
        }
        json += result;
    }
    return json;
}

Result<Report> reportOf(const Run& run, const QString& projectPath)
{
    const auto experiment = experimentOf(run.recipe);
    if (!experiment) {
        return failure(experiment);
    }
    const Findings findings = experiment->present(run);
    Report report{run.name,
                  {Report::Paragraph{experiment->help},
                   Report::Paragraph{provenanceOf(run) + ' ' + run.status() + '.'},
                   Report::Heading{Tr::tr("Results")}, findings.table}};
    if (const QList<qsizetype> ranked = rankedCells(run); ranked.size() > 1) {
        for (const qsizetype other : std::set{ranked[1], rivalCell(run)}) {
            if (const auto comparison = compareCells(run, ranked[0], other)) {
                report.parts += Report::Paragraph{comparison->verdict};
            }
        }
    }
    std::ranges::copy(findings.figures, std::back_inserter(report.parts));
    report.parts += Report::Heading{Tr::tr("To repeat it")};
    report.parts += Report::Command{commandOf(run.recipe, projectPath)};
    if (const TextTable settings = fixedSettingsTable(run); !settings.rows.isEmpty()) {
        report.parts += settings;
    }
    return report;
}

} // namespace plotloom
