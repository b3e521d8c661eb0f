#pragma once

#include "model/story/plan/plan.h"

#include <bitset>

namespace plotloom {

/// A plan's constraints, ready to play. All that a story so far means for its future is which points are
/// still open: those that have not happened and are not ruled out.
class PlanRules {
public:
    using Points = std::bitset<StoryPlan::mostPoints>;

    /// The plan must not have too many points, and must outlive this.
    explicit PlanRules(const StoryPlan& plan);

    /// Why the point contradicts what it requires, or those each other. Empty if it does not.
    QString contradictionOf(int point) const;
    /// Groups of points of which each must come before another, so that no story can hold them all.
    std::vector<Points> circles() const { return circlesAmong(Points().set()); }
    QString namesOf(const Points& points) const;

    /// Before the first point.
    Points open() const { return m_open; }
    std::vector<int> firstPoints() const;
    /// Empty if no ending is open.
    std::vector<int> nextPoints(const Points& open) const;
    /// What is open once the point has happened. Nothing is after an ending.
    Points after(Points open, int point) const;

private:
    std::vector<Points> circlesAmong(const Points& points) const;
    std::vector<int> listOf(const Points& points) const;

    const StoryPlan& m_plan;
    Points m_open;
    Points m_starts;
    Points m_endings;
    // Of each point.
    std::vector<Points> m_needs;    ///< Also through others.
    std::vector<Points> m_neededBy; ///< Also through others.
    std::vector<Points> m_excludes;
    std::vector<Points> m_earlier; ///< What cannot come after it.
};

} // namespace plotloom
