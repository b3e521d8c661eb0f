#include "app/cli/command.h"
#include "model/extension/conformance.h"
#include "model/extension/plugin_survey.h"
#include "model/extension/programs.h"

namespace plotloom::cli {
namespace {

QJsonArray conformanceJson(const Conformance& results)
{
    QJsonArray json;
    for (const auto& [check, title, fault] : results) {
        QJsonObject entry{{"check", check}, {"title", title}, {"passed", !fault}};
        if (fault) {
            entry["message"] = fault->toText();
        }
        json += entry;
    }
    return json;
}

void printConformance(const Call& call, const Conformance& results)
{
    for (const auto& [check, title, fault] : results) {
        call.print(
            QString("%1  %2  %3")
                .arg(fault ? Tr::tr("FAIL") : Tr::tr("pass", "of a check"), check.leftJustified(15), title));
        if (fault) {
            call.print("      " + fault->toText().replace("\n  ", "\n      "));
        }
    }
    if (hasPassed(results)) {
        call.print(summaryOf(results));
    }
}

Result<void> verifyCommand(const Call& call)
{
    Progress progress;
    const auto results =
        findBackend(call.registry(), call.text("ID")).and_then([&](const PluginInfo& backend) {
            return call.settings().and_then([&](const Settings& settings) {
                return verifyBackend(backend, settings, call.seed(), progress);
            });
        });
    if (!results) {
        return failure(results);
    }
    if (call.has("--json")) {
        call.print(conformanceJson(*results));
    } else {
        printConformance(call, *results);
    }
    return hasPassed(*results) ? Result<void>()
                               : failure("nonconforming", call.text("ID"), summaryOf(*results));
}

Result<void> addProgramCommand(const Call& call)
{
    Progress progress;
    return addProgram(call.registry(), call.texts("COMMAND"), call.text("--id"), progress)
        .map([&](const PluginInfo& program) {
            call.print(Tr::tr("Added “%1”, a backend for %2. Check it with: plotloom backends verify %1")
                           .arg(program.id, kindName(program.kind)));
        });
}

Result<void> removeProgramCommand(const Call& call)
{
    return removeProgram(call.registry(), call.text("ID")).map([&] {
        call.print(Tr::tr("Removed “%1”. Its files and its models are untouched.").arg(call.text("ID")));
    });
}

} // namespace

QList<Command> backendCommands()
{
    const Parameter id = positional("ID", Tr::tr("The backend's id"));
    return {
        {"backends add",
         Tr::tr("Register a program as a backend, in your own settings"),
         {{"COMMAND",
           Tr::tr("A Python file, or a program and its arguments; put -- before a command that has options"),
           Parameter::Type::Repeated, true},
          {"--id", Tr::tr("The id to give it (default: its own); it replaces a program of the same id")}},
         addProgramCommand},
        {"backends remove", Tr::tr("Forget a registered program"), {id}, removeProgramCommand},
        {"backends verify",
         Tr::tr("Run the checks that every backend has to pass"),
         {id, settingsParameter(), seedParameter(), jsonParameter()},
         verifyCommand}};
}

} // namespace plotloom::cli
