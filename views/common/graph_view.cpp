#include "views/common/graph_view.h"

#include "model/core/tr.h"
#include "model/story/story_graph.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QWheelEvent>

namespace plotloom {
namespace {

constexpr double nearestZoom = 2.5;
constexpr double farthestZoom = 0.002;
/// A book that does not fit at this zoom opens on its start instead.
constexpr double legibleZoom = 0.3;
constexpr double margin = 30;

bool haveSameGraph(const Book& a, const Book& b)
{
    return a.starts == b.starts &&
           std::ranges::equal(a.passages, b.passages, [](const Passage& x, const Passage& y) {
               return x.id == y.id && std::ranges::equal(x.choices, y.choices, {}, &Choice::to, &Choice::to);
           });
}

} // namespace

GraphView::GraphView(const QString& objectName, Mode mode) : m_mode(mode)
{
    setObjectName(objectName);
    setAccessibleName(Tr::tr("Story graph"));
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setBackgroundBrush(theme::colours().canvas);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setDragMode(ScrollHandDrag);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setResizeAnchor(AnchorViewCenter);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
}

void GraphView::setBook(const Book& book)
{
    const Book previous = std::exchange(m_book, book);
    if (previous.id == book.id && haveSameGraph(previous, book)) {
        for (const Passage& passage : book.passages) {
            m_items[passage.id]->setPassage(passage);
        }
        return;
    }
    rebuild();
    if (previous.id != book.id || previous.passages.isEmpty()) {
        m_focus = book.starts.value(0);
        m_framing = Framing::Opening;
    }
    frame();
}

void GraphView::rebuild()
{
    const PassageId selected = selectedItem() ? selectedItem()->id() : PassageId();
    m_items.clear();
    m_links.clear();
    scene()->clear();

    const Book& book = m_book;
    for (const Passage& passage : book.passages) {
        auto* item = new PassageItem(passage, book.starts.contains(passage.id));
        item->setFlag(QGraphicsItem::ItemIsSelectable, m_mode != Mode::Watch);
        item->setFlag(QGraphicsItem::ItemIsMovable, m_mode == Mode::Arrange);
        scene()->addItem(item);
        item->setSelected(passage.id == selected);
        m_items.insert(passage.id, item);
    }
    const StoryGraph graph(book);
    for (int from = 0; from < graph.size(); ++from) {
        for (const int to : graph.successors(from)) {
            m_links += new LinkItem(m_items[book.passages[from].id], m_items[book.passages[to].id]);
            scene()->addItem(m_links.last());
        }
    }
    // Room to pan past the edges.
    const QRectF bounds = scene()->itemsBoundingRect();
    const double room = 3000 + std::max(bounds.width(), bounds.height());
    setSceneRect(bounds.adjusted(-room, -room, room, room));
}

void GraphView::frame()
{
    if (m_framing == Framing::Free || m_items.isEmpty()) {
        return;
    }
    const QRectF bounds = scene()->itemsBoundingRect().adjusted(-margin, -margin, margin, margin);
    const double whole =
        std::min({viewport()->width() / bounds.width(), viewport()->height() / bounds.height(), 1.0});
    if (m_framing == Framing::Whole || whole >= legibleZoom || !itemOf(m_focus)) {
        setTransform(QTransform::fromScale(std::max(whole, farthestZoom), std::max(whole, farthestZoom)));
        centerOn(bounds.center());
        return;
    }
    constexpr double zoom = 0.55;
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(itemOf(m_focus)->card().center() + QPointF(0, 0.3 * viewport()->height() / zoom));
}

void GraphView::fit()
{
    m_framing = Framing::Whole;
    frame();
}

void GraphView::zoomBy(double factor)
{
    m_framing = Framing::Free;
    const double zoom = std::clamp(transform().m11() * factor, farthestZoom, nearestZoom);
    scale(zoom / transform().m11(), zoom / transform().m11());
}

void GraphView::select(PassageId passage)
{
    PassageItem* item = m_items.value(passage);
    if (item != selectedItem()) {
        scene()->clearSelection();
        if (item) {
            m_focus = passage;
            item->setSelected(true);
            ensureVisible(item, 10, 10);
        }
    }
}

void GraphView::showPath(const QList<PassageId>& path, qsizetype told)
{
    QHash<PassageId, Emphasis> passages;
    QHash<std::pair<PassageId, PassageId>, Emphasis> links;
    for (qsizetype step = path.size() - 1; step >= 0; --step) {
        const Emphasis emphasis = step < told ? Emphasis::Told : Emphasis::Planned;
        passages.insert(path[step], emphasis);
        links.insert({path.value(step - 1), path[step]}, emphasis);
    }
    for (PassageItem* item : std::as_const(m_items)) {
        item->setEmphasis(passages.value(item->id(), Emphasis::Faded));
    }
    for (LinkItem* link : std::as_const(m_links)) {
        link->setEmphasis(links.value(link->ends(), Emphasis::Faded));
    }
    m_focus = path.value(told - 1);
    frame();
    if (const PassageItem* current = itemOf(m_focus)) {
        ensureVisible(current, 10, 10);
    }
}

PassageItem* GraphView::selectedItem() const
{
    return qgraphicsitem_cast<PassageItem*>(scene()->selectedItems().value(0));
}

void GraphView::selectTowards(QPointF direction)
{
    const PassageItem* from = selectedItem();
    PassageId best = from ? from->id() : m_book.starts.value(0);
    double bestCost = std::numeric_limits<double>::infinity();
    for (const Passage& passage : from ? m_book.passages : QList<Passage>()) {
        const QPointF apart = itemOf(passage.id)->pos() - from->pos();
        const double ahead = QPointF::dotProduct(apart, direction);
        const double cost = ahead + 2 * (apart - ahead * direction).manhattanLength();
        if (ahead > 0 && cost < bestCost) {
            bestCost = cost;
            best = passage.id;
        }
    }
    select(best);
    Q_EMIT passageSelected(best);
}

void GraphView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    frame();
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    setTransformationAnchor(AnchorUnderMouse);
    zoomBy(std::pow(1.0015, event->angleDelta().y()));
    setTransformationAnchor(AnchorViewCenter);
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (m_mode != Mode::Watch && directions.contains(event->key())) {
        selectTowards(directions[event->key()]);
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus) {
        zoomBy(event->key() == Qt::Key_Plus ? 1.25 : 0.8);
    } else {
        QGraphicsView::keyPressEvent(event);
    }
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    // One passage is selected at a time, so Ctrl must not add to the selection.
    event->setModifiers(Qt::NoModifier);
    QGraphicsView::mousePressEvent(event);
    if (const PassageItem* item = selectedItem()) {
        Q_EMIT passageSelected(item->id());
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event)
{
    PassageItem* held = qgraphicsitem_cast<PassageItem*>(scene()->mouseGrabberItem());
    const bool wasDragged =
        (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
    QGraphicsView::mouseReleaseEvent(event);
    if (wasDragged) {
        m_framing = Framing::Free;
    }
    if (held && wasDragged && m_mode == Mode::Arrange) {
        Q_EMIT passageMoved(held->id(), held->storedPosition());
    } else if (held) {
        held->setPassage(*m_book.find(held->id()));
    } else if (!selectedItem() && m_mode != Mode::Watch) {
        Q_EMIT passageSelected({});
    }
}

} // namespace plotloom
