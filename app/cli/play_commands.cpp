#include "app/cli/command.h"
#include "model/mission/plays_table.h"
#include "model/project/plays_import.h"

namespace plotloom::cli {
namespace {

Result<void> importLog(const Call& call)
{
    Progress progress;
    return call.change(Call::IfMissing::Create, [&](const Project& project) {
        return importPlays(project, call.text("FILE"), progress);
    });
}

Result<void> exportLog(const Call& call)
{
    return call.project().map(
        [&](const Project& project) { call.write(playsToCsv(project.plays()).toUtf8()); });
}

} // namespace

QList<Command> playCommands()
{
    return {{"plays import",
             Tr::tr("Add a play log, all rows or none"),
             {projectParameter(), positional("FILE", Tr::tr("A CSV file with a header"))},
             importLog},
            {"plays export", Tr::tr("Print all plays as CSV"), {projectParameter()}, exportLog}};
}

} // namespace plotloom::cli
