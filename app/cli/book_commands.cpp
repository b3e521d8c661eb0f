#include "app/cli/command.h"
#include "app/cli/table_parameters.h"
#include "model/drama/portable_model.h"
#include "model/project/books/book_transfer.h"
#include "model/project/overview.h"
#include "model/story/checks.h"
#include "model/story/figures.h"
#include "model/story/story_graph.h"

#include <QFileInfo>

namespace plotloom::cli {
namespace {

Result<void> importBook(const Call& call)
{
    const auto settings = call.settings();
    if (!settings) {
        return failure(settings);
    }
    return call.change(Call::IfMissing::Create, [&](const Project& project) {
        Progress progress;
        return readBookFile(call.registry(),
                            {call.text("FILE"), call.text("--format"), *settings, call.text("--encoding")},
                            progress)
            .and_then(
                [&](const ImportedBooks& books) { return addBooks(project, books, call.text("--book")); });
    });
}

Result<void> writeBook(const Call& call)
{
    auto settings = call.settings();
    if (!settings) {
        return failure(settings);
    }
    if (call.has("--seed")) {
        // A whole-number setting is an int.
        settings->insert("seed", call.seed() & Seed(std::numeric_limits<int>::max()));
    }
    if (call.has("--model")) {
        settings->insert(storyModelSetting, call.text("--model"));
    }
    const auto exported = call.project().and_then([&](const Project& project) {
        return project.book(call.text("--book")).and_then([&](const Book& book) {
            return exportBook(call.registry(), book, call.text("--format"), *settings, project);
        });
    });
    if (!exported) {
        return failure(exported);
    }
    call.report(exported->losses);
    return call.deliver(exported->bytes);
}

QStringList passageNames(const Book& book, const QList<PassageId>& passages)
{
    QStringList names;
    for (const PassageId passage : passages) {
        names += book.nameOf(passage);
    }
    return names;
}

QJsonArray toJson(const Book& book, const QList<Problem>& problems)
{
    static constexpr std::array severities{"note", "warning", "error"};
    QJsonArray list;
    for (const auto& [passage, diagnostic] : problems) {
        list += QJsonObject{
            {"code", diagnostic.code},         {"severity", severities.at(size_t(diagnostic.severity))},
            {"passage", book.nameOf(passage)}, {"message", diagnostic.message},
            {"remedy", diagnostic.remedy},     {"details", QJsonArray::fromStringList(diagnostic.details)}};
    }
    return list;
}

QJsonObject toJson(const Book& book, const BookFigures& figures, const QList<Problem>& problems)
{
    static constexpr std::array loops{"none", "no-repeats", "cut"};
    static constexpr std::array conditions{"none", "obeyed", "ignored"};
    QJsonArray endings;
    for (const auto& [passage, chance] : figures.endings) {
        endings += QJsonObject{{"passage", book.nameOf(passage)}, {"chance", chance}};
    }
    QJsonObject coverage;
    // In order of name, since a QJsonObject is slow to insert into anywhere but at its end.
    const QHash<QString, PassageId> ids = book.idsByName();
    QStringList names = ids.keys();
    names.sort();
    for (const QString& name : std::as_const(names)) {
        coverage[name] = figures.coverage.value(ids[name]);
    }
    return {{"book", book.name},
            {"passages", book.passages.size()},
            {"links", StoryGraph(book).linkCount()},
            {"stories", figures.stories},
            {"loops", loops.at(size_t(figures.loops))},
            {"conditions", conditions.at(size_t(figures.conditions))},
            {"shortest", QJsonArray::fromStringList(passageNames(book, figures.shortest))},
            {"longest", QJsonArray::fromStringList(passageNames(book, figures.longest))},
            {"alwaysSeen", QJsonArray::fromStringList(passageNames(book, figures.alwaysSeen))},
            {"endings", endings},
            {"unfinished", figures.unfinished},
            {"exactChances", figures.areChancesExact},
            {"playthroughs", figures.playthroughs},
            {"coverage", coverage},
            {"problems", toJson(book, problems)}};
}

void printFigures(const Call& call, const Book& book, const BookFigures& figures)
{
    call.print(Tr::tr("%1: %2; stories: %3").arg(book.name, describeSize(book), figures.stories));
    if (figures.shortest.isEmpty()) {
        return;
    }
    QStringList endings;
    for (const auto& [passage, chance] : figures.endings) {
        endings += QString("%1 (%2)").arg(book.nameOf(passage), describeChance(chance));
    }
    QStringList lines{describeCounting(figures),
                      Tr::tr("Shortest story: %n passage(s)", nullptr, int(figures.shortest.size())),
                      Tr::tr("Longest story: %n passage(s)", nullptr, int(figures.longest.size()))};
    if (!figures.alwaysSeen.isEmpty()) {
        lines += Tr::tr("Every reader sees: %1").arg(listSome(passageNames(book, figures.alwaysSeen)));
    }
    lines << Tr::tr("Endings: %1").arg(listSome(endings)) << describeChances(figures);
    lines.removeAll(QString());
    for (const QString& line : std::as_const(lines)) {
        call.printProse(line, 2);
    }
}

Result<void> checkBooks(const Call& call)
{
    const auto books = call.project().and_then([&](const Project& project) {
        return call.has("--book")
                   ? project.book(call.text("--book")).map([](const Book& book) { return QList{book}; })
                   : project.books;
    });
    if (!books) {
        return failure(books);
    }
    QJsonArray json;
    int errors = 0;
    for (const Book& book : *books) {
        Progress progress;
        const auto figures = figuresOf(book, call.seed(), progress);
        if (!figures) {
            return failure(figures);
        }
        const QList<Problem> problems = checkBook(book, call.seed());
        errors += int(std::ranges::count(problems, Severity::Error,
                                         [](const Problem& problem) { return problem.diagnostic.severity; }));
        if (call.has("--json")) {
            json += toJson(book, *figures, problems);
            continue;
        }
        printFigures(call, book, *figures);
        for (const Problem& problem : problems) {
            call.print(severityName(problem.diagnostic.severity) + ": " + problem.diagnostic.toText());
        }
    }
    if (call.has("--json")) {
        call.print(json);
    }
    if (errors > 0) {
        return failure("check-failed", call.text("PROJECT"),
                       Tr::tr("The check found %n error(s).", nullptr, errors));
    }
    return {};
}

} // namespace

QList<Command> bookCommands()
{
    const Parameter book{"--book", Tr::tr("Which book; not needed if there is only one")};
    return {{"import",
             Tr::tr("Add a book from a file"),
             {projectParameter(),
              positional("FILE", Tr::tr("The book")),
              {"--book", Tr::tr("The name to give it (default: its title, else the file's name)")},
              {"--format", Tr::tr("Its format (default: going by its content)")},
              encodingParameter(),
              settingsParameter(),
              seedParameter()},
             importBook},
            {"export",
             Tr::tr("Write a book"),
             {projectParameter(),
              {.names = "--format", .help = Tr::tr("The format to write"), .isRequired = true},
              book,
              {"-o,--output", Tr::tr("The file to write (default: standard output)")},
              {"--model", Tr::tr("For the format playable: the story model (default: the newest)")},
              settingsParameter(),
              seedParameter()},
             writeBook},
            {"check",
             Tr::tr("Look for mistakes in books, and give their figures"),
             {projectParameter(), {"--book", Tr::tr("Only this book")}, jsonParameter(), seedParameter()},
             checkBooks}};
}

} // namespace plotloom::cli
