#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/cli/parser_words.h"
#include "model/core/backend_failure.h"

#include <CLI/CLI.hpp>

namespace plotloom::cli {
namespace {

/// Passes decimal digits only: CLI11's own conversion would also take "0x10" and "1e3".
QString faultOfValue(const Parameter& parameter, const QString& text)
{
    if (parameter.type != Parameter::Type::WholeNumber) {
        return parameter.choices.contains(text)
                   ? QString()
                   : Tr::tr("Give one of: %1.").arg(parameter.choices.join(", "));
    }
    bool isNumber = false;
    const qint64 value = text.toLongLong(&isNumber);
    return isNumber && value >= parameter.minimum && value <= parameter.maximum
               ? QString()
               : Tr::tr("Give a whole number from %1 to %2.").arg(parameter.minimum).arg(parameter.maximum);
}

void declare(CLI::App& parser, const Parameter& parameter)
{
    const std::string names = parameter.names.toStdString();
    const std::string help = parameter.help.toStdString();
    if (parameter.type == Parameter::Type::Flag) {
        parser.add_flag(names, help)->disable_flag_override();
        return;
    }
    CLI::Option* option = parser.add_option(names, help)->required(parameter.isRequired);
    if (parameter.names.startsWith('-')) {
        option->type_name(parameter.type == Parameter::Type::WholeNumber ? "N" : "TEXT");
    }
    if (parameter.type == Parameter::Type::Repeated) {
        option->take_all()->allow_extra_args(option->get_positional());
    } else if (parameter.type == Parameter::Type::WholeNumber || !parameter.choices.isEmpty()) {
        const QString choices = parameter.choices.isEmpty() ? "" : '{' + parameter.choices.join(',') + '}';
        option->check(
            [parameter](const std::string& text) {
                return faultOfValue(parameter, QString::fromStdString(text)).toStdString();
            },
            choices.toStdString());
    }
}

CLI::App* declare(CLI::App& program, const Command& command, const QList<Command>& all)
{
    CLI::App* parent = &program;
    const QStringList words = command.name.split(' ');
    if (words.size() > 1) {
        QStringList helps;
        for (const Command& sibling : all) {
            if (sibling.name.startsWith(words.first() + ' ')) {
                helps += sibling.name.section(' ', 1);
            }
        }
        const std::string group = words.first().toStdString();
        const auto existing =
            program.get_subcommands([&](const CLI::App* app) { return app->get_name() == group; });
        parent = existing.empty() ? program.add_subcommand(group, helps.join(", ").toStdString())
                                  : existing.front();
        // A group that is declared as a command first also runs by itself.
        parent->require_subcommand(std::ranges::count(all, words.first(), &Command::name) > 0 ? 0 : 1, 1);
    }
    CLI::App* parser = parent->add_subcommand(words.last().toStdString(), command.help.toStdString());
    for (const Parameter& parameter : command.parameters) {
        declare(*parser, parameter);
    }
    return parser;
}

QMap<QString, QStringList> argumentsOf(const CLI::App& parser, const Command& command)
{
    QMap<QString, QStringList> arguments;
    for (const Parameter& parameter : command.parameters) {
        const QString name = parameter.names.section(',', -1);
        for (const std::string& value : parser.get_option(name.toStdString())->results()) {
            arguments[name] += QString::fromStdString(value);
        }
    }
    return arguments;
}

ExitStatus run(const Command& command, const Call& call)
{
    call.report(call.registry().problems());
    const Result<void> result = catchingBackendFailure([&] { return command.run(call); });
    if (result) {
        return Success;
    }
    call.report({result.error()});
    const QStringList faultsOfTheCall{"bad-setting", "unknown-plugin"};
    return faultsOfTheCall.contains(result.error().code) ? WrongCall : BadInput;
}

} // namespace

QList<Command> allCommands()
{
    return projectCommands() + bookCommands() + planCommands() + scoreCommands() + playCommands() +
           modelCommands() + backendCommands() + rowCommands() + factorCommands() + storyCommands() +
           missionCommands() + designCommands() + domainCommands() + studyCommands() + experimentCommands() +
           storedRunCommands() + serveCommands();
}

ExitStatus runCommandLine(const QStringList& arguments, const Registry& registry, std::istream& in,
                          std::ostream& out, std::ostream& err)
{
    CLI::App program(Tr::tr("Stories and missions that adapt to each player.").toStdString(), "plotloom");
    translateParser(program);
    program.set_version_flag("--version", "plotloom " PLOTLOOM_VERSION,
                             Tr::tr("Print the version").toStdString());
    program.require_subcommand(0, 1);

    const QList<Command> commands = allCommands();
    std::vector<const CLI::App*> parsers;
    for (const Command& command : commands) {
        parsers.push_back(declare(program, command, commands));
    }
    try {
        std::vector<std::string> reversed;
        std::transform(arguments.rbegin(), arguments.rend(), std::back_inserter(reversed),
                       std::mem_fn(&QString::toStdString));
        program.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return program.exit(error, out, err) == 0 ? Success : WrongCall;
    }
    for (qsizetype i = 0; i < commands.size(); ++i) {
        if (parsers[i]->parsed() && parsers[i]->get_subcommands().empty()) {
            return run(commands[i], Call(argumentsOf(*parsers[i], commands[i]), registry, in, out, err));
        }
    }
    err << program.help();
    return WrongCall;
}

} // namespace plotloom::cli
