#include "model/project/missions/domains.h"

#include "model/core/limits.h"
#include "model/mission/domain_text.h"
#include "model/mission/log_domain.h"
#include "model/study/plain_learners.h"
#include "model/study/simulated_players.h"

#include <QDir>
#include <QFileInfo>

namespace plotloom {
namespace {

Outcome domainOutcome(const Project& project, const Domain& domain, const QString& text)
{
    const Exchange<StoredDomain> change{project.domains, {{newId<DomainId>(), domain.name, text}}};
    return {{Tr::tr("Set domain"), {change}}, Tr::tr("The mission domain is now “%1”.").arg(domain.name)};
}

Result<QString> readDomainAt(const QString& path)
{
    return readSourceFile(path, limits::domainBytes).and_then(decodeText);
}

} // namespace

QStringList builtInDomains()
{
    QStringList names;
    for (const QFileInfo& file : QDir(":/domains").entryInfoList(QDir::Files, QDir::Name)) {
        names += file.completeBaseName();
    }
    return names;
}

Result<QString> domainText(const Project& project)
{
    if (project.domains.isEmpty()) {
        return failure("no-domain", {}, Tr::tr("The project has no mission domain."),
                       Tr::tr("Start one from its play log with “plotloom domain start PROJECT”, or add one "
                              "with “plotloom domain import PROJECT %1”.")
                           .arg(spellBattles));
    }
    return project.domains.last().source;
}

Result<Domain> domainOf(const Project& project)
{
    return domainText(project).and_then(
        [&](const QString& text) { return parseDomain(text, project.domains.last().name); });
}

Result<QString> readDomainFile(const QString& nameOrPath)
{
    if (builtInDomains().contains(nameOrPath)) {
        return readDomainAt(":/domains/" + nameOrPath + ".yaml");
    }
    if (!QFileInfo::exists(nameOrPath)) {
        return failure("missing-file", nameOrPath,
                       Tr::tr("There is no such file, and no built-in domain of this name."),
                       Tr::tr("Give a YAML file or one of: %1.").arg(builtInDomains().join(", ")));
    }
    return readDomainAt(nameOrPath);
}

Result<Outcome> setDomain(const Project& project, const QString& text, const QString& place)
{
    return parseDomain(text, place).map([&](const Domain& domain) {
        return domainOutcome(project, domain, text);
    });
}

Result<Outcome> importDomain(const Project& project, const QString& nameOrPath)
{
    return readDomainFile(nameOrPath).and_then([&](const QString& text) {
        return setDomain(project, text, nameOrPath).map([&](Outcome outcome) {
            // A domain without a possible mission is let in, so that it can be mended in the studio.
            outcome.warnings = diagnosticsOf(checkDomain(text).faults, nameOrPath);
            for (Diagnostic& doubt : outcome.warnings) {
                doubt.severity = Severity::Warning;
            }
            return outcome;
        });
    });
}

Result<Outcome> startDomain(const Project& project, const QString& measure)
{
    const QString path = ":/domains/templates/from-log.yaml";
    Diagnostics warnings;
    return readDomainAt(path)
        .and_then([&](const QString& text) { return parseDomain(text, path); })
        .and_then(
            [&](const Domain& blank) { return domainFromLog(blank, project.plays(), measure, warnings); })
        .map([&](Domain domain) {
            const QString logName = QFileInfo(project.playBatches.first().name).completeBaseName().trimmed();
            domain.name = logName.isEmpty() ? domain.name : logName;
            Outcome outcome = domainOutcome(project, domain, writeDomain(domain));
            outcome.summary = Tr::tr("Started a domain with the log's %Ln task(s), scored from %1 to %2.",
                                     nullptr, int(domain.tasks.size()))
                                  .arg(domain.performance.low)
                                  .arg(domain.performance.high);
            outcome.warnings = warnings;
            return outcome;
        });
}

Result<Outcome> addSimulatedPlays(const Project& project, int players, Seed seed)
{
    return domainOf(project).and_then([&](const Domain& domain) -> Result<Outcome> {
        constexpr int mostMissions = 5;
        const auto ofGame = simulatePlays(domain, players, mostMissions, seed);
        const PlayLog log = ofGame ? *ofGame : simulatePlainPlays(domain, players, seed);
        const NameTable known = project.players(PluginKind::Skills).names;
        for (const QString& name : log.players.names.names()) {
            if (known.indexOf(name) != noIndex) {
                return failure("name-taken", name, Tr::tr("The project already has a player of this name."),
                               Tr::tr("Remove the earlier simulated players first."));
            }
        }
        return Outcome{addition(Tr::tr("Simulate players"),
                                PlayBatch{newId<BatchId>(), Tr::tr("Simulated players"), log}),
                       Tr::tr("Added the turns of %Ln simulated player(s).", nullptr, players)};
    });
}

} // namespace plotloom
