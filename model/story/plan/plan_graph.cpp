#include "model/story/plan/plan_graph.h"

#include "model/core/limits.h"

#include <map>
#include <unordered_map>

namespace plotloom {
namespace {

constexpr qsizetype mostSteps = 3'000'000;

class Unfolder {
public:
    Unfolder(const StoryPlan& plan, const PlanRules& rules, Progress& progress)
        : m_plan(plan), m_rules(rules), m_progress(progress)
    {
    }

    Result<PlanGraph> run()
    {
        m_graph.starts = nodesOf(m_rules.firstPoints(), m_rules.open());
        if (m_progress.isCancelled()) {
            return cancelled();
        }
        if (std::ssize(m_graph.nodes) > limits::passages) {
            return planTooLarge(Tr::tr("The book would have more than %L1 passages.").arg(limits::passages));
        }
        if (m_steps > mostSteps) {
            return planTooLarge(Tr::tr("The plot points can come in too many orders to work through."));
        }
        return std::move(m_graph);
    }

private:
    /// Leaves out the points from which no story gets to an ending.
    std::vector<int> nodesOf(const std::vector<int>& points, const PlanRules::Points& open)
    {
        std::vector<int> nodes;
        for (const int point : points) {
            if (++m_steps > mostSteps || std::ssize(m_graph.nodes) > limits::passages ||
                m_progress.isCancelled()) {
                break;
            }
            const int future = futureOf(m_rules.after(open, point));
            if (m_plan.points[point].isEnding || !m_graph.futures[future].empty()) {
                const auto [entry, isNew] = m_nodes.try_emplace({future, point}, int(m_graph.nodes.size()));
                if (isNew) {
                    m_graph.nodes.push_back({point, future});
                }
                nodes.push_back(entry->second);
            }
        }
        return nodes;
    }

    int futureOf(const PlanRules::Points& open)
    {
        if (const auto known = m_futureOfOpen.find(open); known != m_futureOfOpen.end()) {
            return known->second;
        }
        std::vector<int> next = nodesOf(m_rules.nextPoints(open), open);
        const auto [entry, isNew] = m_futures.try_emplace(next, int(m_graph.futures.size()));
        if (isNew) {
            m_graph.futures.push_back(std::move(next));
        }
        return m_futureOfOpen[open] = entry->second;
    }

    const StoryPlan& m_plan;
    const PlanRules& m_rules;
    Progress& m_progress;
    PlanGraph m_graph;
    qsizetype m_steps = 0;
    std::unordered_map<PlanRules::Points, int> m_futureOfOpen;
    std::map<std::vector<int>, int> m_futures;
    std::map<std::pair<int, int>, int> m_nodes;
};

} // namespace

Result<PlanGraph> unfold(const StoryPlan& plan, const PlanRules& rules, Progress& progress)
{
    return Unfolder(plan, rules, progress).run();
}

Failure planTooLarge(const QString& why)
{
    return failure("plan-too-large", {}, why,
                   Tr::tr("Add constraints, so that the plot points can come in fewer orders."));
}

} // namespace plotloom
