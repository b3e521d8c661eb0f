#include "model/story/plan/plan_book.h"

#include "model/core/limits.h"
#include "model/story/figures.h"
#include "model/story/links.h"
#include "model/story/plan/plan_graph.h"

#include <QSet>

#include <ranges>

namespace plotloom {
namespace {

constexpr qsizetype mostLinks = 10 * limits::passages;

QList<PlanProblem> mistakesIn(const StoryPlan& plan)
{
    QList<PlanProblem> problems;
    QSet<QString> names;
    for (int index = 0; index < plan.points.size(); ++index) {
        const StoryPlan::Point& point = plan.points[index];
        const auto report = [&](const char* code, const QString& message, const QString& remedy) {
            problems += PlanProblem{index, {Severity::Error, code, excerpt(point.name), message, remedy}};
        };
        if (point.name.isEmpty()) {
            report("bad-name", Tr::tr("A plot point has no name."), Tr::tr("Name it or remove it."));
        } else if (!isLinkable(point.name)) {
            report("bad-name", Tr::tr("A link cannot lead to this name."),
                   Tr::tr("Leave out square brackets, arrows and |."));
        } else if (names.contains(point.name)) {
            report("name-taken", Tr::tr("Another plot point has this name."), Tr::tr("Choose another name."));
        }
        names += point.name;
        if (!choicesFromLinks(point.text).isEmpty()) {
            report("link-in-plan", Tr::tr("Its text holds a link."),
                   Tr::tr("Take the link out: links follow from the constraints."));
        }
    }
    if (plan.points.size() > StoryPlan::mostPoints) {
        problems +=
            PlanProblem{noIndex,
                        {Severity::Error,
                         "too-many-points",
                         {},
                         Tr::tr("A plan can have no more than %L1 plot points.").arg(StoryPlan::mostPoints),
                         Tr::tr("Remove some.")}};
    }
    if (std::ranges::none_of(plan.points, &StoryPlan::Point::isEnding)) {
        problems += PlanProblem{noIndex,
                                {Severity::Error,
                                 "no-ending",
                                 {},
                                 Tr::tr("No plot point ends a story."),
                                 Tr::tr("Mark at least one as an ending.")}};
    }
    return problems;
}

/// Without the graph, only contradictions show that a point never happens.
QList<PlanProblem> doubtsAbout(const StoryPlan& plan, const PlanRules& rules, const PlanGraph* graph)
{
    PlanRules::Points happening = graph ? PlanRules::Points() : rules.open();
    for (size_t node = 0; graph && node < graph->nodes.size(); ++node) {
        happening[graph->nodes[node].point] = true;
    }
    QList<PlanProblem> problems;
    for (int point = 0; point < plan.points.size(); ++point) {
        const QString why = rules.contradictionOf(point);
        // Where there is no story at all, listing every point would bury the cause.
        if (!why.isEmpty() || (!happening[point] && happening.any())) {
            problems += PlanProblem{
                point,
                warning("never-happens", excerpt(plan.points[point].name),
                        Tr::tr("This can never happen.") + ' ' +
                            (why.isEmpty() ? Tr::tr("No story that holds it gets from a start to an ending.")
                                           : why),
                        Tr::tr("Loosen a constraint."))};
        }
    }
    for (const PlanRules::Points& circle : rules.circles()) {
        if ((circle & ~rules.open()).none()) {
            problems += PlanProblem{
                noIndex,
                warning("circular-order", {},
                        Tr::tr("Each of these must come before another, so no story holds them all: %1.")
                            .arg(rules.namesOf(circle)),
                        Tr::tr("Drop one of those constraints, unless that is meant."))};
        }
    }
    return problems;
}

/// By Knuth's method: the mean, over random stories, of the product of the numbers of options on the way.
QString roughStoryCount(const StoryPlan& plan, const PlanRules& rules)
{
    constexpr int probes = 2000;
    Random random(1);
    long double sum = 0;
    for (int probe = 0; probe < probes; ++probe) {
        long double ways = 1;
        PlanRules::Points open = rules.open();
        for (std::vector<int> options = rules.firstPoints(); !options.empty();
             options = rules.nextPoints(open)) {
            // Endings are counted, not taken, or hardly a probe would reach the long stories, which are most.
            sum += ways * std::erase_if(options, [&](int point) { return plan.points[point].isEnding; });
            ways *= options.size();
            open = options.empty() ? PlanRules::Points() : rules.after(open, random.pick(options));
        }
    }
    int zeros = 0;
    for (sum /= probes; sum >= 100; sum /= 10) {
        ++zeros;
    }
    return QString::number(std::llround(sum)) + QString(zeros, '0');
}

Result<PlanGraph> measure(PlanGraph graph, const StoryPlan& plan, PlanEstimate& estimate)
{
    qsizetype links = 0;
    qint64 characters = 0;
    for (const auto& [point, future] : graph.nodes) {
        links += std::ssize(graph.futures[future]);
        characters += plan.points[point].text.size();
    }
    if (links > mostLinks) {
        return planTooLarge(Tr::tr("The book would have more than %L1 links.").arg(mostLinks));
    }
    if (characters > limits::bookBytes) {
        return planTooLarge(Tr::tr("The book would have more than %L1 characters.").arg(limits::bookBytes));
    }
    StoryGraph::Links successors;
    StoryGraph::Nodes endings;
    for (const auto& [point, future] : graph.nodes) {
        if (plan.points[point].isEnding) {
            endings.push_back(int(successors.size()));
        }
        successors.push_back(graph.futures[future]);
    }
    estimate.passages = std::ssize(graph.nodes);
    estimate.links = links;
    estimate.stories = countStories({std::move(successors), graph.starts, std::move(endings)}).stories;
    return graph;
}

/// The graph is empty if the estimate holds an error.
Result<std::pair<PlanEstimate, PlanGraph>> study(const StoryPlan& plan, Progress& progress)
{
    PlanEstimate estimate{mistakesIn(plan)};
    if (!estimate.problems.isEmpty()) {
        return std::pair(estimate, PlanGraph());
    }
    const PlanRules rules(plan);
    const auto graph = unfold(plan, rules, progress).and_then([&](PlanGraph whole) {
        return measure(std::move(whole), plan, estimate);
    });
    if (progress.isCancelled()) {
        return cancelled();
    }
    if (!graph) {
        estimate.isTooLarge = true;
        estimate.stories = roughStoryCount(plan, rules);
        estimate.problems += PlanProblem{noIndex, graph.error()};
    } else if (graph->starts.empty()) {
        estimate.problems +=
            PlanProblem{noIndex,
                        {Severity::Error,
                         "no-story",
                         {},
                         Tr::tr("No story gets from a start to an ending within the constraints."),
                         Tr::tr("Loosen a constraint on an ending or a start.")}};
    }
    estimate.problems += doubtsAbout(plan, rules, graph ? &*graph : nullptr);
    return std::pair(estimate, graph.value_or(PlanGraph()));
}

Book bookOf(const StoryPlan& plan, const PlanGraph& graph)
{
    // Passages stand in the reverse order of nodes, which is that of reading.
    const int count = int(graph.nodes.size());
    QSet<QString> taken;
    for (const StoryPlan::Point& point : plan.points) {
        taken += point.name;
    }
    Book book;
    std::vector<int> copies(size_t(plan.points.size()), 0);
    for (const PlanGraph::Node& node : std::views::reverse(graph.nodes)) {
        const StoryPlan::Point& point = plan.points[node.point];
        QString name = point.name;
        for (int& copy = ++copies[node.point]; copy > 1 && taken.contains(name);) {
            name = QString("%1 (%2)").arg(point.name, QString::number(copy));
            copy += taken.contains(name) ? 1 : 0;
        }
        taken += name;
        book.add({.name = name,
                  .text = point.text.trimmed(),
                  .tags = point.isEnding ? QStringList{endingTag} : QStringList()});
    }
    for (int node = 0; node < count; ++node) {
        QStringList links;
        for (const int next : graph.futures[graph.nodes[node].future]) {
            links += linkMarkup(plan.points[graph.nodes[next].point].name,
                                book.passages.at(count - 1 - next).name);
        }
        Passage& passage = book.passages[count - 1 - node];
        passage.text = (passage.text + "\n\n" + links.join('\n')).trimmed();
        passage.choices = choicesFromLinks(links.join('\n'));
    }
    for (const int start : graph.starts) {
        book.starts += book.passages.at(count - 1 - start).id;
    }
    book.resolveChoices();
    keepPlan(book, plan);
    return book;
}

} // namespace

Diagnostics PlanEstimate::diagnostics() const
{
    Diagnostics list;
    std::ranges::transform(problems, std::back_inserter(list), &PlanProblem::diagnostic);
    return list;
}

Result<void> PlanEstimate::verdict() const
{
    if (problems.isEmpty() || problems.first().diagnostic.severity != Severity::Error) {
        return {};
    }
    Diagnostic error = problems.first().diagnostic;
    for (const Diagnostic& other : diagnostics().mid(1)) {
        error.details += Diagnostic{.place = other.place, .message = other.message}.toText();
    }
    return Failure(error);
}

QString PlanEstimate::describe() const
{
    if (isTooLarge) {
        return Tr::tr("Too large to build; stories, by a rough estimate: %1").arg(describeCount(stories));
    }
    return Tr::tr("%1, %2; stories: %3")
        .arg(Tr::tr("%n passage(s)", nullptr, int(passages)), Tr::tr("%n link(s)", nullptr, int(links)),
             describeCount(stories));
}

Result<PlanEstimate> estimatePlan(const StoryPlan& plan, Progress& progress)
{
    return study(plan, progress).map([](const auto& studied) { return studied.first; });
}

Result<PlannedBook> buildPlan(const StoryPlan& plan, Progress& progress)
{
    return study(plan, progress).and_then([&](const std::pair<PlanEstimate, PlanGraph>& studied) {
        return studied.first.verdict().map(
            [&] { return PlannedBook{bookOf(plan, studied.second), studied.first}; });
    });
}

} // namespace plotloom
