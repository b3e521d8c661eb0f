#include "views/common/graph/graph_view.h"

#include "model/core/name_table.h"
#include "model/core/tr.h"
#include "views/common/widgets.h"

#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>

namespace plotloom {
namespace {

constexpr double nearestZoom = 2.5;
constexpr double farthestZoom = 0.0002;
/// A book that does not fit at this zoom opens on its start instead.
constexpr double legibleZoom = 0.3;
/// For going to one passage of a large book.
constexpr double closeZoom = 0.55;
constexpr double margin = 28;

} // namespace

GraphView::GraphView(const QString& objectName, Mode mode) : m_mode(mode)
{
    setObjectName(objectName);
    setAccessibleName(Tr::tr("Story graph"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GraphView::setBook(const Book& book)
{
    const bool isAnother = m_scene.book().id != book.id || m_scene.book().passages.isEmpty();
    update();
    if (!m_scene.setBook(book)) {
        return;
    }
    if (isAnother) {
        m_look = {};
        m_focus = book.starts.value(0);
        m_framing = Framing::Opening;
    }
    if (!m_scene.arrowOf(m_look.selectedLink)) {
        setSelection(selected(), isAnother || !book.find(m_current) ? PassageId() : m_current);
    }
    frame();
    Q_EMIT sceneChanged();
}

QList<PassageId> GraphView::selected() const
{
    QList<PassageId> ids = m_look.selected.values();
    ids.removeIf([this](PassageId id) { return !m_scene.book().find(id); });
    std::ranges::sort(ids);
    return ids;
}

void GraphView::highlight(const QList<PassageId>& passages)
{
    m_look.selected = {passages.begin(), passages.end()};
    m_look.selectedLink = {};
    update();
}

void GraphView::setSelection(const QList<PassageId>& passages, PassageId current)
{
    highlight(passages);
    m_current = current;
    setAccessibleDescription(m_scene.book().nameOf(current));
    Q_EMIT selectionChanged();
}

void GraphView::select(PassageId passage)
{
    passage = m_scene.book().find(passage) ? passage : PassageId();
    if (passage != m_current) {
        select(m_look.selected.contains(passage) ? selected() : QList<PassageId>(passage ? 1 : 0, passage),
               passage);
    }
}

void GraphView::select(const QList<PassageId>& passages, PassageId current)
{
    setSelection(passages, current);
    if (const Passage* shown = m_scene.book().find(current)) {
        if (passages.size() == 1 && m_scene.folded().contains(shown->chapter)) {
            toggleFolded(shown->chapter);
        }
        if (passages.size() == 1 && m_view.zoom < zoomForNames && m_framing != Framing::Opening) {
            m_view.zoom = closeZoom;
            centreOn(m_scene.card(m_scene.book().indexOf(current)).center());
        }
        reveal(current);
    }
}

void GraphView::pick(const QList<PassageId>& passages, PassageId current)
{
    setSelection(passages, current);
    Q_EMIT passageSelected(current);
}

void GraphView::pickLink(const LinkEnds& link)
{
    pick({}, link.first);
    m_look.selectedLink = link;
    Q_EMIT selectionChanged();
}

void GraphView::displaceSelected(QPointF offset)
{
    m_scene.displace(m_look.selected, offset);
    update();
}

void GraphView::showPath(const QList<PassageId>& path, qsizetype told)
{
    QHash<PassageId, Emphasis> passages;
    QHash<LinkEnds, Emphasis> links;
    for (qsizetype step = path.size() - 1; step >= 0; --step) {
        const Emphasis emphasis = step < told ? Emphasis::Told : Emphasis::Planned;
        passages.insert(path[step], emphasis);
        links.insert({path.value(step - 1), path[step]}, emphasis);
    }
    showEmphasis(passages, links, Emphasis::Faded);
    reveal(path.value(told - 1));
}

void GraphView::showEmphasis(const QHash<PassageId, Emphasis>& passages,
                             const QHash<LinkEnds, Emphasis>& links, Emphasis others)
{
    m_look.passages = passages;
    m_look.links = links;
    m_look.others = others;
    update();
}

void GraphView::showLabelledHeat(const QHash<PassageId, double>& heat,
                                 const QHash<PassageId, QString>& labels)
{
    m_look.heatLabels = labels;
    m_look.heat = heat;
    update();
}

void GraphView::showProblems(const QHash<PassageId, Diagnostic>& problems)
{
    m_look.problems = problems;
    update();
}

void GraphView::setFolded(const QSet<QString>& chapters)
{
    m_scene.setFolded(chapters);
    update();
    Q_EMIT sceneChanged();
}

void GraphView::toggleFolded(const QString& chapter)
{
    const QSet<QString>& folded = m_scene.folded();
    setFolded(folded.contains(chapter) ? folded - QSet{chapter} : folded + QSet{chapter});
}

void GraphView::frame()
{
    const QRectF bounds = m_scene.bounds();
    if (m_framing == Framing::Free || bounds.isEmpty() || m_view.size.isEmpty()) {
        return;
    }
    const double whole =
        std::min({(width() - 2 * margin) / bounds.width(), (height() - 3 * margin) / bounds.height(), 1.0});
    const int focus = m_scene.book().indexOf(m_focus);
    if (m_framing == Framing::Whole || whole >= legibleZoom || focus == noIndex) {
        m_view.zoom = std::max(whole, farthestZoom);
        m_view.centreOn(bounds.center());
    } else {
        m_view.zoom = closeZoom;
        m_view.centreOn(m_scene.card(focus).center() + QPointF(0, 0.3 * height() / m_view.zoom));
    }
    viewMoved();
}

void GraphView::reveal(PassageId passage)
{
    if (!m_scene.book().find(passage)) {
        return;
    }
    m_focus = passage;
    const QRect card = cardRect(passage);
    const QRect room = rect().adjusted(10, 20, -10, -20);
    if (room.contains(card)) {
        return;
    }
    if (m_framing != Framing::Free) {
        frame();
    } else if (room.adjusted(-card.width(), -2 * card.height(), card.width(), 2 * card.height())
                   .intersects(card)) {
        panBy(QPoint(std::max(0, room.left() - card.left()) + std::min(0, room.right() - card.right()),
                     std::max(0, room.top() - card.top()) + std::min(0, room.bottom() - card.bottom())));
    } else {
        centreOn(m_view.toScene(card.center()));
    }
}

void GraphView::fit()
{
    m_framing = Framing::Whole;
    frame();
}

void GraphView::zoomBy(double factor, QPointF around)
{
    const QPointF fixed = m_view.toScene(around);
    m_view.zoom = std::clamp(m_view.zoom * factor, farthestZoom, nearestZoom);
    panBy(around - m_view.toView(fixed));
}

void GraphView::panBy(QPointF pixels)
{
    holdView();
    m_view.origin -= pixels / m_view.zoom;
    viewMoved();
}

void GraphView::centreOn(QPointF pointOfScene)
{
    panBy(QRectF(rect()).center() - m_view.toView(pointOfScene));
}

void GraphView::viewMoved()
{
    update();
    Q_EMIT viewportChanged();
}

QRect GraphView::cardRect(PassageId passage) const
{
    return m_view.toView(m_scene.card(m_scene.book().indexOf(passage))).toRect();
}

PassageId GraphView::passageAt(QPointF point) const
{
    return m_scene.passageAt(m_view.toScene(point), 2 / m_view.zoom);
}

const GraphScene::Arrow* GraphView::arrowAt(QPointF point) const
{
    return m_view.zoom < zoomForNames ? nullptr : m_scene.arrowAt(m_view.toScene(point), 6 / m_view.zoom);
}

QString GraphView::describe(QPointF point) const
{
    QStringList lines;
    if (const Passage* passage = m_scene.book().find(passageAt(point))) {
        lines << passage->name << passage->tags.join(", ") << passage->effects
              << m_look.problems.value(passage->id).message;
        if (!m_look.heat.isEmpty()) {
            lines += m_look.heatLabels.value(
                passage->id, Tr::tr("%L1%").arg(100 * m_look.heat.value(passage->id), 0, 'f', 1));
        }
    } else if (const GraphScene::Arrow* arrow = arrowAt(point)) {
        for (const Choice& choice : m_scene.choicesOf(*arrow)) {
            lines << excerpt(choice.label, 100) << (choice.isSecret ? Tr::tr("A secret link") : QString())
                  << (choice.condition.isEmpty() ? QString() : Tr::tr("Only if %1").arg(choice.condition));
        }
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

bool GraphView::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = describe(help->pos());
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        zoomBy(pinch->gestureType() == Qt::ZoomNativeGesture ? 1 + pinch->value() : 1, pinch->position());
        return true;
    }
    return QWidget::event(event);
}

void GraphView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::colours().canvas);
    paintChapterFrames(painter, m_scene, m_view);
    paintArrows(painter, m_scene, m_look, m_view);
    paintCards(painter, m_scene, m_look, m_view);
}

void GraphView::resizeEvent(QResizeEvent* /*event*/)
{
    m_view.size = size();
    frame();
    viewMoved();
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    // Two fingers on a touchpad pan, as they do in other canvases.
    if (event->deviceType() == QInputDevice::DeviceType::TouchPad &&
        !event->modifiers().testFlag(Qt::ControlModifier)) {
        panBy(event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta());
    } else {
        zoomBy(std::pow(1.0015, event->angleDelta().y()), event->position());
    }
}

void GraphView::selectTowards(QPointF direction, bool extends)
{
    const Book& book = m_scene.book();
    const PassageId next =
        m_current ? m_scene.neighbour(m_current, direction) : book.starts.value(0, book.passages.value(0).id);
    if (next) {
        pick(extends ? selected() << next : QList{next}, next);
        reveal(next);
    }
}

std::optional<QPointF> GraphView::directionOf(const QKeyEvent& event)
{
    static const QHash<int, std::optional<QPointF>> directions{{Qt::Key_Left, QPointF(-1, 0)},
                                                               {Qt::Key_Right, QPointF(1, 0)},
                                                               {Qt::Key_Up, QPointF(0, -1)},
                                                               {Qt::Key_Down, QPointF(0, 1)}};
    return directions.value(event.key());
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const auto direction = directionOf(*event);
    if (direction && (m_mode == Mode::Watch || event->modifiers().testFlag(Qt::AltModifier))) {
        panBy(-80 * *direction);
    } else if (direction) {
        selectTowards(*direction, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 0.8 : 1.25, rect().center());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GraphView::startPanning(QPointF from)
{
    m_pannedFrom = from;
    setCursor(Qt::ClosedHandCursor);
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    const PassageId passage = passageAt(event->position());
    if (m_mode == Mode::Select && passage && event->button() == Qt::LeftButton) {
        pick({passage}, passage);
    } else {
        startPanning(event->position());
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_pannedFrom) {
        panBy(event->position() - *std::exchange(m_pannedFrom, event->position()));
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_pannedFrom.reset();
    unsetCursor();
}

} // namespace plotloom
