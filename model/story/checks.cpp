#include "model/story/checks.h"

#include "model/core/tr.h"
#include "model/story/story_graph.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace plotloom {

QList<Problem> checkBook(const Book& book)
{
    const StoryGraph graph(book);
    const std::vector<int> fromStart = graph.stepsFromStart();
    const std::vector<int> toEnding = graph.stepsToEnding();

    QList<Problem> problems;
    if (graph.starts().empty()) {
        problems += Problem{{},
                            {Severity::Error, "no-start", book.name, Tr::tr("The book has no first passage."),
                             Tr::tr("Name its start in the source file and import it again.")}};
    }
    for (int node = 0; node < graph.size(); ++node) {
        const Passage& passage = book.passages[node];
        const auto report = [&](Severity severity, const char* code, const QString& message,
                                const QString& remedy) {
            problems +=
                Problem{passage.id, {severity, code, book.name + " › " + passage.name, message, remedy}};
        };
        for (const Choice& choice : passage.choices) {
            if (!book.find(choice.to)) {
                report(Severity::Error, "broken-link",
                       Tr::tr("A choice leads to “%1”, which does not exist.").arg(excerpt(choice.target)),
                       Tr::tr("Create that passage or change the link."));
            }
        }
        if (fromStart[node] == StoryGraph::unreachable) {
            report(Severity::Warning, "unreachable", Tr::tr("No story reaches this passage."),
                   Tr::tr("Link to it from a passage that readers see."));
        }
        if (toEnding[node] == StoryGraph::unreachable) {
            report(Severity::Error, "no-way-out", Tr::tr("No ending can be reached from here."),
                   Tr::tr("Add a choice that leads towards an ending."));
        }
        if (passage.isEnding() && !passage.tags.contains(endingTag)) {
            report(Severity::Warning, "unmarked-ending",
                   Tr::tr("Stories stop here, but it is not marked as an ending."),
                   Tr::tr("Mark it as an ending or add a choice."));
        }
    }
    return problems;
}

QString countStories(const Book& book)
{
    using Count = boost::multiprecision::cpp_int;
    const StoryGraph graph(book);
    const StoryGraph::Acyclic acyclic = graph.withoutLoops();

    std::vector<Count> waysTo(size_t(graph.size()));
    for (const int start : graph.starts()) {
        waysTo[start] = 1;
    }
    Count stories = 0;
    for (const int node : acyclic.order) {
        const Count ways = std::exchange(waysTo[node], {});
        for (const int next : acyclic.successors[node]) {
            waysTo[next] += ways;
        }
        if (book.passages[node].isEnding()) {
            stories += ways;
        }
    }
    return QString::fromStdString(stories.str());
}

} // namespace plotloom
