#include "app/cli/table_parameters.h"
#include "model/mission/plays_table.h"
#include "model/project/data/plays_import.h"

namespace plotloom::cli {
namespace {

/// Turns a table's refusal for want of a column into the options that would probably import it.
Diagnostic withSuggestion(Diagnostic error, const QString& path, const TableOptions& options)
{
    Progress progress;
    const auto sampleOf = [&](const StreamedFile& file) { return sampleTable(file, options, progress); };
    const auto sample =
        error.code == "missing-column" ? openTableFile(path).and_then(sampleOf) : Failure(error);
    if (!sample) {
        return error;
    }
    takeAnswers(error);
    PlaysMapping guess = guessMapping(sample->header);
    guess.columns[PlayField::Performance] = guess.performances.value(0);
    QStringList assignments;
    for (const PlayField field :
         {PlayField::Player, PlayField::Task, PlayField::Time, PlayField::Performance}) {
        const QString& column = guess.columns[field];
        assignments += QString("--column %1=%2")
                           .arg(fieldName(field), column.isEmpty() ? Tr::tr("COLUMN") : excerpt(column));
    }
    error.remedy += ' ' + Tr::tr("Or say which column is which, such as: %1").arg(assignments.join(' '));
    return error;
}

Result<void> preview(const Call& call, const PlaysMapping& mapping, const TableOptions& options)
{
    constexpr qsizetype shownRows = 10;
    Progress progress;
    return openTableFile(call.text("FILE"))
        .and_then([&](const StreamedFile& file) { return readPlays(file, progress, mapping, options); })
        .map([&](PlaysRead read) {
            read.log.rows = read.log.rows.mid(0, shownRows);
            call.write(playsToCsv(read.log, read.hasDates).toUtf8());
            call.report(read.warnings);
        });
}

Result<void> importLog(const Call& call)
{
    const QString path = call.text("FILE");
    // Its columns are a mapping, which may name several performances.
    const TableOptions options = tableOptionsOf(call, "--column").value();
    return parseMapping(call.texts("--column"))
        .and_then([&](const PlaysMapping& mapping) {
            Progress progress;
            return call.has("--preview") ? preview(call, mapping, options)
                                         : call.change(Call::IfMissing::Create, [&](const Project& project) {
                                               return importPlays(project, path, progress, mapping, options);
                                           });
        })
        .map_error([&](const Diagnostic& error) { return withSuggestion(error, path, options); });
}

Result<void> exportLog(const Call& call)
{
    return call.project().map(
        [&](const Project& project) { call.write(playsToCsv(project.plays()).toUtf8()); });
}

} // namespace

QList<Command> playCommands()
{
    Command import =
        tableImportCommand("plays import", Tr::tr("Add a play log, all rows or none"), {}, {"--repeats"});
    import.parameters +=
        Parameter{"--preview",
                  Tr::tr("Check the file and print its first turns as they would be read, but add nothing"),
                  Parameter::Type::Flag};
    import.run = importLog;
    return {import, {"plays export", Tr::tr("Print all plays as CSV"), {projectParameter()}, exportLog}};
}

} // namespace plotloom::cli
