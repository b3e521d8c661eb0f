#include "model/drama/story_search.h"

namespace plotloom {
namespace {

/// Once the search prunes, a passage is gone on from at no more than this many depths.
constexpr int depthsPerPassage = 6;

struct Candidate {
    std::vector<int> nodes;
    PrefixKey key;
    /// Its item among the prefixes that the reader has seen.
    int readItem = noIndex;
    double ratingSum = 0;
    double score = 0;
};

using Layer = std::vector<Candidate>;

class Search {
public:
    Search(const Book& book, const StoryGraph& graph, const SearchRequest& request)
        : m_book(book), m_graph(graph), m_request(request), m_toEnding(graph.stepsToEnding()),
          m_depthsUsed(size_t(graph.size()))
    {
    }

    QList<Story> run()
    {
        QList<Story> stories;
        for (Layer layer = firstLayer(); !layer.empty(); layer = nextLayer(std::move(layer))) {
            for (const Candidate& candidate : layer) {
                if (m_book.passages[candidate.nodes.back()].isEnding()) {
                    stories += toStory(candidate);
                }
            }
            keepBest(stories, m_request.count);
            prune(layer);
        }
        return stories;
    }

private:
    Layer firstLayer() const
    {
        if (m_request.soFar.isEmpty()) {
            return nextLayer(Layer(1));
        }
        Layer layer(1);
        for (const PassageId passage : m_request.soFar) {
            extend(layer.front(), m_book.indexOf(passage));
            score(layer);
        }
        return layer;
    }

    Layer nextLayer(Layer layer) const
    {
        Layer next;
        for (Candidate& from : layer) {
            StoryGraph::Nodes options =
                from.nodes.empty() ? m_graph.starts() : m_graph.successors(from.nodes.back());
            std::erase_if(options, [&](int node) {
                return m_toEnding[node] == StoryGraph::unreachable ||
                       std::ranges::count(from.nodes, node) >= m_request.visits;
            });
            if (options.empty()) {
                continue;
            }
            const size_t first = next.size();
            next.insert(next.end(), options.size() - 1, from);
            next.push_back(std::move(from));
            for (size_t i = 0; i < options.size(); ++i) {
                extend(next[first + i], options[i]);
            }
        }
        score(next);
        return next;
    }

    void extend(Candidate& candidate, int node) const
    {
        const PlotPoint point{m_book.id, m_book.passages[node].id};
        if (candidate.nodes.empty() || candidate.readItem != noIndex) {
            candidate.readItem = m_request.read.child(candidate.readItem, m_request.read.pointIndex(point));
        }
        candidate.nodes.push_back(node);
        m_request.predictor.extend(candidate.key, point);
    }

    void score(Layer& layer) const
    {
        std::vector<PrefixKey> keys;
        for (Candidate& candidate : layer) {
            keys.push_back(std::move(candidate.key));
        }
        const std::vector<Prediction> predictions =
            m_request.predictor.model().predict(m_request.taste, keys);
        for (size_t i = 0; i < layer.size(); ++i) {
            Candidate& candidate = layer[i];
            candidate.key = std::move(keys[i]);
            candidate.ratingSum += predictions[i].value;
            candidate.score = m_request.objective == Objective::Mean
                                  ? candidate.ratingSum / double(candidate.nodes.size())
                                  : predictions[i].value;
        }
    }

    void prune(Layer& layer)
    {
        m_prefixesSeen += layer.size();
        m_isPruning = m_isPruning || layer.size() > exactPrefixes || m_prefixesSeen > 10 * exactPrefixes;
        if (!m_isPruning) {
            return;
        }
        std::ranges::stable_sort(layer, std::greater(), &Candidate::score);
        const int width = std::max({m_request.count, 3, int(exactPrefixes) / m_graph.size()});
        QHash<int, int> arrivals;
        Layer kept;
        for (Candidate& candidate : layer) {
            const int node = candidate.nodes.back();
            // Prefixes that were read are few, and must not crowd out the unread.
            if (candidate.readItem != noIndex ||
                (m_depthsUsed[node] < depthsPerPassage && ++arrivals[node] <= width)) {
                kept.push_back(std::move(candidate));
            }
        }
        for (const int node : arrivals.keys()) {
            ++m_depthsUsed[node];
        }
        layer = std::move(kept);
    }

    Story toStory(const Candidate& candidate) const
    {
        Story story{.book = m_book.id, .predicted = candidate.score, .isRead = candidate.readItem != noIndex};
        for (const int node : candidate.nodes) {
            story.path += m_book.passages[node].id;
        }
        return story;
    }

    const Book& m_book;
    const StoryGraph& m_graph;
    const SearchRequest& m_request;
    std::vector<int> m_toEnding;
    std::vector<int> m_depthsUsed;
    size_t m_prefixesSeen = 0;
    bool m_isPruning = false;
};

} // namespace

QList<Story> searchStories(const Book& book, const StoryGraph& graph, const SearchRequest& request)
{
    return Search(book, graph, request).run();
}

void keepBest(QList<Story>& stories, int count)
{
    std::ranges::stable_sort(stories, {},
                             [](const Story& story) { return std::pair(story.isRead, -story.predicted); });
    stories.resize(std::min(stories.size(), qsizetype(count)));
}

} // namespace plotloom
