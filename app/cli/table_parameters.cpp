#include "app/cli/table_parameters.h"

namespace plotloom::cli {
namespace {

QList<Parameter> specialTableParameters()
{
    return {{"--skip-bad-rows", Tr::tr("Leave out the rows that cannot be read, and use the others"),
             Parameter::Type::Flag},
            {.names = "--matrix",
             .help = Tr::tr("Read a matrix with a column, or a row, for each player"),
             .choices = {"player-columns", "player-rows"}},
            {.names = "--repeats",
             .help = Tr::tr("What to do with rows just like those that the project has"),
             .choices = {"skip", "keep"}}};
}

} // namespace

Parameter encodingParameter()
{
    return {"--encoding", Tr::tr("Such as windows-1250, where it is guessed wrongly")};
}

QList<Parameter> tableParameters(const QStringList& further)
{
    QList<Parameter> parameters{
        {"--column", Tr::tr("PART=COLUMN, such as player=user_id; without a header, columns count from 1"),
         Parameter::Type::Repeated},
        {"--sheet", Tr::tr("The sheet of a workbook")},
        encodingParameter(),
        {.names = "--decimal",
         .help = Tr::tr("The decimal mark in numbers such as 1,234"),
         .choices = {"point", "comma"}},
        {.names = "--dates",
         .help = Tr::tr("The order in dates such as 01/03/2024"),
         .choices = {"dmy", "mdy", "ymd"}}};
    std::ranges::copy_if(specialTableParameters(), std::back_inserter(parameters),
                         [&](const Parameter& parameter) { return further.contains(parameter.names); });
    return parameters;
}

Result<TableOptions> tableOptionsOf(const Call& call, const QString& ignored)
{
    TableOptions options{.canAsk = true};
    for (const Parameter& parameter : tableParameters() + specialTableParameters()) {
        const QString& name = parameter.names;
        if (name == ignored || !call.has(name)) {
            continue;
        }
        for (const QString& value :
             parameter.type == Parameter::Type::Flag ? QStringList(1) : call.texts(name)) {
            if (const Result<void> set = options.set(name, value); !set) {
                return failure(set);
            }
        }
    }
    return options;
}

Command tableImportCommand(const QString& name, const QString& help, const TableImport& import,
                           const QStringList& further)
{
    return {name, help,
            QList{projectParameter(), positional("FILE", Tr::tr("A table as CSV, TSV, xlsx or JSON Lines"))} +
                tableParameters(further + QStringList("--skip-bad-rows")),
            [import](const Call& call) {
                return tableOptionsOf(call).and_then([&](const TableOptions& options) {
                    Progress progress;
                    return call.change(Call::IfMissing::Create, [&](const Project& project) {
                        return import(project, call.text("FILE"), progress, options);
                    });
                });
            }};
}

} // namespace plotloom::cli
