#include "app/cli/chart_output.h"
#include "app/cli/table_output.h"
#include "model/analysis/factor_figures.h"
#include "model/analysis/factor_tables.h"
#include "model/project/data/population.h"
#include "model/project/models/player_analysis.h"
#include "model/project/models/training.h"

namespace plotloom::cli {
namespace {

using analysis::FactorSpace;
using analysis::LinkedFigure;

/// The model that a call names, and what it shows.
struct Analysed {
    Project project;
    StoredModel model;
    FactorSpace space;
};

Result<Analysed> analyseFor(const Call& call, const Project& project)
{
    return project.model(call.kind(), call.text("--model")).and_then([&](const StoredModel& model) {
        Progress progress;
        return analyseModel(project, call.registry(), model, progress).map([&](const FactorSpace& space) {
            return Analysed{project, model, space};
        });
    });
}

template <typename Use>
std::function<Result<void>(const Call&)> onAnalysis(Use use)
{
    return [use](const Call& call) {
        return call.project()
            .and_then([&](const Project& project) { return analyseFor(call, project); })
            .and_then([&](const Analysed& analysed) -> Result<void> {
                call.report(staleModelWarning(analysed.project, call.kind(), analysed.model.name) +
                            mixedDataWarning(analysed.project, call.kind(), analysed.model.population));
                return use(call, analysed);
            });
    };
}

template <typename Change>
std::function<Result<void>(const Call&)> changingTypes(Change change)
{
    return [change](const Call& call) {
        return call.change(Call::IfMissing::Fail, [&](const Project& project) {
            return analyseFor(call, project).and_then([&](const Analysed& analysed) {
                return change(call, analysed);
            });
        });
    };
}

Result<void> writeFindings(const Call& call, const TextTable& table, const QJsonArray& json)
{
    if (call.has("--json")) {
        call.print(json);
    } else if (!call.has("--output")) {
        printResults(call, table);
    }
    return call.has("--output") ? exportTable(table, call.text("--output")) : Result<void>();
}

Result<analysis::Stability> stabilityFor(const Call& call, const Analysed& analysed)
{
    StabilityRequest request{.isOnHalves = call.has("--halves")};
    request.runs = int(call.number("--runs", request.runs));
    if (call.has("--seed")) {
        request.seed = call.seed();
    }
    Progress progress;
    return checkStability(analysed.project, call.registry(), analysed.model, analysed.space, request,
                          progress);
}

Result<LinkedFigure> mapChart(const Call& call, const FactorSpace& space)
{
    QStringList keys;
    std::ranges::transform(analysis::mapAxesOf(space), std::back_inserter(keys), &analysis::MapAxis::key);
    const analysis::MapOptions options{call.has("--across") ? int(keys.indexOf(call.text("--across"))) : 0,
                                       call.has("--up") ? int(keys.indexOf(call.text("--up"))) : 1,
                                       call.text("--colour") == "origin"};
    if (options.across < 0 || options.up < 0) {
        return failure("bad-setting", call.text(options.across < 0 ? "--across" : "--up"),
                       Tr::tr("The map has no such axis."), Tr::tr("Give one of: %1.").arg(keys.join(", ")));
    }
    return analysis::mapFigure(space, options);
}

Result<LinkedFigure> passagesChart(const Call& call, const Analysed& analysed)
{
    if (!analysed.space.items.hasStories()) {
        return LinkedFigure::lacking(Tr::tr("This model has seen no ratings of a book."));
    }
    const int type = int(call.number("--type", 1)) - 1;
    const int versus = int(call.number("--versus", 0)) - 1;
    return checkType(analysed.space, std::max(type, versus)).and_then([&] {
        return chartOfPoints(call, analysed.project, analysis::passageRatings(analysed.space, type, versus),
                             analysed.space.items);
    });
}

using Drawing = std::function<Result<LinkedFigure>(const Call&, const Analysed&)>;

QMap<QString, Drawing> factorCharts()
{
    const auto plain = [](LinkedFigure (*draw)(const FactorSpace&)) -> Drawing {
        return [draw](const Call& /*call*/, const Analysed& analysed) { return draw(analysed.space); };
    };
    return {
        {"map", [](const Call& call, const Analysed& analysed) { return mapChart(call, analysed.space); }},
        {"loadings",
         [](const Call& call, const Analysed& analysed) {
             return analysis::loadingsFigure(analysed.space,
                                             int(call.number("--rows", analysis::usualLoadingRows)));
         }},
        {"profiles", plain(analysis::profilesFigure)},
        {"traits", plain(analysis::traitsFigure)},
        {"passages", passagesChart},
        {"graph", passagesChart},
        {"time", plain(analysis::timeFactorsFigure)},
        {"task-biases", plain(analysis::taskBiasesFigure)},
        {"player-biases", plain(analysis::playerBiasesFigure)},
        {"learning",
         [](const Call& call, const Analysed& analysed) {
             return checkPlayers(call.texts("--player"), analysed.space.players).map([&] {
                 return analysis::learningFigure(analysed.space, call.texts("--player"), Progress());
             });
         }},
        {"stability", [](const Call& call, const Analysed& analysed) {
             return stabilityFor(call, analysed).map([&](const analysis::Stability& stability) {
                 return analysis::stabilityFigure(analysed.space, stability);
             });
         }}};
}

Result<void> exportFactors(const Call& call, const Analysed& analysed)
{
    const QHash<QString, analysis::FactorsOf> sides{{"items", analysis::FactorsOf::Items},
                                                    {"time", analysis::FactorsOf::Time}};
    return analysis::factorsToCsv(analysed.space,
                                  sides.value(call.text("--of"), analysis::FactorsOf::Players))
        .and_then([&](const QString& csv) { return call.deliver(csv.toUtf8()); });
}

Result<void> chartFactors(const Call& call, const Analysed& analysed)
{
    return factorCharts().value(call.text("CHART"))(call, analysed).and_then([&](const LinkedFigure& chart) {
        return writeChart(call, chart);
    });
}

Result<void> listTypes(const Call& call, const Analysed& analysed)
{
    return writeFindings(call, analysis::typesTable(analysed.space), analysis::typesToJson(analysed.space));
}

Result<void> reportStability(const Call& call, const Analysed& analysed)
{
    return stabilityFor(call, analysed).and_then([&](const analysis::Stability& stability) {
        return writeFindings(call, analysis::stabilityTable(analysed.space, stability),
                             analysis::stabilityToJson(analysed.space, stability));
    });
}

} // namespace

QList<Command> factorCommands()
{
    using Parameters = QList<Parameter>;
    constexpr qint64 anyType = 10'000;
    const Parameters model{projectParameter(), kindParameter(), modelParameter()};
    const Parameters table{jsonParameter(),
                           tableFormatParameter(),
                           {"-o,--output", Tr::tr("A .csv, .tsv, .md, .tex, .html or .txt file")}};
    Parameter firstSeed = seedParameter();
    firstSeed.help = Tr::tr("The runs have the seeds after this one (default: the model's)");
    const Parameters runs{
        wholeNumber("--runs", Tr::tr("How many other seeds to train with (default 5)"), 1,
                    StabilityRequest::mostRuns),
        {"--halves", Tr::tr("Train each run on a random half of the players"), Parameter::Type::Flag},
        firstSeed};
    const Parameters ofCharts{
        chartParameter(factorCharts().keys()),
        chartFileParameter(),
        {"--across", Tr::tr("map: pc1 (default), pc2, bias or a factor's number")},
        {"--up", Tr::tr("map: the same for the other axis (default pc2)")},
        {.names = "--colour",
         .help = Tr::tr("map: what tells points apart (default: type)"),
         .choices = {"type", "origin"}},
        wholeNumber("--rows", Tr::tr("loadings: how many items (default 30)"), 1, analysis::mostLoadingRows),
        wholeNumber("--type", Tr::tr("passages, graph: the type's number (default 1)"), 1, anyType),
        wholeNumber("--versus", Tr::tr("passages, graph: show the difference from this type"), 1, anyType),
        {"--book", Tr::tr("passages, graph: which book")},
        {"--player", Tr::tr("learning: whose curve; repeat it for each (default: each type's)"),
         Parameter::Type::Repeated}};
    return {
        {"factors export", Tr::tr("Print a model's factors as CSV"),
         model + Parameters{{.names = "--of",
                             .help = Tr::tr("Whose factors; items are prefixes or tasks (default: players)"),
                             .choices = {"players", "items", "time"}},
                            {"-o,--output", Tr::tr("Write to this file")}},
         onAnalysis(exportFactors)},
        {"factors chart", Tr::tr("Draw a chart of what a model has learned"), model + ofCharts + runs,
         onAnalysis(chartFactors)},
        {"types list", Tr::tr("Describe a model's player types"), model + table, onAnalysis(listTypes)},
        {"types name", Tr::tr("Name a player type"),
         model + Parameters{wholeNumber("TYPE", Tr::tr("Its number, from 1"), 1, anyType),
                            positional("NAME", Tr::tr("An empty name brings back the usual one"))},
         changingTypes([](const Call& call, const Analysed& analysed) {
             return nameType(analysed.model, analysed.space, int(call.number("TYPE", 1)) - 1,
                             call.text("NAME"));
         })},
        {"types cluster", Tr::tr("Set the number of types, for a method that has none of its own"),
         model + Parameters{wholeNumber("COUNT", Tr::tr("How many clusters of players"), 1,
                                        analysis::mostClusters)},
         changingTypes([](const Call& call, const Analysed& analysed) {
             return setClusterCount(analysed.model, analysed.space, int(call.number("COUNT", 1)));
         })},
        {"types stability", Tr::tr("Train with other seeds and see which types and factors come back"),
         model + runs + table, onAnalysis(reportStability)}};
}

} // namespace plotloom::cli
