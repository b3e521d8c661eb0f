#include "model/drama/play_graph.h"

#include "model/story/state_needs.h"

#include <unordered_map>

namespace plotloom {
namespace {

using Places = PlayGraph::Places;

constexpr int never = std::numeric_limits<int>::max() / 2;
constexpr size_t mostLocks = 8;

/// Finds places breadth first. A place's key is what matters of its PlayState, a flag for each required
/// passage, the length so far up to the least that is allowed, and last the node.
class Explorer {
public:
    Explorer(const Book& book, const StoryGraph& links, const StoryLimits& limits)
        : m_book(book), m_rules(book), m_needs(book, m_rules, links),
          m_shortest(std::max(limits.shortest, 1)),
          m_quota(size_t(std::clamp<qsizetype>(50'000 / (book.passages.size() + 1), 32, 1000))),
          m_isForbidden(size_t(book.passages.size())), m_placesOf(m_isForbidden.size())
    {
        QStringList lacking = limits.required;
        for (int node = 0; const Passage& passage : book.passages) {
            m_isForbidden[node] =
                limits.forbidden.contains(passage.name) || passage.tags.contains(neverTellTag);
            if (lacking.removeAll(passage.name) > 0 || passage.tags.contains(alwaysTellTag)) {
                m_required.push_back(node);
            }
            ++node;
        }
        m_isPossible = lacking.isEmpty();
        m_before = m_rules.initial();
        m_firstFlag = m_before.size();
        m_before.resize(m_firstFlag + m_required.size() + 2);
    }

    /// Gives the starts.
    Places explore(const QList<PassageId>& soFar)
    {
        Places lead;
        for (const PassageId passage : soFar) {
            const int place =
                enter(lead.empty() ? m_before : keyOf(lead.back()), m_book.indexOf(passage), true);
            if (place == noIndex) {
                break;
            }
            lead.push_back(place);
        }
        std::ranges::for_each(lead.rbegin(), lead.rend(), [this](int place) { spreadFrom({place}); });
        Places starts;
        for (const PassageId start : m_book.starts) {
            addOnce(starts, enter(m_before, m_book.indexOf(start), true));
        }
        spreadFrom(starts);
        return starts;
    }

    int nodeOf(int place) const { return keyOf(place).back(); }

    bool isEnding(int place) const
    {
        const PlayState& key = keyOf(place);
        return m_isPossible && m_book.passages[key.back()].isEnding() && key[key.size() - 2] == m_shortest &&
               std::all_of(key.begin() + qsizetype(m_firstFlag), key.end() - 2, std::identity());
    }

    std::vector<Places> successors;
    bool isComplete = true;

private:
    struct Hash {
        size_t operator()(const PlayState& key) const { return qHashRange(key.begin(), key.end()); }
    };

    const PlayState& keyOf(int place) const { return *m_keys[place]; }

    static void addOnce(Places& places, int place)
    {
        if (place != noIndex && std::ranges::count(places, place) == 0) {
            places.push_back(place);
        }
    }

    void spreadFrom(Places queue)
    {
        for (size_t next = 0; next < queue.size(); ++next) {
            const int place = queue[next];
            if (m_isSpread[place]) {
                continue;
            }
            m_isSpread[place] = true;
            Places found;
            for (const int node : m_rules.openSuccessors(keyOf(place), nodeOf(place))) {
                addOnce(found, enter(keyOf(place), node, false));
            }
            queue.insert(queue.end(), found.begin(), found.end());
            successors[place] = std::move(found);
        }
    }

    int enter(PlayState key, int node, bool isPastQuota)
    {
        if (node == noIndex || m_isForbidden[node]) {
            return noIndex;
        }
        m_rules.enter(key, node);
        m_needs.forget(key, node);
        if (const auto required = std::ranges::find(m_required, node); required != m_required.end()) {
            key[m_firstFlag + size_t(required - m_required.begin())] = 1;
        }
        key[key.size() - 2] = std::min(key[key.size() - 2] + 1, m_shortest);
        key.back() = node;
        if (const auto known = m_places.find(key); known != m_places.end()) {
            return known->second;
        }
        if (!isPastQuota && !hasRoomFor(key)) {
            isComplete = false;
            return noIndex;
        }
        const int place = int(m_keys.size());
        m_keys.push_back(&m_places.emplace(std::move(key), place).first->first);
        m_placesOf[node].push_back(place);
        m_isSpread.push_back(false);
        successors.emplace_back();
        return place;
    }

    /// Past its quota a passage still takes in a value that none of its places has, such as a rare key.
    bool hasRoomFor(const PlayState& key) const
    {
        const Places& places = m_placesOf[key.back()];
        if (places.size() < m_quota || places.size() >= 2 * m_quota) {
            return places.size() < m_quota;
        }
        for (size_t slot = 0; slot < key.size(); ++slot) {
            if (std::ranges::none_of(places, [&](int place) { return keyOf(place)[slot] == key[slot]; })) {
                return true;
            }
        }
        return false;
    }

    const Book& m_book;
    Rules m_rules;
    StateNeeds m_needs;
    int m_shortest;
    size_t m_quota;
    bool m_isPossible = true;
    std::vector<int> m_required;
    std::vector<bool> m_isForbidden;
    PlayState m_before;
    size_t m_firstFlag = 0;

    std::unordered_map<PlayState, int, Hash> m_places;
    std::vector<const PlayState*> m_keys;
    std::vector<Places> m_placesOf;
    std::vector<bool> m_isSpread;
};

} // namespace

PlayGraph::PlayGraph(const Book& book, const StoryLimits& limits, const QList<PassageId>& soFar)
    : m_book(book), m_longest(limits.longest > 0 ? limits.longest : never)
{
    const StoryGraph links(book);
    m_hasLoops =
        std::ranges::any_of(links.groups().members, [&](const auto& group) { return links.isLoop(group); });
    Explorer explorer(book, links, limits);
    m_starts = explorer.explore(soFar);
    m_successors = std::move(explorer.successors);
    m_isComplete = explorer.isComplete;

    Places queue;
    for (int place = 0; place < std::ssize(m_successors); ++place) {
        m_nodes.push_back(explorer.nodeOf(place));
        m_toEnding.push_back(explorer.isEnding(place) ? 0 : never);
        if (isEnding(place)) {
            queue.push_back(place);
        }
    }
    const StoryGraph::Links predecessors = reversed(m_successors);
    for (size_t next = 0; next < queue.size(); ++next) {
        for (const int place : predecessors[queue[next]]) {
            if (m_toEnding[place] == never) {
                m_toEnding[place] = m_toEnding[queue[next]] + 1;
                queue.push_back(place);
            }
        }
    }
    const auto isDeadEnd = [this](int place) { return m_toEnding[place] == never; };
    std::erase_if(m_starts, isDeadEnd);
    for (Places& successors : m_successors) {
        std::erase_if(successors, isDeadEnd);
    }
    m_allowedVisits.assign(size_t(book.passages.size()), Story::usualVisits);
    if (m_hasLoops) {
        findLocks();
    }
}

void PlayGraph::findLocks()
{
    std::vector<bool> isGuarded(m_allowedVisits.size());
    for (const Passage& passage : std::as_const(m_book.passages)) {
        for (const Choice& choice : passage.choices) {
            if (const int node = m_book.indexOf(choice.to); node != noIndex && !choice.condition.isEmpty()) {
                isGuarded[node] = true;
            }
        }
    }
    for (const Places& way : shortestWays({}, isGuarded)) {
        QHash<int, int> visits;
        for (const int place : finishedSoonest(way)) {
            const int node = nodeOf(place);
            if (const int count = ++visits[node]; count > Story::usualVisits) {
                m_allowedVisits[node] = std::max(m_allowedVisits[node], count);
                m_isLocked.resize(isGuarded.size());
                m_isLocked[nodeOf(way.back())] = true;
            }
        }
    }
}

std::vector<Places> PlayGraph::shortestWays(const Places& soFar, std::vector<bool> isWanted) const
{
    struct Arrival {
        int place;
        int from; ///< Its index in the queue.
        int length;
    };
    for (const int place : soFar) {
        isWanted[nodeOf(place)] = false;
    }
    const auto wanted = size_t(std::ranges::count(isWanted, true));
    std::vector<Arrival> queue{{soFar.empty() ? noIndex : soFar.back(), noIndex, int(soFar.size())}};
    std::vector<bool> isQueued(m_nodes.size());
    std::vector<Places> ways;
    for (int next = 0; next < std::ssize(queue) && ways.size() < wanted; ++next) {
        const Arrival arrival = queue[next];
        if (next > 0 && isWanted[nodeOf(arrival.place)]) {
            isWanted[nodeOf(arrival.place)] = false;
            Places& way = ways.emplace_back(soFar);
            way.resize(size_t(arrival.length));
            for (int index = next; index > 0; index = queue[index].from) {
                way[queue[index].length - 1] = queue[index].place;
            }
        }
        for (const int place : successors(arrival.place)) {
            if (!isQueued[place] && hasRoomFor(place, arrival.length)) {
                isQueued[place] = true;
                queue.push_back({place, next, arrival.length + 1});
            }
        }
    }
    return ways;
}

std::vector<Places> PlayGraph::waysThroughLocks(const Places& soFar) const
{
    if (m_isLocked.empty()) {
        return {};
    }
    std::vector<Places> ways = shortestWays(soFar, m_isLocked);
    ways.resize(std::min(ways.size(), mostLocks));
    return ways;
}

Places PlayGraph::options(const Places& soFar) const
{
    Places options = successors(soFar.empty() ? noIndex : soFar.back());
    std::erase_if(options, [&](int place) { return !hasRoomFor(place, int(soFar.size())); });
    return options;
}

std::optional<Places> PlayGraph::follow(const QList<PassageId>& path) const
{
    Places places;
    for (const PassageId passage : path) {
        const Places& next = successors(places.empty() ? noIndex : places.back());
        const auto found = std::ranges::find(next, passage, [this](int place) { return passageOf(place); });
        if (found == next.end() || !hasRoomFor(*found, int(places.size()))) {
            return std::nullopt;
        }
        places.push_back(*found);
    }
    return places;
}

Places PlayGraph::finishedSoonest(Places soFar) const
{
    while (soFar.empty() || !isEnding(soFar.back())) {
        soFar.push_back(
            std::ranges::min(options(soFar), {}, [this](int place) { return m_toEnding[place]; }));
    }
    return soFar;
}

Places PlayGraph::finishedAtRandom(Places soFar, Random& random) const
{
    const qsizetype patience = Story::usualVisits * m_book.passages.size();
    while ((soFar.empty() || !isEnding(soFar.back())) && std::ssize(soFar) < patience) {
        const Places next = options(soFar);
        soFar.push_back(random.pick(next));
    }
    return finishedSoonest(std::move(soFar));
}

Story PlayGraph::storyOf(const Places& places) const
{
    Story story{.book = m_book.id};
    QHash<int, int> atNode;
    QHash<int, int> atPlace;
    for (const int place : places) {
        story.path += passageOf(place);
        if (m_hasLoops) {
            const int passageVisits = ++atNode[nodeOf(place)];
            const int placeVisits = ++atPlace[place];
            story.visits = std::max(story.visits, passageVisits > allowedVisits(nodeOf(place)) ? passageVisits
                                                                                               : placeVisits);
        }
    }
    return story;
}

} // namespace plotloom
