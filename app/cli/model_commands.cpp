#include "app/cli/command.h"
#include "app/cli/population_parameter.h"
#include "app/cli/table_parameters.h"
#include "model/drama/ratings_table.h"
#include "model/extension/programs.h"
#include "model/project/data/data_import.h"
#include "model/project/models/prediction.h"
#include "model/project/models/training.h"

namespace plotloom::cli {
namespace {

Result<void> printRatings(const Call& call)
{
    return call.project().map([&](const Project& project) {
        const RatingSet ratings = project.ratings();
        if (std::ranges::any_of(ratings.items.points(), [&](const PlotPoint& point) {
                return point.book && std::ranges::count(project.books, point.book, &Book::id) == 0;
            })) {
            call.report({warning(
                "removed-book", call.text("PROJECT"),
                Tr::tr("Some ratings are of a book that was removed, so they name no book and no passages."),
                Tr::tr("A backup from before the removal has the names."))});
        }
        call.write(ratingsToCsv(ratings, project.books).toUtf8());
    });
}

QJsonObject toJson(const PluginInfo& plugin)
{
    QJsonObject settings;
    for (const SettingSpec& setting : plugin.settings) {
        settings[setting.key] = setting.toJson();
    }
    QJsonObject json{{"id", plugin.id},
                     {"kind", kindName(plugin.kind)},
                     {"name", plugin.name},
                     {"help", plugin.help},
                     {"settings", settings}};
    if (!plugin.command.isEmpty()) {
        json["command"] = QJsonArray::fromStringList(plugin.command);
    }
    return json;
}

Result<void> listPlugins(const Call& call, const QList<PluginInfo>& plugins)
{
    if (call.has("--json")) {
        QJsonArray json;
        for (const PluginInfo& plugin : plugins) {
            json += toJson(plugin);
        }
        call.print(json);
        return {};
    }
    for (const PluginInfo& plugin : plugins) {
        QStringList roles =
            plugin.kind == PluginKind::Format ? QStringList() : QStringList(kindName(plugin.kind));
        roles += plugin.reads ? QStringList("import") : QStringList();
        roles += plugin.writes ? QStringList("export") : QStringList();
        call.print(QString("%1 (%2): %3").arg(plugin.id, roles.join(", "), plugin.name));
        call.printProse(plugin.help, 2);
        if (!plugin.command.isEmpty()) {
            call.print("  " + Tr::tr("Runs: %1").arg(commandText(plugin.command)));
        }
        for (const SettingSpec& setting : plugin.settings) {
            call.print(QString("  --set %1=%2").arg(setting.key, setting.defaultValue.toString()));
            call.printProse(setting.help, 6);
        }
    }
    return {};
}

Result<void> train(const Call& call)
{
    return call.settings().and_then([&](const Settings& settings) {
        const TrainRequest request{call.kind(), call.text("--backend"), call.text("--name"), settings,
                                   call.seed(), call.text("--measure"), populationOf(call)};
        Progress progress;
        return call.change(Call::IfMissing::Fail, [&](const Project& project) {
            return trainModel(project, call.registry(), request, progress);
        });
    });
}

Result<void> predict(const Call& call)
{
    return call.project().and_then([&](const Project& project) {
        Progress progress;
        call.report(staleModelWarning(project, call.kind(), call.text("--model")));
        return tableOptionsOf(call)
            .map([](TableOptions options) {
                // Each query has its line in the answer.
                options.canSkip = false;
                return options;
            })
            .and_then([&](const TableOptions& options) {
                return predictTable(project, call.registry(), call.kind(), call.text("--model"),
                                    call.text("QUERIES"), progress, options);
            })
            .map([&](const PredictedTable& table) {
                call.report(table.warnings);
                call.write(table.csv.toUtf8());
            });
    });
}

} // namespace

QList<Command> modelCommands()
{
    return {tableImportCommand("ratings import", Tr::tr("Add ratings, all rows or none"), importRatings,
                               {"--matrix", "--repeats"}),
            {"ratings export", Tr::tr("Print all ratings as CSV"), {projectParameter()}, printRatings},
            tableImportCommand("labels import", Tr::tr("Give passages their style labels, all rows or none"),
                               importStyleLabels),
            {"backends",
             Tr::tr("List the kinds of model and their settings"),
             {jsonParameter()},
             [](const Call& call) {
                 return listPlugins(call, call.registry().plugins(PluginKind::Stories) +
                                              call.registry().plugins(PluginKind::Skills));
             }},
            {"formats",
             Tr::tr("List the formats for books and their settings"),
             {jsonParameter()},
             [](const Call& call) { return listPlugins(call, call.registry().plugins(PluginKind::Format)); }},
            {"train",
             Tr::tr("Train a model and store it"),
             {projectParameter(),
              kindParameter(),
              {"--backend", Tr::tr("The backend's id (default: the first that “plotloom backends” lists)")},
              {"--name", Tr::tr("The model's name; it replaces a model of the same name")},
              settingsParameter(),
              {"--measure", Tr::tr("Which measure to learn, if the play log has several")},
              populationParameter(),
              seedParameter()},
             train},
            {"predict", Tr::tr("Add a prediction to each row of a table"),
             QList{projectParameter(), kindParameter(),
                   positional("QUERIES", Tr::tr("A table of ratings or plays without their values")),
                   modelParameter(), seedParameter()} +
                 tableParameters(),
             predict}};
}

} // namespace plotloom::cli
