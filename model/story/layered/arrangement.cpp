#include "model/story/layered/arrangement.h"

#include "model/core/random.h"
#include "model/story/layered/piece.h"
#include "model/story/layout.h"
#include "model/story/story_graph.h"

namespace plotloom::layered {
namespace {

using Nodes = StoryGraph::Nodes;
using Links = StoryGraph::Links;

constexpr int notAStart = std::numeric_limits<int>::max();
/// Small books with loops are drawn several ways, up to this many passages in all.
constexpr int passagesTried = 1000;
constexpr int mostAttempts = 8;

/// Choices that lead into the same chapter are put side by side.
Links linksByChapter(const Book& book, const StoryGraph& graph)
{
    Links links;
    for (int node = 0; node < graph.size(); ++node) {
        QHash<QString, qsizetype> places;
        for (const int next : graph.successors(node)) {
            const QString& chapter = book.passages[next].chapter;
            places.insert(chapter, places.value(chapter, places.size()));
        }
        links.push_back(graph.successors(node));
        std::ranges::stable_sort(links.back(), {},
                                 [&](int next) { return places.value(book.passages[next].chapter); });
    }
    return links;
}

/// The passages that links join. Parts with a start come first, and passages without links last, by chapter.
std::vector<Nodes> connectedParts(const Book& book, const StoryGraph& graph)
{
    Links bothWays(size_t(graph.size()), Nodes{});
    for (int node = 0; node < graph.size(); ++node) {
        for (const int next : graph.successors(node)) {
            bothWays[node].push_back(next);
            bothWays[next].push_back(node);
        }
    }
    StoryGraph::Groups groups = StoryGraph(std::move(bothWays), {}, {}).groups();
    std::vector<bool> hasStart(groups.members.size());
    for (const int start : graph.starts()) {
        hasStart[groups.groupOf[start]] = true;
    }
    std::ranges::sort(groups.members, {}, [&](const Nodes& part) {
        return std::tuple(!hasStart[groups.groupOf[part.front()]], part.size() == 1,
                          book.passages[part.front()].chapter, part.front());
    });
    return groups.members;
}

/// A part as a graph of its own. It starts where the book does, and where no link arrives.
StoryGraph graphOfPart(const Nodes& part, const Links& links, const std::vector<int>& startRank)
{
    Links inPart;
    std::vector<bool> isLinkedTo(part.size());
    for (const int node : part) {
        inPart.push_back(links[node]);
        std::erase(inPart.back(), node);
        for (int& next : inPart.back()) {
            next = int(std::ranges::lower_bound(part, next) - part.begin());
            isLinkedTo[next] = true;
        }
    }
    Nodes starts;
    for (int node = 0; node < std::ssize(part); ++node) {
        if (startRank[part[node]] != notAStart || !isLinkedTo[node]) {
            starts.push_back(node);
        }
    }
    std::ranges::stable_sort(starts, {}, [&](int node) { return startRank[part[node]]; });
    return {std::move(inPart), std::move(starts), {}};
}

/// One way to draw a part.
struct Attempt {
    QHash<int, int> placeOf; ///< From places in Book::passages to the piece's nodes.
    QHash<std::pair<int, int>, qsizetype> edgeOf;
    Piece piece;
    int linksUp = 0;

    qint64 cost() const { return piece.crossings + linksUp; }
};

/// The first attempt follows choices in their order. Others shuffle them, so other links close the loops.
Nodes topToBottom(const StoryGraph& graph, int attempt)
{
    if (attempt == 0) {
        return graph.withoutLoops().order;
    }
    Random random(1, quint32(attempt));
    Links links;
    for (int node = 0; node < graph.size(); ++node) {
        random.shuffle(links.emplace_back(graph.successors(node)));
    }
    return StoryGraph(std::move(links), graph.starts(), {}).withoutLoops().order;
}

Attempt bestAttempt(const Book& book, const Nodes& part, const StoryGraph& graph)
{
    const double share = double(part.size()) / double(book.passages.size());
    const bool hasLoops = graph.groups().members.size() < part.size();
    const int attempts =
        hasLoops ? std::clamp(passagesTried / int(book.passages.size()), 1, mostAttempts) : 1;
    std::optional<Attempt> best;
    for (int number = 0; number < attempts && (!best || best->piece.crossings > 0); ++number) {
        Attempt attempt;
        for (int place = 0; const int node : topToBottom(graph, number)) {
            attempt.placeOf.insert(part[node], place++);
        }
        std::vector<Edge> edges;
        for (int node = 0; node < graph.size(); ++node) {
            for (const int next : graph.successors(node)) {
                const int from = attempt.placeOf.value(part[node]);
                const int to = attempt.placeOf.value(part[next]);
                const bool isInChapter =
                    book.passages[part[node]].chapter == book.passages[part[next]].chapter;
                attempt.edgeOf.insert({from, to}, std::ssize(edges));
                attempt.linksUp += int(to < from);
                edges.push_back({std::min(from, to), std::max(from, to), isInChapter ? 2 : 1});
            }
        }
        attempt.piece = drawPiece(graph.size(), edges, share, attempts);
        if (!best || attempt.cost() < best->cost()) {
            best = std::move(attempt);
        }
    }
    return best.value();
}

void takeOver(const Attempt& attempt, Book& book)
{
    const Piece& piece = attempt.piece;
    for (const auto& [node, from] : attempt.placeOf.asKeyValueRange()) {
        const QPointF position = piece.positions[from];
        book.passages[node].position = position;
        for (Choice& choice : book.passages[node].choices) {
            const int to = attempt.placeOf.value(book.indexOf(choice.to), from);
            choice.route = to == from ? QList<QPointF>() : piece.bends[attempt.edgeOf.value({from, to})];
            if (to < from) {
                std::ranges::reverse(choice.route);
            }
            if (to < from || !choice.route.isEmpty()) {
                choice.route += piece.positions[to];
                std::ranges::for_each(choice.route, [&](QPointF& point) { point -= position; });
            }
        }
    }
}

} // namespace

void arrange(Book& book)
{
    const StoryGraph graph(book);
    const Links links = linksByChapter(book, graph);
    const std::vector<Nodes> parts = connectedParts(book, graph);
    std::vector<int> startRank(links.size(), notAStart);
    for (int rank = 0; const int start : graph.starts()) {
        startRank[start] = std::min(startRank[start], rank++);
    }
    QList<QSizeF> sizes;
    double area = 0;
    double width = 6 * layoutStep.x();
    for (const Nodes& part : parts) {
        const Attempt attempt = bestAttempt(book, part, graphOfPart(part, links, startRank));
        takeOver(attempt, book);
        sizes += attempt.piece.size;
        area += sizes.last().width() * sizes.last().height();
        width = std::max(width, sizes.last().width());
    }
    // Parts stand on shelves, like words in lines.
    width = std::max(width, std::sqrt(area));
    QPointF corner;
    double bottom = 0;
    for (size_t i = 0; i < parts.size(); ++i) {
        const QSizeF size = sizes[qsizetype(i)];
        const bool isFirstLoose = i > 0 && parts[i].size() == 1 && parts[i - 1].size() > 1;
        if (corner.x() + size.width() > width || isFirstLoose) {
            corner = {0, bottom};
        }
        for (const int node : parts[i]) {
            *book.passages[node].position += corner;
        }
        bottom = std::max(bottom, corner.y() + size.height());
        corner.rx() += size.width();
    }
}

} // namespace plotloom::layered
