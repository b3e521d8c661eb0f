#include "app/cli/command.h"
#include "model/project/book_transfer.h"
#include "model/project/overview.h"
#include "model/story/checks.h"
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
        return readBookFile(call.registry(), {call.text("FILE"), call.text("--format"), *settings}, progress)
            .and_then(
                [&](const ImportedBooks& books) { return addBooks(project, books, call.text("--book")); });
    });
}

Result<void> writeBook(const Call& call)
{
    const QString output = call.text("--output");
    if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(call.text("PROJECT"))) {
        return failure("file-exists", output, Tr::tr("This is the project itself."),
                       Tr::tr("Choose another name."));
    }
    auto settings = call.settings();
    if (!settings) {
        return failure(settings);
    }
    if (call.has("--seed")) {
        // A whole-number setting is an int.
        settings->insert("seed", call.seed() & Seed(std::numeric_limits<int>::max()));
    }
    const auto exported =
        call.project()
            .and_then([&](const Project& project) { return project.book(call.text("--book")); })
            .and_then([&](const Book& book) {
                return exportBook(call.registry(), book, call.text("--format"), *settings);
            });
    if (!exported) {
        return failure(exported);
    }
    call.report(exported->losses);
    if (output.isEmpty()) {
        call.write(exported->bytes);
        return {};
    }
    return writeFile(output, exported->bytes);
}

QJsonObject toJson(const Book& book, const QList<Problem>& problems)
{
    QJsonArray list;
    for (const auto& [passage, diagnostic] : problems) {
        list += QJsonObject{{"code", diagnostic.code},
                            {"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
                            {"passage", book.nameOf(passage)},
                            {"message", diagnostic.message},
                            {"remedy", diagnostic.remedy}};
    }
    return {{"book", book.name},
            {"passages", book.passages.size()},
            {"links", StoryGraph(book).linkCount()},
            {"stories", countStories(book)},
            {"problems", list}};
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
        const QList<Problem> problems = checkBook(book);
        errors += int(std::ranges::count(problems, Severity::Error,
                                         [](const Problem& problem) { return problem.diagnostic.severity; }));
        if (call.has("--json")) {
            json += toJson(book, problems);
            continue;
        }
        call.print(Tr::tr("%1: %2; stories: %3").arg(book.name, describeSize(book), countStories(book)));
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
              settingsParameter(),
              seedParameter()},
             importBook},
            {"export",
             Tr::tr("Write a book"),
             {projectParameter(),
              {.names = "--format", .help = Tr::tr("The format to write"), .isRequired = true},
              book,
              {"-o,--output", Tr::tr("The file to write (default: standard output)")},
              settingsParameter(),
              seedParameter()},
             writeBook},
            {"check",
             Tr::tr("Look for broken links and dead ends, and count the stories"),
             {projectParameter(), {"--book", Tr::tr("Only this book")}, jsonParameter(), seedParameter()},
             checkBooks}};
}

} // namespace plotloom::cli
