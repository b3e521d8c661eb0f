#pragma once

#include "model/core/random.h"
#include "model/drama/story.h"
#include "model/story/book.h"

#include <vector>

namespace plotloom {

/// The places that a story can be in, and the open choices between them. A place is a passage together with
/// all that matters of the way there: the variables, and how far the limits are met. Choices after which no
/// story can end within the limits are left out.
///
/// Variables can make endless places, so each passage gets a bounded number. Whatever path is in the graph
/// can be played, but if it is not complete, some that can be played are not in it.
class PlayGraph {
public:
    using Places = std::vector<int>;

    /// The places along `soFar`, and then those that follow it, are the first to be taken in.
    PlayGraph(const Book& book, const StoryLimits& limits, const QList<PassageId>& soFar = {});

    const Book& book() const { return m_book; }
    bool isComplete() const { return m_isComplete; }
    /// Whether the book's links let a story come back to a passage.
    bool hasLoops() const { return m_hasLoops; }
    int size() const { return int(m_nodes.size()); }

    /// The index in Book::passages.
    int nodeOf(int place) const { return m_nodes[place]; }
    PassageId passageOf(int place) const { return m_book.passages[m_nodes[place]].id; }
    bool isEnding(int place) const { return m_toEnding[place] == 0; }
    /// Where a story can go from a place, or start if that is noIndex, its length aside.
    const Places& successors(int place) const { return place == noIndex ? m_starts : m_successors[place]; }
    /// Whether a story of `length` passages can go on to this place and still end in time.
    bool hasRoomFor(int place, int length) const { return length + m_toEnding[place] < m_longest; }

    /// The successors that a story so far has room for.
    Places options(const Places& soFar) const;
    /// Nothing unless the path is in the graph and can still end in time.
    std::optional<Places> follow(const QList<PassageId>& path) const;

    /// These two need a story so far that follow() gave, and that has options unless it has ended.
    Places finishedSoonest(Places soFar) const;
    /// Takes each option with equal chance. A walk that outgrows the graph several times over heads for an
    /// ending.
    Places finishedAtRandom(Places soFar, Random& random) const;

    /// The shortest ways on to the nearest few passages that a story has not been to, and that only open once
    /// it has gone round a loop more than Story::usualVisits allows. Each starts with `soFar`.
    std::vector<Places> waysThroughLocks(const Places& soFar) const;
    /// How often a story may be in a passage while something changes: Story::usualVisits, or what a lock
    /// needs.
    int allowedVisits(int node) const { return m_allowedVisits[node]; }

    Story storyOf(const Places& places) const;

private:
    void findLocks();
    /// The shortest ways on from `soFar` to each of the wanted nodes that it has not been to, the nearest
    /// first.
    std::vector<Places> shortestWays(const Places& soFar, std::vector<bool> isWanted) const;

    Book m_book;
    int m_longest;
    bool m_isComplete = true;
    bool m_hasLoops = false;
    std::vector<int> m_nodes;
    Places m_starts;
    std::vector<Places> m_successors;
    std::vector<int> m_toEnding;
    std::vector<int> m_allowedVisits;
    std::vector<bool> m_isLocked; ///< For each node. Empty if none is.
};

} // namespace plotloom
