#include "model/story/plan/plan_rules.h"

#include "model/story/story_graph.h"

namespace plotloom {

PlanRules::PlanRules(const StoryPlan& plan)
    : m_plan(plan), m_needs(size_t(plan.points.size())), m_neededBy(m_needs), m_excludes(m_needs),
      m_earlier(m_needs)
{
    const int count = int(plan.points.size());
    for (int point = 0; point < count; ++point) {
        const StoryPlan::Point& given = plan.points[point];
        m_starts[point] = given.isStart;
        m_endings[point] = given.isEnding;
        for (const int other : given.needs) {
            m_needs[point][other] = m_earlier[point][other] = true;
        }
        for (const int other : given.precedes) {
            m_earlier[other][point] = true;
        }
        for (const int other : given.excludes) {
            m_excludes[point][other] = m_excludes[other][point] = true;
        }
    }
    for (int through = 0; through < count; ++through) {
        for (Points& needs : m_needs) {
            needs |= needs[through] ? m_needs[through] : Points();
        }
    }
    for (int point = 0; point < count; ++point) {
        for (const int other : listOf(m_needs[point])) {
            m_neededBy[other][point] = true;
        }
        m_open[point] = contradictionOf(point).isEmpty();
    }
}

QString PlanRules::contradictionOf(int point) const
{
    const Points& needs = m_needs[point];
    const Points all = Points(needs).set(size_t(point));
    if (const auto circles = circlesAmong(all); !circles.empty()) {
        return Tr::tr("Each of these would have to come before another: %1.").arg(namesOf(circles.front()));
    }
    for (const int one : listOf(all)) {
        if (const Points excluded = m_excludes[one] & all; excluded.any()) {
            return Tr::tr("These would all have to happen, but exclude each other: %1.")
                .arg(namesOf(Points(excluded).set(size_t(one))));
        }
    }
    if ((needs & m_endings).any()) {
        return Tr::tr("It requires an ending, after which nothing happens: %1.")
            .arg(namesOf(needs & m_endings));
    }
    if ((all & m_starts).count() > 1) {
        return Tr::tr("These would all have to happen, but a story has only one start: %1.")
            .arg(namesOf(all & m_starts));
    }
    for (const int start : listOf(all & m_starts)) {
        if (const Points earlier = m_earlier[start] & all; earlier.any()) {
            return Tr::tr("“%1” is a start, but would have to come after: %2.")
                .arg(excerpt(m_plan.points[start].name), namesOf(earlier));
        }
    }
    return {};
}

std::vector<PlanRules::Points> PlanRules::circlesAmong(const Points& points) const
{
    StoryGraph::Links links(m_needs.size());
    for (const int point : listOf(points)) {
        links[point] = listOf(m_earlier[point] & points);
    }
    const StoryGraph graph(std::move(links), {}, {});
    std::vector<Points> circles;
    for (const StoryGraph::Nodes& group : graph.groups().members) {
        if (graph.isLoop(group)) {
            Points& circle = circles.emplace_back();
            std::ranges::for_each(group, [&](int point) { circle[point] = true; });
        }
    }
    return circles;
}

std::vector<int> PlanRules::listOf(const Points& points) const
{
    std::vector<int> list;
    for (int point = 0; point < m_plan.points.size(); ++point) {
        if (points[point]) {
            list.push_back(point);
        }
    }
    return list;
}

QString PlanRules::namesOf(const Points& points) const
{
    QStringList names;
    for (const int point : listOf(points)) {
        names += Tr::tr("“%1”").arg(excerpt(m_plan.points[point].name, 50));
    }
    return listSome(names);
}

std::vector<int> PlanRules::firstPoints() const
{
    std::vector<int> points = nextPoints(m_open);
    std::erase_if(points, [&](int point) { return m_starts.any() && !m_starts[point]; });
    return points;
}

std::vector<int> PlanRules::nextPoints(const Points& open) const
{
    // What an open point requires is either open too or has happened.
    std::vector<int> points = listOf((open & m_endings).any() ? open : Points());
    std::erase_if(points, [&](int point) { return (m_needs[point] & open).any(); });
    return points;
}

PlanRules::Points PlanRules::after(Points open, int point) const
{
    if (m_endings[point]) {
        return {};
    }
    open[point] = false;
    const Points ruledOut = (m_excludes[point] | m_earlier[point] | m_starts) & open;
    if (ruledOut.any()) {
        for (const int other : listOf(ruledOut)) {
            open &= ~m_neededBy[other];
        }
    }
    return open & ~ruledOut;
}

} // namespace plotloom
