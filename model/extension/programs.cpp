#include "model/extension/programs.h"

#include "model/core/limits.h"
#include "model/core/source_file.h"
#include "model/extension/interface_id.h"
#include "model/extension/program_host.h"
#include "model/extension/user_folder.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

namespace plotloom {
namespace {

bool isProgramId(const QString& id)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern("[a-z0-9][a-z0-9_-]{0,39}"));
    return pattern.match(id).hasMatch();
}

QString registrationOf(const QString& id)
{
    return userProgramFolder() + '/' + id + ".json";
}

/// With whole paths, so that it means the same from any folder and with any PATH. Links are kept, since a
/// virtual environment's python is one.
Result<QStringList> anchoredCommand(QStringList command)
{
    if (command.value(0).endsWith(".py")) {
        command.prepend(QSysInfo::kernelType() == "winnt" ? "python" : "python3");
    }
    const QString given = command.value(0);
    QString program = given.contains('/') ? QString() : QStandardPaths::findExecutable(given);
    if (program.isEmpty() && QFileInfo(given).isFile()) {
        program = QFileInfo(given).absoluteFilePath();
    }
    if (program.isEmpty()) {
        return failure("missing-program", given, Tr::tr("There is no such program."),
                       Tr::tr("Give its path, or a name that is on the PATH."));
    }
    QStringList anchored{program};
    for (const QString& argument : command.mid(1)) {
        const QFileInfo file(argument);
        anchored += file.isFile() || argument.endsWith(".py") ? file.absoluteFilePath() : argument;
    }
    return anchored;
}

SettingSpec timeoutSpec()
{
    return {.key = timeoutSetting,
            .label = Tr::tr("Patience in seconds"),
            .help = Tr::tr("The program is stopped when it has neither answered nor reported progress for so "
                           "many seconds."),
            .type = SettingSpec::Type::Integer,
            .defaultValue = usualTimeoutSeconds,
            .minimum = 1,
            .maximum = longestTimeoutSeconds};
}

Result<PluginInfo> programOf(const QJsonObject& registration, const QString& place)
{
    const QString id = registration["id"].toString();
    const auto kind = kindFromName(registration["kind"].toString());
    if (!isProgramId(id) || !kind || kind == PluginKind::Format) {
        return failure("bad-program", place,
                       Tr::tr("A backend needs a kind, “stories” or “skills”, and an id of up to 40 small "
                              "letters, digits, - and _."),
                       Tr::tr("Correct the program and add it again."));
    }
    return PluginInfo::fromMetadata({{"IID", interfaceIdOf(*kind)}, {"MetaData", registration}}, place)
        .map([&](PluginInfo info) {
            info.name = info.name.isEmpty() ? id : info.name;
            // Trying a program out must not change what training does by default.
            info.priority = std::numeric_limits<int>::min();
            info.command = registration["command"].toVariant().toStringList();
            if (std::ranges::count(std::as_const(info.settings), timeoutSetting, &SettingSpec::key) == 0) {
                info.settings += timeoutSpec();
            }
            return info;
        });
}

Result<void> checkIdIsFree(const Registry& registry, const QString& id)
{
    for (const PluginKind kind : {PluginKind::Stories, PluginKind::Skills}) {
        if (const auto other = registry.find(kind, id); other && other->command.isEmpty()) {
            return failure("id-taken", id, Tr::tr("A plugin already has this id."),
                           Tr::tr("Give the program another id."));
        }
    }
    return {};
}

} // namespace

Result<PluginInfo> addProgram(const Registry& registry, const QStringList& command, const QString& id,
                              Progress& progress)
{
    const auto anchored = anchoredCommand(command);
    if (!anchored) {
        return failure(anchored);
    }
    const auto description = loadPlugin<ProgramHost>({.file = programHostFile()}).and_then([&](auto* host) {
        return host->describe(*anchored, progress);
    });
    if (!description) {
        return failure(description);
    }
    QJsonObject registration = *description;
    registration["command"] = QJsonArray::fromStringList(*anchored);
    if (!id.isEmpty()) {
        registration["id"] = id;
    }
    const auto program = programOf(registration, commandText(command));
    if (!program) {
        return failure(program);
    }
    return checkIdIsFree(registry, program->id)
        .and_then([&] {
            QDir().mkpath(userProgramFolder());
            return writeFile(registrationOf(program->id), QJsonDocument(registration).toJson());
        })
        .and_then([&] {
            registry.rescan();
            return registry.find(program->kind, program->id);
        });
}

Result<void> removeProgram(const Registry& registry, const QString& id)
{
    const QStringList files = QDir(userProgramFolder()).entryList({"*.json"}, QDir::Files, QDir::Name);
    if (!files.contains(id + ".json")) {
        QStringList ids = files;
        ids.replaceInStrings(QRegularExpression("\\.json$"), {});
        return failure("unknown-plugin", id, Tr::tr("No program is registered under this id."),
                       ids.isEmpty() ? Tr::tr("A native plugin is removed by deleting its file.")
                                     : Tr::tr("Give one of: %1.").arg(ids.join(", ")));
    }
    if (QFile file(registrationOf(id)); !file.remove()) {
        return failure("unwritable", file.fileName(), file.errorString());
    }
    registry.rescan();
    return {};
}

Result<PluginInfo> readProgram(const QString& file)
{
    return readSourceFile(file, limits::mebibyte).and_then([&](const SourceFile& source) {
        const QJsonObject registration = QJsonDocument::fromJson(source.bytes).object();
        const bool isWhole = QDir::isAbsolutePath(registration["command"][0].toString()) &&
                             registration["id"].toString() == QFileInfo(file).completeBaseName();
        return isWhole ? programOf(registration, file)
                       : failure("bad-program", file, Tr::tr("This registration of a program is damaged."),
                                 Tr::tr("Remove it, or add the program again."));
    });
}

QString programHostFile()
{
    // QPluginLoader adds the system's suffix.
    return Registry::installedFolder() + "/process";
}

QString commandText(const QStringList& command)
{
    QStringList words;
    for (const QString& word : command) {
        words += word.isEmpty() || word.contains(' ') ? '"' + word + '"' : word;
    }
    return words.join(' ');
}

} // namespace plotloom
