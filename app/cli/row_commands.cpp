#include "app/cli/chart_output.h"
#include "app/cli/population_parameter.h"
#include "model/analysis/data_figures.h"
#include "model/project/data/player_data.h"

namespace plotloom::cli {
namespace {

using analysis::DataRows;
using analysis::RowFilter;
using analysis::RowList;

QList<Parameter> filterParameters(PluginKind kind)
{
    QList<Parameter> parameters{
        {"--player", Tr::tr("Only this player's rows; repeat it for each player"), Parameter::Type::Repeated},
        {"--row", Tr::tr("Only the row of this number, or a range such as 5..9; repeat it for each"),
         Parameter::Type::Repeated},
        {"--search", Tr::tr("Only rows that have each of these words in a name")},
        {"--min", Tr::tr("Only rows with at least this value")},
        {"--max", Tr::tr("Only rows with at most this value")},
        {"--table", Tr::tr("Only the rows of the imported table of this name")},
        populationParameter()};
    if (kind == PluginKind::Stories) {
        return parameters << Parameter{"--item",
                                       Tr::tr("Only ratings of this item, or that end on this passage")};
    }
    return parameters << Parameter{"--task", Tr::tr("Only turns on this task")}
                      << Parameter{"--measure", Tr::tr("Only rows of this measure")};
}

Result<std::optional<double>> boundOf(const Call& call, const QString& name)
{
    bool isNumber = false;
    const double bound = call.text(name).toDouble(&isNumber);
    if (call.has(name) && !(isNumber && std::isfinite(bound))) {
        return failure("bad-setting", name, Tr::tr("“%1” is not a number.").arg(excerpt(call.text(name))),
                       Tr::tr("Write it as 3 or 2.5."));
    }
    return isNumber ? std::optional(bound) : std::nullopt;
}

Result<BatchId> tableOfCall(const Call& call, const DataRows& data)
{
    if (!call.has("--table")) {
        return BatchId();
    }
    const QStringList names = namesOf(data.sources);
    const qsizetype count = names.count(call.text("--table"));
    if (count == 1) {
        return data.sources[names.indexOf(call.text("--table"))].id;
    }
    return failure(
        "unknown-table", call.text("--table"),
        count == 0 ? Tr::tr("The project has no such table.") : Tr::tr("Several tables have this name."),
        count == 0 ? Tr::tr("Give one of: %1.").arg(listSome(names)) : Tr::tr("Choose the rows with --row."));
}

Result<RowFilter> filterOf(const Call& call, const DataRows& data)
{
    const auto lowest = boundOf(call, "--min");
    const auto highest = lowest.and_then([&](auto /*lowest*/) { return boundOf(call, "--max"); });
    return highest
        .and_then([&](auto /*highest*/) { return checkPlayers(call.texts("--player"), data.players); })
        .and_then([&] { return tableOfCall(call, data); })
        .map([&](BatchId table) {
            RowFilter filter{.search = call.text("--search"),
                             .item = call.text(data.arePlays ? "--task" : "--item"),
                             .lowest = *lowest,
                             .highest = *highest,
                             .source = table};
            if (populationOf(call) != Population::Everyone) {
                filter.isSimulated = populationOf(call) == Population::Simulated;
            }
            if (call.has("--player")) {
                filter.players = call.texts("--player");
            }
            if (call.has("--measure")) {
                filter.measure = call.text("--measure");
            }
            if (call.has("--excluded")) {
                filter.isExcluded = true;
            }
            return filter;
        });
}

/// Those of the rows that `--row` names, if it is given.
Result<RowList> withNumbers(const Call& call, const DataRows& data, RowList rows)
{
    std::vector<bool> isNamed(data.size(), !call.has("--row"));
    for (const QString& text : call.texts("--row")) {
        const int first = text.section("..", 0, 0).toInt();
        const int last = text.contains("..") ? text.section("..", 1).toInt() : first;
        if (first < 1 || last < first || last > data.size()) {
            return failure("unknown-row", text, Tr::tr("There are no such rows."),
                           Tr::tr("Give a number, or a range such as 5..9, from 1 to %1.").arg(data.size()));
        }
        std::fill(isNamed.begin() + first - 1, isNamed.begin() + last, true);
    }
    rows.removeIf([&](int row) { return !isNamed[row]; });
    return rows;
}

Result<RowList> chosenRows(const Call& call, const DataRows& data)
{
    return filterOf(call, data).and_then([&](const RowFilter& filter) {
        return withNumbers(call, data, analysis::rowsThatPass(data, filter));
    });
}

Result<void> listRows(const Call& call, PluginKind kind)
{
    return call.project().and_then([&](const Project& project) {
        const DataRows data = dataRowsOf(project, kind);
        return chosenRows(call, data).map([&](const RowList& rows) {
            call.write(analysis::rowsToCsv(data, rows).toUtf8());
        });
    });
}

Result<void> markRows(const Call& call, PluginKind kind, bool areExcluded)
{
    const auto isGiven = [&](const Parameter& parameter) { return call.has(parameter.names); };
    if (!call.has("--all") && std::ranges::none_of(filterParameters(kind), isGiven)) {
        return failure("bad-setting", {}, Tr::tr("No rows were chosen."),
                       Tr::tr("Choose some, such as with --player or --row, or give --all."));
    }
    return call.change(Call::IfMissing::Fail, [&](const Project& project) {
        const DataRows data = dataRowsOf(project, kind);
        return chosenRows(call, data).and_then([&](const RowList& rows) -> Result<Outcome> {
            if (rows.isEmpty()) {
                return failure("no-rows", {}, Tr::tr("No row fits all that was asked."),
                               Tr::tr("Check the names and values."));
            }
            return setExcluded(project, data, rows, areExcluded);
        });
    });
}

Result<analysis::LinkedFigure> dataChart(const Call& call, const Project& project, const DataRows& data,
                                         const RowList& rows)
{
    const QString name = call.text("CHART");
    if (name == "matrix") {
        return analysis::matrixFigure(data, rows);
    }
    if (name == "values") {
        return analysis::valuesFigure(data, rows, {});
    }
    if (name == "per-player") {
        return analysis::rowsPerPlayerFigure(data, rows);
    }
    if (name == "per-item") {
        return analysis::rowsPerItemFigure(data, rows);
    }
    if (name == "coverage" || name == "graph") {
        return chartOfPoints(call, project, analysis::coverageOf(data, rows), data.items);
    }
    return call.has("--player") ? analysis::traceFigure(data, rows, call.texts("--player"))
                                : analysis::LinkedFigure::lacking(Tr::tr("Say whose trace, with --player."));
}

Result<void> chartRows(const Call& call, PluginKind kind)
{
    return call.project().and_then([&](const Project& project) {
        const DataRows data = dataRowsOf(project, kind);
        if (!call.has("--player")) {
            call.report(mixedDataWarning(project, kind, populationOf(call)));
        }
        return filterOf(call, data)
            .and_then([&](const RowFilter& filter) {
                return withNumbers(call, data, analysis::rowsToChart(data, filter));
            })
            .and_then([&](const RowList& rows) { return dataChart(call, project, data, rows); })
            .and_then([&](const analysis::LinkedFigure& chart) { return writeChart(call, chart); });
    });
}

QList<Parameter> dataChartParameters(PluginKind kind)
{
    const QStringList charts{"matrix", "values", "per-player", "per-item", "coverage", "trace"};
    if (kind == PluginKind::Skills) {
        return {chartParameter(charts), chartFileParameter()};
    }
    return {chartParameter(charts + QStringList("graph")),
            chartFileParameter(),
            {"--book", Tr::tr("coverage, graph: which book")}};
}

QList<Command> commandsOnRows(const QString& group, PluginKind kind)
{
    const QList<Parameter> project{projectParameter()};
    const QList<Parameter> filters = filterParameters(kind);
    const QList<Parameter> toMark =
        project + filters + QList<Parameter>{{"--all", Tr::tr("Every row"), Parameter::Type::Flag}};
    return {{group + " list", Tr::tr("Print rows as CSV with their numbers, the excluded ones too"),
             project + filters +
                 QList<Parameter>{{"--excluded", Tr::tr("Only excluded rows"), Parameter::Type::Flag}},
             [kind](const Call& call) { return listRows(call, kind); }},
            {group + " exclude", Tr::tr("Keep rows, but leave them out of training and prediction"), toMark,
             [kind](const Call& call) { return markRows(call, kind, true); }},
            {group + " include", Tr::tr("Take excluded rows back in"), toMark,
             [kind](const Call& call) { return markRows(call, kind, false); }},
            {group + " chart", Tr::tr("Draw a chart of the rows that are not excluded"),
             project + dataChartParameters(kind) + filters,
             [kind](const Call& call) { return chartRows(call, kind); }}};
}

} // namespace

QList<Command> rowCommands()
{
    const auto remove = [](const Call& call) {
        return call.change(Call::IfMissing::Fail, [&](const Project& project) {
            return deletePlayers(project, call.texts("--player"));
        });
    };
    return commandsOnRows("ratings", PluginKind::Stories) + commandsOnRows("plays", PluginKind::Skills) +
           QList<Command>{{"players delete",
                           Tr::tr("Delete players with their ratings, plays and recorded readings"),
                           {projectParameter(), playersParameter()},
                           remove}};
}

} // namespace plotloom::cli
