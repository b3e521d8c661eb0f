#include "app/cli/parser_words.h"

#include "model/core/tr.h"

#include <CLI/CLI.hpp>

namespace plotloom::cli {
namespace {

template <typename Named>
QString listOfNames(const std::vector<const Named*>& things)
{
    QStringList names;
    for (const Named* thing : things) {
        names += QString::fromStdString(thing->get_name());
    }
    return names.join(", ");
}

QString faultOfCall(const CLI::App& program, const CLI::App& command, const CLI::Error& error)
{
    QString said = QString::fromUtf8(error.what());
    if (dynamic_cast<const CLI::ArgumentMismatch*>(&error)) {
        const QString name = said.section(' ', 0, 0).remove(':');
        return said.endsWith("flag override") ? Tr::tr("The flag “%1” takes no value.").arg(name)
                                              : Tr::tr("Give “%1” once, with a value.").arg(name);
    }
    const bool isMissing = dynamic_cast<const CLI::RequiredError*>(&error) != nullptr;
    if (!isMissing && !dynamic_cast<const CLI::ExtrasError*>(&error)) {
        return said;
    }
    QStringList extras;
    std::ranges::transform(program.remaining(true), std::back_inserter(extras), &QString::fromStdString);
    const auto missing = command.get_options(
        [](const CLI::Option* option) { return option->get_required() && option->empty(); });
    const auto commands = command.get_subcommands([](const CLI::App* /*any*/) { return true; });
    QStringList faults;
    if (!extras.isEmpty()) {
        faults += Tr::tr("This is not understood here: %1").arg(extras.join(' '));
    }
    if (!missing.empty()) {
        faults += Tr::tr("This is missing: %1").arg(listOfNames(missing));
    } else if (!commands.empty()) {
        faults += Tr::tr("Give one of: %1.").arg(listOfNames(commands));
    }
    return faults.isEmpty() ? said : faults.join('\n');
}

QString explainCall(const CLI::App* program, const CLI::Error& error)
{
    const CLI::App* command = program;
    QString call = QString::fromStdString(program->get_name());
    while (!command->get_subcommands().empty()) {
        command = command->get_subcommands().front();
        call += ' ' + QString::fromStdString(command->get_name());
    }
    return faultOfCall(*program, *command, error) + '\n' +
           Tr::tr("“%1 --help” shows how to call it.").arg(call) + '\n';
}

/// CLI11 has labels for all of its headings but these two, which are the names of groups.
class HelpFormatter : public CLI::Formatter {
public:
    std::string make_group(std::string group, bool isPositional,
                           std::vector<const CLI::Option*> options) const override
    {
        return Formatter::make_group(isPositional ? group : get_label("Options"), isPositional, options);
    }

    std::string make_subcommands(const CLI::App* program, CLI::AppFormatMode mode) const override
    {
        return QString::fromStdString(Formatter::make_subcommands(program, mode))
            .replace("\nSubcommands", QString::fromStdString('\n' + get_label("Commands")))
            .toStdString();
    }
};

} // namespace

void translateParser(CLI::App& program)
{
    const auto formatter = std::make_shared<HelpFormatter>();
    const QMap<std::string, QString> labels{
        {"Usage", Tr::tr("Usage")},      {"Positionals", Tr::tr("Arguments")},
        {"Options", Tr::tr("Options")},  {"Commands", Tr::tr("Commands")},
        {"OPTIONS", Tr::tr("OPTIONS")},  {"SUBCOMMAND", Tr::tr("COMMAND")},
        {"REQUIRED", Tr::tr("REQUIRED")}};
    for (const auto& [key, label] : labels.asKeyValueRange()) {
        formatter->label(key, label.toStdString());
    }
    program.formatter(formatter);
    program.set_help_flag("-h,--help", Tr::tr("Print this help").toStdString());
    program.failure_message(
        [](const CLI::App* app, const CLI::Error& error) { return explainCall(app, error).toStdString(); });
}

} // namespace plotloom::cli
