#include "app/cli/describe/describe.h"

namespace plotloom::cli {
namespace {

/// Hyphens become the kind that can be pasted into a shell, and no line can start a request.
QString roff(QString text)
{
    text.replace('\\', "\\e").replace('-', "\\-").replace('\n', ' ');
    QString ascii = "\\&";
    for (const char32_t letter : text.toUcs4()) {
        ascii += letter < 0x80 ? QString(QChar(letter))
                               : "\\[u" + QString::number(letter, 16).toUpper().rightJustified(4, '0') + ']';
    }
    return ascii;
}

QString synopsisOf(const Command& command)
{
    QStringList words{command.name};
    for (const Parameter& parameter : command.parameters) {
        if (!parameter.names.startsWith('-')) {
            const QString word = parameter.names + (parameter.type == Parameter::Type::Repeated ? "..." : "");
            words += parameter.isRequired ? word : '[' + word + ']';
        }
    }
    return words.join(' ');
}

QStringList entryOf(const Parameter& parameter)
{
    QString value;
    if (!parameter.choices.isEmpty()) {
        value = parameter.choices.join(" | ");
    } else if (parameter.names.startsWith('-') && parameter.type != Parameter::Type::Flag) {
        value = parameter.type == Parameter::Type::WholeNumber ? "N" : "TEXT";
    }
    return {".TP",
            "\\fB" + roff(QString(parameter.names).replace(",", ", ")) + "\\fR \\fI" + roff(value) + "\\fR",
            roff(parameter.help)};
}

} // namespace

QString manualPage(const QList<Command>& commands, const QString& version)
{
    QStringList lines{QString(R"(.TH PLOTLOOM 1 "" "Plotloom %1")").arg(version),
                      R"(.SH NAME
plotloom \- stories and missions that adapt to each player
.SH SYNOPSIS
.B plotloom
.I COMMAND
.RI [ ARGUMENT ]...
.SH DESCRIPTION
Imports and exports branching books, trains models of players on ratings and play logs,
and gives each player a story or a mission.
It works on the same project files as
.BR plotloom\-studio (1),
also while they are open there.
Results go to standard output, and warnings and errors to standard error.
.SH COMMANDS)"};
    for (const Command& command : commands) {
        lines += {".SS " + roff(synopsisOf(command)), roff(command.help)};
        for (const Parameter& parameter : command.parameters) {
            lines += entryOf(parameter);
        }
    }
    return lines.join('\n') + R"(
.SH EXIT STATUS
0 for success, 1 for bad input or a failed check, and 2 for a wrong call.
.SH ENVIRONMENT
.TP
.B PLOTLOOM_USER_DIR
The folder of the user's own backends, in place of
.IR ~/.config/plotloom .
.SH SEE ALSO
.BR plotloom\-studio (1),
and the manual in
.I share/plotloom/manual
under the installation's prefix.
)";
}

} // namespace plotloom::cli
