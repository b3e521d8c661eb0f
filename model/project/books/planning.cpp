#include "model/project/books/planning.h"

#include "model/story/layout.h"
#include "model/story/plan/plan_book.h"

namespace plotloom {

Result<Outcome> addPlannedBook(const Project& project, const StoryPlan& plan, const QString& name,
                               Progress& progress)
{
    return buildPlan(plan, progress).map([&](PlannedBook planned) {
        Book book = laidOut(std::move(planned.book));
        book.id = newId<BookId>();
        book.name = unusedName(name.trimmed().isEmpty() ? Tr::tr("Planned book") : name.simplified(),
                               namesOf(project.books));
        return Outcome{addition(Tr::tr("Build book from plot points"), book),
                       Tr::tr("Built “%1”: %2.").arg(book.name, planned.estimate.describe()),
                       planned.estimate.diagnostics()};
    });
}

} // namespace plotloom
