#include "model/drama/story_search.h"

#include <numeric>

namespace plotloom {
namespace {

using Places = PlayGraph::Places;

/// Once the search prunes, a passage is gone on from at this many lengths, and at up to `mostLengths` while
/// each does better there than all before.
constexpr int usualLengths = 4;
constexpr int mostLengths = 8;
/// How many times a place's width all the places of one passage share.
constexpr int placesPerPassage = 2;

/// A prefix under consideration. The model's side of it is the Twig at the same index.
struct Candidate {
    int parent = noIndex;
    int place = noIndex;
    int node = noIndex;
    int length = 0;
    int visits = 1;
    int readItem = noIndex; ///< Its item among the prefixes that the reader has seen.
    double ratingSum = 0;
};

/// Counts arrivals in the layer that is being pruned.
struct Arrivals {
    int length = 0;
    int count = 0;

    int at(int layerLength)
    {
        count = std::exchange(length, layerLength) == layerLength ? count : 0;
        return count;
    }
};

/// One search, among the stories with at most `visits`.
class Search {
public:
    Search(const PlayGraph& graph, const SearchRequest& request, int visits)
        : m_graph(graph), m_request(request), m_visits(visits),
          m_passages(size_t(graph.book().passages.size()))
    {
    }

    QList<Story> run(const Places& soFar)
    {
        std::vector<int> layer{noIndex};
        for (const int place : soFar) {
            add(layer.front(), place, std::numeric_limits<int>::max());
            layer = rateNew();
        }
        std::vector<int> endings;
        while (!layer.empty()) {
            for (const int index : layer) {
                if (index != noIndex && m_graph.isEnding(m_candidates[index].place)) {
                    endings.push_back(index);
                }
            }
            prune(layer);
            std::ranges::for_each(layer, [this](int index) { branchOut(index); });
            layer = rateNew();
        }
        return bestOf(std::move(endings));
    }

    bool wasPruned() const { return !m_atPlace.empty(); }
    /// Whether more visits would have allowed more stories.
    bool wasBounded() const { return m_wasBounded; }

private:
    void branchOut(int index)
    {
        const Candidate from = index == noIndex ? Candidate() : m_candidates[index];
        for (const int place : m_graph.successors(from.place)) {
            const PassageRecord& passage = m_passages[m_graph.nodeOf(place)];
            const bool isSpent = passage.lengths >= mostLengths && from.readItem == noIndex;
            if (m_graph.hasRoomFor(place, from.length) && (!isSpent || m_graph.isEnding(place))) {
                add(index, place, m_visits);
            }
        }
    }

    void add(int parent, int place, int mostVisits)
    {
        const Candidate from = parent == noIndex ? Candidate() : m_candidates[parent];
        Candidate next{parent,      place,   m_graph.nodeOf(place), from.length + 1,
                       from.visits, noIndex, from.ratingSum};
        if (m_graph.hasLoops()) {
            next.visits = std::max(next.visits, visitsOf(next));
        }
        if (next.visits > mostVisits) {
            m_wasBounded = true;
            return;
        }
        const auto point = [&] { return PlotPoint{m_graph.book().id, m_graph.passageOf(place)}; };
        if (parent == noIndex || from.readItem != noIndex) {
            const PrefixTree& seen = m_request.reader.seen;
            next.readItem = seen.child(from.readItem, seen.pointIndex(point()));
        }
        const PrefixTree& trained = m_request.predictor.vocabulary();
        std::optional<int>& pointIndex = m_passages[next.node].point;
        if (!pointIndex) {
            pointIndex = trained.pointIndex(point());
        }
        PrefixStep step{*pointIndex};
        if (parent == noIndex || m_twigs[parent].step.item != noIndex) {
            step.item = trained.child(parent == noIndex ? noIndex : m_twigs[parent].step.item, step.point);
        }
        m_candidates.push_back(next);
        m_twigs.push_back({parent, step});
    }

    int visitsOf(const Candidate& last)
    {
        int& firstLength = m_passages[last.node].firstLength;
        firstLength = std::min(firstLength, last.length);
        int atPassage = 1;
        int atPlace = 1;
        for (int index = last.parent; index != noIndex && m_candidates[index].length >= firstLength;
             index = m_candidates[index].parent) {
            atPassage += m_candidates[index].node == last.node ? 1 : 0;
            atPlace += m_candidates[index].place == last.place ? 1 : 0;
        }
        return atPassage > m_graph.allowedVisits(last.node) ? atPassage : atPlace;
    }

    /// Rates the candidates that were added since the last call, and gives them.
    std::vector<int> rateNew()
    {
        std::vector<int> layer(m_twigs.size() - m_rated);
        std::iota(layer.begin(), layer.end(), int(m_rated));
        if (!layer.empty()) {
            m_request.predictor.model().rateTwigs(m_request.reader.taste, m_twigs, m_rated);
        }
        for (const int index : layer) {
            m_candidates[index].ratingSum += m_twigs[index].rating;
        }
        m_rated = m_twigs.size();
        return layer;
    }

    double score(int index) const
    {
        return m_request.objective == Objective::Mean
                   ? m_candidates[index].ratingSum / m_candidates[index].length
                   : m_twigs[index].rating;
    }

    /// The last rating counts once more, since the next ones take after it.
    double promise(int index) const
    {
        const Candidate& candidate = m_candidates[index];
        return m_request.objective == Objective::Mean
                   ? (candidate.ratingSum + m_twigs[index].rating) / (candidate.length + 1)
                   : m_twigs[index].rating;
    }

    void prune(std::vector<int>& layer)
    {
        if (m_atPlace.empty()) {
            if (layer.size() <= exactPrefixes && m_candidates.size() <= 8 * exactPrefixes) {
                return;
            }
            m_atPlace.resize(size_t(m_graph.size()));
        }
        std::vector<std::pair<double, int>> ranked;
        ranked.reserve(layer.size());
        for (const int index : layer) {
            ranked.emplace_back(-promise(index), index);
        }
        std::ranges::sort(ranked);
        layer.clear();
        for (const auto& [badness, index] : ranked) {
            // Prefixes that were read are few, and must not crowd out the unread.
            if (m_candidates[index].readItem != noIndex || admit(m_candidates[index], -badness)) {
                layer.push_back(index);
            }
        }
    }

    /// Called for a layer's candidates from the most promising on.
    bool admit(const Candidate& candidate, double promised)
    {
        const int width = std::max({m_request.count, 2, int(exactPrefixes / m_passages.size())});
        PassageRecord& passage = m_passages[candidate.node];
        Arrivals& atPlace = m_atPlace[candidate.place];
        if (passage.arrivals.at(candidate.length) == 0) {
            if (passage.lengths >= (promised > passage.best ? mostLengths : usualLengths)) {
                return false;
            }
            ++passage.lengths;
            passage.best = std::max(passage.best, promised);
        }
        if (atPlace.at(candidate.length) >= width || passage.arrivals.count >= placesPerPassage * width) {
            return false;
        }
        ++atPlace.count;
        ++passage.arrivals.count;
        return true;
    }

    QList<Story> bestOf(std::vector<int> endings) const
    {
        const auto rank = [this](int index) {
            return std::tuple(m_candidates[index].readItem != noIndex, m_candidates[index].visits,
                              -score(index), index);
        };
        const auto kept = endings.begin() + std::min<qsizetype>(m_request.count, std::ssize(endings));
        std::ranges::partial_sort(endings, kept, {}, rank);
        QList<Story> stories;
        for (const int last : std::span(endings.begin(), kept)) {
            const Candidate& ending = m_candidates[last];
            Story story{m_graph.book().id, {}, score(last), ending.readItem != noIndex, ending.visits};
            for (int index = last; index != noIndex; index = m_candidates[index].parent) {
                story.path.prepend(m_graph.passageOf(m_candidates[index].place));
            }
            stories += story;
        }
        return stories;
    }

    struct PassageRecord {
        std::optional<int> point;                          ///< The model's index of it, once that was needed.
        int firstLength = std::numeric_limits<int>::max(); ///< Of any prefix that ends on it.
        Arrivals arrivals;
        int lengths = 0;
        double best = std::numeric_limits<double>::lowest();
    };

    const PlayGraph& m_graph;
    const SearchRequest& m_request;
    int m_visits;
    bool m_wasBounded = false;
    std::vector<PassageRecord> m_passages;
    std::vector<Candidate> m_candidates;
    std::vector<Twig> m_twigs;
    size_t m_rated = 0;
    std::vector<Arrivals> m_atPlace; ///< Empty until the search prunes.
};

} // namespace

QList<Story> searchStories(const PlayGraph& graph, const Places& soFar, const SearchRequest& request)
{
    if (soFar.empty() && graph.options({}).empty()) {
        return {};
    }
    const Story soonest = graph.storyOf(graph.finishedSoonest(soFar));
    const int most = std::max(Story::usualVisits, soonest.visits);
    QList<Story> best;
    bool wasPruned = false;
    for (int visits = graph.storyOf(soFar).visits; visits <= most;) {
        Search search(graph, request, visits);
        best += search.run(soFar);
        keepBest(best, request.count);
        wasPruned = wasPruned || search.wasPruned();
        if (!search.wasBounded() ||
            std::ranges::count(std::as_const(best), false, &Story::isRead) == request.count) {
            break;
        }
        visits = visits < Story::usualVisits ? visits + 1 : std::max(visits + 1, most);
    }
    // Pruning gives up on a loop after a few rounds, which may be too few to open a lock.
    for (const Places& way : wasPruned ? graph.waysThroughLocks(soFar) : std::vector<Places>()) {
        best += Search(graph, request, graph.storyOf(graph.finishedSoonest(way)).visits).run(way);
        keepBest(best, request.count);
    }
    // Pruning can lose every way out of a maze.
    return best.isEmpty() ? QList{judgeStory(soonest, request)} : best;
}

Story judgeStory(Story story, const SearchRequest& request)
{
    const Prefix prefix = story.toPrefix();
    std::vector<Twig> twigs;
    for (const PrefixStep& step : request.predictor.keyOf(prefix)) {
        twigs.push_back({int(twigs.size()) - 1, step});
    }
    request.predictor.model().rateTwigs(request.reader.taste, twigs, 0);
    double sum = 0;
    int readItem = noIndex;
    story.isRead = true;
    for (size_t i = 0; i < twigs.size(); ++i) {
        const PrefixTree& seen = request.reader.seen;
        sum += twigs[i].rating;
        readItem = seen.child(readItem, seen.pointIndex(prefix[qsizetype(i)]));
        story.isRead = story.isRead && readItem != noIndex;
    }
    story.predicted = request.objective == Objective::Mean ? sum / double(twigs.size()) : twigs.back().rating;
    return story;
}

void keepBest(QList<Story>& stories, int count)
{
    std::ranges::stable_sort(stories, {}, &Story::rank);
    QList<Story> kept;
    for (const Story& story : std::as_const(stories)) {
        const auto isSame = [&](const Story& other) {
            return other.book == story.book && other.path == story.path;
        };
        if (kept.size() < count && std::ranges::none_of(std::as_const(kept), isSame)) {
            kept += story;
        }
    }
    stories = kept;
}

} // namespace plotloom
