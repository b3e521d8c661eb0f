#include "app/cli/describe/describe.h"

namespace plotloom::cli {
namespace {

QString tableLines(const QMap<QString, QStringList>& table)
{
    QString lines;
    for (auto [key, words] : QMap(table).asKeyValueRange()) {
        words.removeDuplicates();
        lines += QString("        ['%1']='%2'\n").arg(key, words.join(' '));
    }
    return lines;
}

} // namespace

QString bashCompletion(const QList<Command>& commands)
{
    QMap<QString, QStringList> flags{{"plotloom", {"--help", "--version"}}};
    // By what comes before: a command and a flag that takes a value, or a command and a count of arguments.
    QMap<QString, QStringList> words;
    for (const Command& command : commands) {
        QString path = "plotloom";
        for (const QString& word : command.name.split(' ')) {
            words[path + " 0"] += word;
            path += ' ' + word;
            flags[path] += "--help";
        }
        for (int place = 0; const Parameter& parameter : command.parameters) {
            if (!parameter.names.startsWith('-')) {
                words[path + ' ' + QString::number(place++)] += parameter.choices;
                continue;
            }
            for (const QString& flag : parameter.names.split(',')) {
                flags[path] += flag;
                if (parameter.type != Parameter::Type::Flag) {
                    words[path + ' ' + flag] = parameter.choices;
                }
            }
        }
    }
    return QString(
               R"(# Completes plotloom's commands, flags and fixed values. Anything else is taken for a file.
_plotloom() {
    local -A flags=(
%1    ) words=(
%2    )
    local path=plotloom count=0 flag='' word current=${COMP_WORDS[COMP_CWORD]}
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == = ]]; then
            # Bash parts KEY=VALUE into three words.
            flag=${flag:-=}
        elif [[ -n $flag ]]; then
            flag=''
        elif [[ $word == -* ]]; then
            [[ -z ${words[$path $word]+takes} ]] || flag=$word
        elif ((count == 0)) && [[ -n ${flags[$path $word]+known} ]]; then
            path+=" $word"
        else
            count=$((count + 1))
        fi
    done
    local offers=${words[$path ${flag:-$count}]:-}
    [[ -n $flag || $current != -* ]] || offers=${flags[$path]}
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current")
}
complete -o default -F _plotloom plotloom
)")
        .arg(tableLines(flags), tableLines(words));
}

} // namespace plotloom::cli
