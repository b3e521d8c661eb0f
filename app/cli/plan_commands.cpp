#include "app/cli/command.h"
#include "model/core/limits.h"
#include "model/project/books/planning.h"
#include "model/story/plan/plan_book.h"

#include <QFileInfo>

namespace plotloom::cli {
namespace {

Result<void> printEstimate(const Call& call, const StoryPlan& plan)
{
    Progress progress;
    const auto estimate = estimatePlan(plan, progress);
    if (!estimate) {
        return failure(estimate);
    }
    if (call.has("--json") && !estimate->stories.isEmpty()) {
        call.print(QJsonArray{QJsonObject{{"tooLarge", estimate->isTooLarge},
                                          {"passages", estimate->passages},
                                          {"links", estimate->links},
                                          {"stories", estimate->stories}}});
    } else if (!estimate->stories.isEmpty()) {
        call.print(estimate->describe());
    }
    return estimate->verdict().map([&] { call.report(estimate->diagnostics()); });
}

Result<void> planBook(const Call& call)
{
    const QString path = call.text("FILE");
    const auto plan = readSourceFile(path, limits::bookBytes).and_then(readPlanTable);
    if (!plan) {
        return failure(plan);
    }
    const auto build = [&](const Project& project) {
        Progress progress;
        return addPlannedBook(project, *plan,
                              call.has("--book") ? call.text("--book") : QFileInfo(path).completeBaseName(),
                              progress);
    };
    return (call.has("--estimate") ? printEstimate(call, *plan) : call.change(Call::IfMissing::Create, build))
        .map_error([&](Diagnostic error) {
            error.place = error.place.isEmpty() ? path : error.place;
            return error;
        });
}

} // namespace

QList<Command> planCommands()
{
    return {
        {"plan",
         Tr::tr("Build a book from plot points and constraints"),
         {projectParameter(),
          positional("FILE", Tr::tr("A table with the columns point and ending, and optionally text, start, "
                                    "precedes, requires and excludes")),
          {"--book", Tr::tr("The name to give it (default: the file's name)")},
          {"--estimate", Tr::tr("Only say how large it would be"), Parameter::Type::Flag},
          {"--json", Tr::tr("Print the estimate as JSON"), Parameter::Type::Flag}},
         planBook}};
}

} // namespace plotloom::cli
