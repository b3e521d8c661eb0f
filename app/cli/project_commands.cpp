#include "app/cli/command.h"
#include "model/project/example.h"
#include "model/project/file/backups.h"
#include "model/project/file/project_file.h"
#include "model/project/file/rescue.h"
#include "model/project/missions/mission_design.h"
#include "model/project/overview.h"

#include <QFileInfo>

namespace plotloom::cli {
namespace {

Result<void> createProject(const Call& call)
{
    Progress progress;
    auto project =
        call.has("--example") ? buildExample(call.registry(), call.seed(), progress) : Result<Project>();
    if (project && call.has("--domain")) {
        const auto outcome = importDomain(*project, call.text("--domain"));
        if (!outcome) {
            return failure(outcome);
        }
        outcome->edit.applyTo(*project);
    }
    return project
        .and_then([&](const Project& contents) { return createProjectFile(call.text("PROJECT"), contents); })
        .map([&] { call.print(Tr::tr("Created %1.").arg(call.text("PROJECT"))); });
}

Result<void> listContents(const Call& call)
{
    return call.project().map([&](const Project& project) {
        QJsonArray json;
        for (const OverviewGroup& group : overviewOf(project)) {
            if (!call.has("--json")) {
                call.print(group.title);
            }
            for (const OverviewEntry& entry : group.entries) {
                json += QJsonObject{{"kind", group.key}, {"name", entry.name}, {"detail", entry.detail}};
                if (!call.has("--json")) {
                    call.print("  " + entry.name + ": " + entry.detail);
                }
            }
        }
        if (call.has("--json")) {
            call.print(json);
        }
    });
}

Result<void> writeSamples(const Call& call)
{
    return writeSampleFiles(call.registry(), call.text("FOLDER"), call.seed())
        .map([&](const QStringList& paths) { call.print(paths.join('\n')); });
}

Result<void> listBackups(const Call& call)
{
    const QString path = call.text("PROJECT");
    return (call.has("--now") ? backUp(path) : Result<void>()).map([&] {
        QJsonArray json;
        for (const Backup& backup : backupsOf(path)) {
            json += QJsonObject{{"file", backup.file}, {"taken", backup.taken.toString(Qt::ISODate)}};
            if (!call.has("--json")) {
                call.print(backup.file);
            }
        }
        if (call.has("--json")) {
            call.print(json);
        } else if (json.isEmpty()) {
            call.report({warning("no-backup", path, Tr::tr("This project has no backup."),
                                 Tr::tr("Make one with --now. Those from before it was renamed or moved are "
                                        "under its old name in %1.")
                                     .arg(QFileInfo(backupFolderOf(path)).path()))});
        }
    });
}

Result<void> rescue(const Call& call)
{
    return rescueProject(call.text("PROJECT")).and_then([&](const Rescued& rescued) {
        return createProjectFile(call.text("NEW"), rescued.project).map([&] {
            call.report(rescued.losses);
            call.print(Tr::tr("Created %1.").arg(call.text("NEW")));
        });
    });
}

} // namespace

QList<Command> projectCommands()
{
    return {
        {"new",
         Tr::tr("Create a project"),
         {projectParameter(),
          {"--example", Tr::tr("Fill it with the whole example"), Parameter::Type::Flag},
          {"--domain", Tr::tr("Add a mission domain: spell-battles, harbour-pilot, or a YAML file")},
          seedParameter()},
         createProject},
        {"info", Tr::tr("List what a project holds"), {projectParameter(), jsonParameter()}, listContents},
        {"backups",
         Tr::tr("List a project's backups, newest first. Each is a project itself"),
         {projectParameter(), {"--now", Tr::tr("Make one first"), Parameter::Type::Flag}, jsonParameter()},
         listBackups},
        {"rescue",
         Tr::tr("Copy all that can be read of a damaged project into a new one"),
         {projectParameter(), positional("NEW", Tr::tr("The project to create"))},
         rescue},
        {"samples",
         Tr::tr("Write a gamebook, ratings, a play log and a curve to practise on"),
         {positional("FOLDER", Tr::tr("Where to put them")), seedParameter()},
         writeSamples}};
}

} // namespace plotloom::cli
