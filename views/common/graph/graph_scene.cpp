#include "views/common/graph/graph_scene.h"

#include "model/core/name_table.h"
#include "model/story/drawing.h"

#include <QLineF>
#include <QPolygonF>

namespace plotloom {
namespace {

constexpr double titleHeight = 40;
constexpr double framePadding = 14;
constexpr QSizeF foldedSize(230, 88);

bool haveSameShape(const Passage& a, const Passage& b)
{
    const auto isSameArrow = [](const Choice& x, const Choice& y) {
        return x.to == y.to && x.route == y.route;
    };
    return a.id == b.id && a.position == b.position && a.chapter == b.chapter &&
           (a.choices.isSharedWith(b.choices) || std::ranges::equal(a.choices, b.choices, isSameArrow));
}

double distanceToSegment(QPointF point, QPointF a, QPointF b)
{
    const double squared = QPointF::dotProduct(b - a, b - a);
    const double along =
        squared > 0 ? std::clamp(QPointF::dotProduct(point - a, b - a) / squared, 0.0, 1.0) : 0;
    return QLineF(point, a + along * (b - a)).length();
}

double distanceToCurve(QPointF point, const QList<QPointF>& curve)
{
    constexpr int steps = 12;
    double nearest = std::numeric_limits<double>::infinity();
    for (qsizetype first = 0; first + 3 < curve.size(); first += 3) {
        for (int step = 0; step < steps; ++step) {
            nearest =
                std::min(nearest, distanceToSegment(point, pointOnCurve(&curve[first], double(step) / steps),
                                                    pointOnCurve(&curve[first], double(step + 1) / steps)));
        }
    }
    return nearest;
}

QRectF grown(const QRectF& area, double by)
{
    return area.adjusted(-by, -by, by, by);
}

} // namespace

QPointF pointOnCurve(const QPointF* points, double t)
{
    const double s = 1 - t;
    return s * s * s * points[0] + 3 * s * s * t * points[1] + 3 * s * t * t * points[2] +
           t * t * t * points[3];
}

QRectF GraphScene::Chapter::title() const
{
    return isFolded ? frame : QRectF(frame.topLeft(), QSizeF(frame.width(), titleHeight - framePadding));
}

bool GraphScene::setBook(const Book& book)
{
    const Book previous = std::exchange(m_book, book);
    if (previous.id == book.id && std::ranges::equal(previous.passages, book.passages, haveSameShape)) {
        return false;
    }
    if (previous.id != book.id) {
        m_folded.clear();
    }
    rebuild();
    return true;
}

void GraphScene::setFolded(const QSet<QString>& chapters)
{
    m_folded = chapters;
    rebuild();
}

void GraphScene::rebuild()
{
    const Book& book = m_book;
    const int count = int(book.passages.size());
    m_chapters.clear();
    m_isHidden.assign(count, false);
    NameTable names;
    for (int node = 0; node < count; ++node) {
        if (const QString& name = book.passages[node].chapter; !name.isEmpty()) {
            const int chapter = names.add(name);
            if (chapter == std::ssize(m_chapters)) {
                m_chapters.push_back({name, {}, m_folded.contains(name)});
            }
            m_chapters[chapter].nodes.push_back(node);
            m_isHidden[node] = m_chapters[chapter].isFolded;
        }
    }
    m_arrows.clear();
    std::vector<int> lastLinkedFrom(count, noIndex);
    for (int from = 0; from < count; ++from) {
        const Passage& passage = book.passages[from];
        for (int choice = 0; choice < passage.choices.size(); ++choice) {
            const int to = book.indexOf(passage.choices[choice].to);
            const bool isShown =
                to != noIndex && !(m_isHidden[from] && passage.chapter == book.passages[to].chapter);
            if (isShown && std::exchange(lastLinkedFrom[to], from) != from) {
                m_arrows.push_back({from, to, choice});
            }
        }
    }
    m_cards.assign(count, {});
    displace({}, {});
}

void GraphScene::displace(const QSet<PassageId>& displaced, QPointF offset)
{
    const std::vector<QRectF> before = m_cards;
    for (int node = 0; const Passage& passage : std::as_const(m_book.passages)) {
        m_cards[node++] = cardAt(passage.position.value_or(QPointF()))
                              .translated(displaced.contains(passage.id) ? offset : QPointF());
    }
    m_bounds = {};
    for (Chapter& chapter : m_chapters) {
        QRectF area;
        for (const int node : chapter.nodes) {
            area |= m_cards[node];
        }
        chapter.frame =
            chapter.isFolded
                ? QRectF(QPointF(area.center().x() - foldedSize.width() / 2, area.top()), foldedSize)
                : area.adjusted(-framePadding, -titleHeight, framePadding, framePadding);
        for (const int node : chapter.isFolded ? chapter.nodes : std::vector<int>()) {
            m_cards[node] = chapter.frame;
        }
        m_bounds |= chapter.frame;
    }
    for (const QRectF& card : m_cards) {
        m_bounds |= card;
    }
    for (Arrow& arrow : m_arrows) {
        if (m_cards[arrow.from] != before[arrow.from] || m_cards[arrow.to] != before[arrow.to]) {
            const bool isFolded = m_isHidden[arrow.from] || m_isHidden[arrow.to];
            arrow.curve = linkCurve(m_cards[arrow.from], m_cards[arrow.to],
                                    isFolded ? QList<QPointF>() : choiceOf(arrow).route);
            arrow.bounds = grown(QPolygonF(arrow.curve).boundingRect(), 10);
        }
    }
}

QList<Choice> GraphScene::choicesOf(const Arrow& arrow) const
{
    QList<Choice> choices = m_book.passages[arrow.from].choices;
    choices.removeIf([&](const Choice& choice) { return choice.to != m_book.passages[arrow.to].id; });
    return choices;
}

PassageId GraphScene::passageAt(QPointF point, double tolerance) const
{
    for (int node = int(m_cards.size()) - 1; node >= 0; --node) {
        if (!m_isHidden[node] && grown(m_cards[node], tolerance).contains(point)) {
            return m_book.passages[node].id;
        }
    }
    return {};
}

const GraphScene::Chapter* GraphScene::chapterAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        m_chapters, [&](const Chapter& chapter) { return chapter.title().contains(point); });
    return found == m_chapters.end() ? nullptr : &*found;
}

const GraphScene::Arrow* GraphScene::arrowAt(QPointF point, double tolerance) const
{
    const Arrow* nearest = nullptr;
    for (const Arrow& arrow : m_arrows) {
        if (grown(arrow.bounds, tolerance).contains(point)) {
            if (const double distance = distanceToCurve(point, arrow.curve); distance < tolerance) {
                tolerance = distance;
                nearest = &arrow;
            }
        }
    }
    return nearest;
}

const GraphScene::Arrow* GraphScene::arrowOf(const LinkEnds& ends) const
{
    const int from = m_book.indexOf(ends.first);
    const auto leaving = std::ranges::equal_range(m_arrows, from, {}, &Arrow::from);
    const auto found = std::ranges::find(leaving, m_book.indexOf(ends.second), &Arrow::to);
    return found == leaving.end() ? nullptr : &*found;
}

QList<PassageId> GraphScene::passagesIn(const QRectF& area) const
{
    QList<PassageId> ids;
    for (int node = 0; node < std::ssize(m_cards); ++node) {
        if (m_cards[node].intersects(area)) {
            ids += m_book.passages[node].id;
        }
    }
    return ids;
}

PassageId GraphScene::neighbour(PassageId from, QPointF direction) const
{
    const QPointF origin = m_cards[m_book.indexOf(from)].center();
    PassageId best = from;
    double bestCost = std::numeric_limits<double>::infinity();
    for (int node = 0; node < std::ssize(m_cards); ++node) {
        const QPointF apart = m_cards[node].center() - origin;
        const double ahead = QPointF::dotProduct(apart, direction);
        const double cost = ahead + 2 * (apart - ahead * direction).manhattanLength();
        if (ahead > 0 && cost < bestCost) {
            bestCost = cost;
            best = m_book.passages[node].id;
        }
    }
    return best;
}

} // namespace plotloom
