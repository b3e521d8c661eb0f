#include "app/cli/command.h"
#include "model/core/limits.h"
#include "model/mission/plays_table.h"
#include "model/project/plays_import.h"

namespace plotloom::cli {
namespace {

/// Turns a table's refusal for want of a column into the options that would probably import it.
Diagnostic withSuggestion(Diagnostic error, const QString& path)
{
    const auto sample = error.code == "missing-column"
                            ? readSourceFile(path, limits::tableBytes).and_then(sampleTable)
                            : Failure(error);
    if (!sample) {
        return error;
    }
    PlaysMapping guess = guessMapping(sample->header);
    guess.columns[PlayField::Performance] = guess.performances.value(0);
    QStringList options;
    for (const PlayField field :
         {PlayField::Player, PlayField::Task, PlayField::Time, PlayField::Performance}) {
        const QString& column = guess.columns[field];
        options += QString("--column %1=%2")
                       .arg(fieldName(field), column.isEmpty() ? Tr::tr("COLUMN") : excerpt(column));
    }
    error.remedy += ' ' + Tr::tr("Or say which column is which, such as: %1").arg(options.join(' '));
    return error;
}

Result<void> preview(const Call& call, const PlaysMapping& mapping)
{
    constexpr qsizetype shownRows = 10;
    Progress progress;
    return readSourceFile(call.text("FILE"), limits::tableBytes)
        .and_then([&](const SourceFile& file) { return readPlays(file, progress, mapping); })
        .map([&](PlaysRead read) {
            read.log.rows = read.log.rows.mid(0, shownRows);
            call.write(playsToCsv(read.log).toUtf8());
            call.report(read.warnings);
        });
}

Result<void> importLog(const Call& call)
{
    const QString path = call.text("FILE");
    return parseMapping(call.texts("--column"))
        .and_then([&](const PlaysMapping& mapping) {
            Progress progress;
            return call.has("--preview") ? preview(call, mapping)
                                         : call.change(Call::IfMissing::Create, [&](const Project& project) {
                                               return importPlays(project, path, progress, mapping);
                                           });
        })
        .map_error([&](const Diagnostic& error) { return withSuggestion(error, path); });
}

Result<void> exportLog(const Call& call)
{
    return call.project().map(
        [&](const Project& project) { call.write(playsToCsv(project.plays()).toUtf8()); });
}

} // namespace

QList<Command> playCommands()
{
    return {
        {"plays import",
         Tr::tr("Add a play log, all rows or none"),
         {projectParameter(),
          positional("FILE", Tr::tr("A CSV file with a header")),
          {"--column", Tr::tr("PART=COLUMN, such as player=user_id; give performance= once for each measure"),
           Parameter::Type::Repeated},
          {"--preview",
           Tr::tr("Check the file and print its first turns as they would be read, but add nothing"),
           Parameter::Type::Flag}},
         importLog},
        {"plays export", Tr::tr("Print all plays as CSV"), {projectParameter()}, exportLog}};
}

} // namespace plotloom::cli
