#include "app/cli/command.h"
#include "model/mission/domain_text.h"
#include "model/project/missions/domains.h"

#include <QJsonObject>

namespace plotloom::cli {
namespace {

Result<void> importDomainFile(const Call& call)
{
    return call.change(Call::IfMissing::Create,
                       [&](const Project& project) { return importDomain(project, call.text("FILE")); });
}

Result<void> startDomainFromLog(const Call& call)
{
    return call.change(Call::IfMissing::Fail,
                       [&](const Project& project) { return startDomain(project, call.text("--measure")); });
}

Result<void> simulateDomain(const Call& call)
{
    return call.change(Call::IfMissing::Fail, [&](const Project& project) {
        return addSimulatedPlays(project, int(call.number("--players", 50)), call.seed());
    });
}

Result<void> exportDomain(const Call& call)
{
    return call.project().and_then(domainText).and_then([&](const QString& text) {
        return call.deliver(text.toUtf8());
    });
}

QJsonArray domainFaultsToJson(const QList<DomainFault>& faults)
{
    QJsonArray json;
    for (const DomainFault& fault : faults) {
        json += QJsonObject{{"severity", fault.severity == Severity::Error ? "error" : "warning"},
                            {"line", fault.line},
                            {"column", fault.column},
                            {"message", fault.message}};
    }
    return json;
}

Result<void> checkDomainFile(const Call& call)
{
    const QString place = call.text("PROJECT");
    const bool isProject = place.endsWith(".plotloom", Qt::CaseInsensitive);
    const auto text = isProject ? call.project().and_then(domainText) : readDomainFile(place);
    if (!text) {
        return failure(text);
    }
    const DomainReading reading = checkDomain(*text);
    if (call.has("--json")) {
        call.print(domainFaultsToJson(reading.faults));
    } else {
        for (const Diagnostic& fault : diagnosticsOf(reading.faults, place)) {
            call.print(fault.toText());
        }
    }
    if (!reading.domain) {
        return failure("bad-domain", place, Tr::tr("The domain has errors."));
    }
    if (!call.has("--json")) {
        call.print(Tr::tr("“%1” has no errors, and a mission is possible.").arg(reading.domain->name));
    }
    return {};
}

} // namespace

QList<Command> domainCommands()
{
    const QString builtIn = builtInDomains().join(", ");
    return {{"domain import",
             Tr::tr("Set the project's mission domain, in place of any that it has"),
             {projectParameter(), positional("FILE", Tr::tr("A YAML file, or one of: %1").arg(builtIn))},
             importDomainFile},
            {"domain start",
             Tr::tr("Start a domain from the project's play log, in place of any that it has"),
             {projectParameter(), {"--measure", Tr::tr("The log's measure that stands for performance")}},
             startDomainFromLog},
            {"domain simulate",
             Tr::tr("Add the play log of simulated players, to try a domain that nobody has played"),
             {projectParameter(), wholeNumber("--players", Tr::tr("How many (default 50)"), 1, 10'000),
              seedParameter()},
             simulateDomain},
            {"domain export",
             Tr::tr("Write the project's domain as its author wrote it"),
             {projectParameter(), {"-o,--output", Tr::tr("A file to write, in place of standard output")}},
             exportDomain},
            {"domain check",
             Tr::tr("List a domain's faults, and see that a mission is possible"),
             {positional("PROJECT", Tr::tr("A .plotloom project, a YAML file, or one of: %1").arg(builtIn)),
              jsonParameter()},
             checkDomainFile}};
}

} // namespace plotloom::cli
