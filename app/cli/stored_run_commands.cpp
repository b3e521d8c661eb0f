#include "app/cli/run_output.h"
#include "model/figure/figure_export.h"
#include "model/figure/table_export.h"
#include "model/project/experiments/run_report.h"
#include "model/project/experiments/sweep.h"

#include <QFileInfo>

namespace plotloom::cli {
namespace {

/// A command's body, from one that is given the run that --run names.
auto onStoredRun(Result<void> (*act)(const Call&, const Project&, const Run&))
{
    return [act](const Call& call) {
        return call.project().and_then([&](const Project& project) {
            return findRun(project, call.text("--run")).and_then([&](const Run& run) {
                return act(call, project, run);
            });
        });
    };
}

QJsonObject summaryOfRun(const Call& call, const Project& project, const Run& run)
{
    QJsonArray charts;
    for (const Figure& figure : findingsOf(run).value_or(Findings()).figures) {
        charts += figure.title;
    }
    return {{"name", run.name},
            {"experiment", run.recipe.experiment},
            {"kind", kindName(run.recipe.kind)},
            {"seed", qint64(run.recipe.seed)},
            {"data_revision", run.dataRevision},
            {"out_of_date", run.isOutOfDate(project)},
            {"finished", !run.isUnfinished()},
            {"failed_cells", run.failedCells()},
            {"charts", charts},
            {"command", commandOf(run.recipe, call.text("PROJECT"))}};
}

Result<void> listRuns(const Call& call)
{
    return call.project().map([&](const Project& project) {
        QJsonArray json;
        for (const Record& record : project.recordsOf(runKind)) {
            const Run run = runOf(record);
            if (call.has("--json")) {
                json += summaryOfRun(call, project, run);
                continue;
            }
            call.print(
                run.name + ": " +
                (run.isOutOfDate(project) ? Tr::tr("%1, out of date").arg(run.status()) : run.status()));
            call.print("  " + commandOf(run.recipe, call.text("PROJECT")));
        }
        if (call.has("--json")) {
            call.print(json);
        }
    });
}

Result<void> exportChartOf(const Call& call, const Findings& findings)
{
    const qsizetype chart = call.number("--chart", 1) - 1;
    if (chart < findings.figures.size()) {
        return exportFigure(findings.figures[chart], call.text("--output"));
    }
    QStringList titles;
    for (const Figure& figure : findings.figures) {
        titles += QString("%1 (%2)").arg(QString::number(titles.size() + 1), figure.title);
    }
    return failure("unknown-chart", call.text("--chart"), Tr::tr("The experiment has no such chart."),
                   Tr::tr("Give one of: %1.").arg(titles.join(", ")));
}

Result<void> exportRun(const Call& call, const Project& project, const Run& run)
{
    const QString path = call.text("--output");
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool isChart = call.has("--chart") || (suffix != "csv" && figureFormatOf(path));
    call.report(warningsOf(run, project));
    if (!isChart && (suffix == "html" || suffix == "htm")) {
        return reportOf(run, QFileInfo(call.text("PROJECT")).fileName()).and_then([&](const Report& report) {
            return exportReport(report, path);
        });
    }
    if (!isChart && !tableFormatOf(path)) {
        return failure("unknown-format", path, Tr::tr("The file's suffix names no format."),
                       Tr::tr("End it in .html for the report, in .png, .svg or .pdf for a chart, or in .md, "
                              ".tex or .csv for the table."));
    }
    return findingsOf(run).and_then([&](const Findings& findings) {
        return isChart ? exportChartOf(call, findings) : exportTable(findings.table, path);
    });
}

Result<void> compareRunCells(const Call& call, const Project& /*project*/, const Run& run)
{
    return compareCells(run, call.number("FIRST", 0) - 1, call.number("SECOND", 0) - 1)
        .map([&](const CellComparison& comparison) {
            if (!call.has("--json")) {
                call.printProse(comparison.verdict, 0);
                return;
            }
            QJsonObject json{{"splits", comparison.splits},
                             {"first_wins", comparison.firstWins},
                             {"difference", comparison.difference}};
            if (comparison.corrected && comparison.plain) {
                json["difference_margin"] = comparison.corrected->difference.margin.value_or(0);
                json["t"] = comparison.corrected->t;
                json["p"] = comparison.corrected->twoTailed;
                json["uncorrected_t"] = comparison.plain->t;
                json["uncorrected_p"] = comparison.plain->twoTailed;
            }
            call.print(QJsonArray{json});
        });
}

Result<void> trainRunCell(const Call& call)
{
    Progress progress;
    return call.change(Call::IfMissing::Fail, [&](const Project& project) {
        return findRun(project, call.text("--run")).and_then([&](const Run& run) {
            const qsizetype cell =
                call.has("--cell") ? call.number("--cell", 0) - 1 : rankedCells(run).value(0, -1);
            return trainCell(project, call.registry(), run, cell, call.text("--name"), progress);
        });
    });
}

Result<void> deleteRun(const Call& call)
{
    return call.change(Call::IfMissing::Fail, [&](const Project& project) {
        return findRun(project, call.text("--run")).map([&](const Run& run) {
            return Outcome{removal(run.name, *findById(project.records, run.id)),
                           Tr::tr("Deleted “%1”.").arg(run.name)};
        });
    });
}

} // namespace

QList<Command> storedRunCommands()
{
    const Parameter project = projectParameter();
    const QString cellHelp = Tr::tr("A cell's number in the table");
    return {
        {"experiment list", Tr::tr("List the stored experiments"), {project, jsonParameter()}, listRuns},
        {"experiment show",
         Tr::tr("Print a stored experiment's results"),
         {project, runParameter(), tableFormatParameter(), jsonParameter()},
         onStoredRun(printRun)},
        {"experiment export",
         Tr::tr("Write a stored experiment's report, table or chart"),
         {project,
          runParameter(),
          {.names = "-o,--output",
           .help = Tr::tr("The report (.html), the table (.md, .tex, .csv) or a chart (.png, .svg, .pdf)"),
           .isRequired = true},
          wholeNumber("--chart", Tr::tr("Which chart (default 1); with .csv, its numbers"), 1, 100'000)},
         onStoredRun(exportRun)},
        {"experiment compare",
         Tr::tr("Test whether two cells of a sweep differ"),
         {project, wholeNumber("FIRST", cellHelp, 1, 100'000), wholeNumber("SECOND", cellHelp, 1, 100'000),
          runParameter(), jsonParameter()},
         onStoredRun(compareRunCells)},
        {"experiment train",
         Tr::tr("Make a model of a sweep's best cell"),
         {project,
          runParameter(),
          wholeNumber("--cell", Tr::tr("Another cell's number in the table"), 1, 100'000),
          {"--name", Tr::tr("The model's name; it replaces a model of the same name")}},
         trainRunCell},
        {"experiment delete",
         Tr::tr("Delete a stored experiment"),
         {project, {.names = "--run", .help = Tr::tr("Its name"), .isRequired = true}},
         deleteRun}};
}

} // namespace plotloom::cli
