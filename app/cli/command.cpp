#include "app/cli/command.h"

#include "model/core/source_file.h"
#include "model/project/file/project_file.h"
#include "model/project/file/shared_file.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <iostream>

namespace plotloom::cli {

Call::Call(QMap<QString, QStringList> arguments, const Registry& registry, std::istream& in,
           std::ostream& out, std::ostream& err)
    : m_arguments(std::move(arguments)), m_registry(registry), m_in(in), m_out(out), m_err(err)
{
}

Result<Settings> Call::settings() const
{
    Settings settings;
    for (const QString& assignment : texts("--set")) {
        if (!assignment.contains('=')) {
            return failure("bad-setting", assignment, Tr::tr("This setting has no value."),
                           Tr::tr("Write it as --set KEY=VALUE."));
        }
        const QString key = assignment.section('=', 0, 0).trimmed();
        const QString value = assignment.section('=', 1);
        // Settings are stored, and may be used again from another folder.
        settings[key] =
            key.endsWith("_file") && !value.isEmpty() ? QFileInfo(value).absoluteFilePath() : value;
    }
    return settings;
}

Result<Project> Call::project() const
{
    return readProjectFile(text("PROJECT"));
}

Result<void> Call::change(IfMissing ifMissing, const UseCase& useCase) const
{
    const QString path = text("PROJECT");
    const bool isNew = ifMissing == IfMissing::Create && !QFileInfo::exists(path);
    const auto before = isNew ? Result<Project>() : project();
    const auto outcome = before.and_then(useCase);
    if (!outcome) {
        return failure(outcome);
    }
    Result<void> stored;
    if (isNew) {
        Project contents;
        outcome->edit.applyTo(contents);
        stored = createProjectFile(path, contents);
    } else {
        stored = SharedFile(path, *before).write(outcome->edit).map([](const Edit& /*theirs*/) {});
    }
    // Another program got in between. Each new try follows a success of theirs, so all come through.
    if (!stored && (stored.error().code == changedElsewhere || (isNew && QFileInfo::exists(path)))) {
        return change(ifMissing, useCase);
    }
    return stored.map([&] {
        report(outcome->warnings);
        print(outcome->summary);
    });
}

void Call::write(const QByteArray& bytes) const
{
    m_out.write(bytes.constData(), bytes.size());
}

void Call::print(const QJsonArray& json) const
{
    write(QJsonDocument(json).toJson());
}

Result<void> Call::deliver(const QByteArray& bytes) const
{
    if (has("--output")) {
        return writeFile(text("--output"), bytes);
    }
    write(bytes);
    return {};
}

void Call::flush() const
{
    m_out.flush();
}

void Call::printProse(const QString& text, int indent) const
{
    constexpr qsizetype width = 80;
    const QString margin(indent, ' ');
    for (const QString& paragraph : text.split('\n')) {
        QString line;
        for (const QString& word : paragraph.split(' ', Qt::SkipEmptyParts)) {
            if (!line.isEmpty() && line.size() + 1 + word.size() > width) {
                print(std::exchange(line, {}));
            }
            line += (line.isEmpty() ? margin : " ") + word;
        }
        print(line);
    }
}

void Call::report(const Diagnostics& diagnostics) const
{
    for (const Diagnostic& diagnostic : diagnostics) {
        m_err << (severityName(diagnostic.severity) + ": " + diagnostic.toText()).toStdString() << '\n';
    }
}

std::optional<QString> Call::ask(const QString& prompt) const
{
    m_out.flush();
    m_err << prompt.toStdString() << ' ' << std::flush;
    std::string line;
    return std::getline(m_in, line) ? std::optional(QString::fromStdString(line).trimmed()) : std::nullopt;
}

Parameter wholeNumber(const QString& names, const QString& help, qint64 least, qint64 most)
{
    return {names, help, Parameter::Type::WholeNumber, !names.startsWith('-'), {}, least, most};
}

Parameter positional(const QString& name, const QString& help)
{
    return {.names = name, .help = help, .isRequired = true};
}

Parameter projectParameter()
{
    return positional("PROJECT", Tr::tr("The project file"));
}

Parameter kindParameter()
{
    return {.names = "KIND",
            .help = Tr::tr("The kind of model"),
            .isRequired = true,
            .choices = {kindName(PluginKind::Stories), kindName(PluginKind::Skills)}};
}

Parameter seedParameter()
{
    return {.names = "--seed",
            .help = Tr::tr("The same seed gives the same result (default 1)"),
            .type = Parameter::Type::WholeNumber,
            .maximum = std::numeric_limits<Seed>::max()};
}

Parameter jsonParameter()
{
    return {"--json", Tr::tr("Print one JSON array"), Parameter::Type::Flag};
}

Parameter modelParameter()
{
    return {"--model", Tr::tr("The model to use (default: the newest)")};
}

Parameter playersParameter()
{
    return {"--player", Tr::tr("A player's id; repeat it for each player"), Parameter::Type::Repeated, true};
}

Parameter settingsParameter()
{
    return {"--set", Tr::tr("A plugin's setting, as KEY=VALUE; repeat it for each"),
            Parameter::Type::Repeated};
}

} // namespace plotloom::cli
