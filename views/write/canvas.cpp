#include "views/write/canvas.h"

#include "model/story/drawing.h"
#include "model/story/structure.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace plotloom {
namespace {

constexpr double handleRadius = 6;
constexpr double handleReach = 10;
constexpr double nudge = 20;
/// How much of a chapter's title, from the left, folds it.
constexpr double chevronWidth = 20;

bool isNear(QPointF a, QPointF b)
{
    return QLineF(a, b).length() <= handleReach;
}

void paintHandle(QPainter& painter, QPointF centre, const QColor& colour)
{
    painter.setPen(QPen(theme::colours().surface, 1.5));
    painter.setBrush(colour);
    painter.drawEllipse(centre, handleRadius, handleRadius);
}

} // namespace

Canvas::Canvas() : GraphView("bookGraph", Mode::Select)
{
    setMouseTracking(true);
    // A key may delete or undo what is being dragged.
    connect(this, &GraphView::sceneChanged, this, [this] { m_drag = {}; });
}

QPointF Canvas::positionAround(QPointF point) const
{
    return positionOfCard(viewport().toScene(point) - QPointF(cardSize.width(), cardSize.height()) / 2);
}

QPointF Canvas::handyPosition() const
{
    return positionAround(underMouse() ? mapFromGlobal(QCursor::pos()) : rect().center());
}

QPoint Canvas::handleOf(PassageId passage) const
{
    const QRect card = cardRect(passage);
    return {card.center().x(), card.bottom() + 1};
}

PassageId Canvas::handleAt(QPointF point) const
{
    const PassageId above = passageAt(point - QPointF(0, handleReach));
    return above && viewport().zoom >= zoomForNames && isNear(point, handleOf(above)) ? above : PassageId();
}

void Canvas::paintEvent(QPaintEvent* event)
{
    GraphView::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const PassageId passage : {current(), m_hovered}) {
        const int node = scene().book().indexOf(passage);
        const bool isOffered = passage == m_hovered || look().selected.contains(passage);
        if (node >= 0 && isOffered && !scene().isHidden(node) && viewport().zoom >= zoomForNames) {
            paintHandle(painter, handleOf(passage), theme::colours().accent);
        }
    }
    if (const GraphScene::Arrow* arrow = scene().arrowOf(selectedLink())) {
        paintHandle(painter, viewport().toView(arrow->curve.last()), theme::colours().contrast);
    }
    if (m_drag.hasBegun) {
        paintDrag(painter);
    }
    if (hasFocus()) {
        painter.fillRect(0, 0, width(), 2, theme::colours().accent);
    }
}

void Canvas::paintDrag(QPainter& painter) const
{
    const QPointF pointer = viewport().toView(m_drag.to);
    QColor wash = theme::colours().accent;
    wash.setAlphaF(0.1F);
    painter.setBrush(wash);
    if (m_drag.kind == Drag::Kind::Band) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(theme::colours().accent);
        painter.drawRect(QRectF(viewport().toView(m_drag.from), pointer).normalized());
    } else if (m_drag.kind == Drag::Kind::Link || m_drag.kind == Drag::Kind::Redirect) {
        painter.setPen(QPen(theme::colours().accent, 2, Qt::DashLine));
        painter.drawLine(handleOf(m_drag.passage), pointer);
        // The card that the link would lead to, or the one that it would make.
        if (const PassageId target = passageAt(pointer)) {
            painter.drawRoundedRect(cardRect(target).adjusted(-3, -3, 3, 3), 8, 8);
        } else if (m_drag.kind == Drag::Kind::Link) {
            painter.drawRoundedRect(viewport().toView(cardAt(positionAround(pointer))), 8, 8);
        }
    }
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (const auto direction = directionOf(*event);
        direction && event->modifiers().testFlag(Qt::ControlModifier)) {
        holdView();
        Q_EMIT moveWanted(nudge * *direction, true);
    } else if (event->key() == Qt::Key_Space) {
        m_isSpaceHeld = true;
    } else if (event->key() == Qt::Key_Escape && m_drag.kind != Drag::Kind::None) {
        cancelDrag();
    } else if (event->key() == Qt::Key_Escape) {
        pick({}, {});
    } else {
        GraphView::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    m_isSpaceHeld = m_isSpaceHeld && (event->key() != Qt::Key_Space || event->isAutoRepeat());
}

void Canvas::focusOutEvent(QFocusEvent* event)
{
    m_isSpaceHeld = false;
    GraphView::focusOutEvent(event);
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    m_hovered = {};
    update();
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    // The right button also pans, so its menu waits for the release.
    if (event->reason() != QContextMenuEvent::Mouse) {
        Q_EMIT menuWanted(mapToGlobal(current() ? handleOf(current()) : rect().center()));
    }
}

void Canvas::cancelDrag()
{
    m_drag = {};
    displaceSelected({});
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    holdView();
    if (m_drag.kind != Drag::Kind::None) {
        cancelDrag();
        return;
    }
    m_drag = {.kind = Drag::Kind::Pan, .from = viewport().toScene(point), .pressedAt = point};
    if (event->button() != Qt::LeftButton || m_isSpaceHeld) {
        startPanning(point);
    } else {
        m_drag.kind = press(point, event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
    }
}

Canvas::Drag::Kind Canvas::press(QPointF point, bool toggles)
{
    if (const GraphScene::Arrow* arrow = scene().arrowOf(selectedLink());
        arrow && isNear(point, viewport().toView(arrow->curve.last()))) {
        m_drag.passage = selectedLink().first;
        return Drag::Kind::Redirect;
    }
    if (m_drag.passage = handleAt(point); m_drag.passage) {
        return Drag::Kind::Link;
    }
    if (m_drag.passage = passageAt(point); m_drag.passage) {
        pressOn({m_drag.passage}, toggles);
        return Drag::Kind::Move;
    }
    if (const GraphScene::Chapter* chapter = scene().chapterAt(m_drag.from)) {
        if (!chapter->isFolded &&
            point.x() < std::max(viewport().toView(chapter->frame).left(), 0.0) + chevronWidth) {
            toggleFolded(QString(chapter->name));
            return Drag::Kind::None;
        }
        pressOn(passagesOfChapter(scene().book(), chapter->name), toggles);
        return Drag::Kind::Move;
    }
    m_drag.keptSelected = toggles ? selected() : QList<PassageId>();
    return Drag::Kind::Band;
}

void Canvas::pressOn(const QList<PassageId>& passages, bool toggles)
{
    const QSet<PassageId> pressed(passages.begin(), passages.end());
    const QSet<PassageId>& before = look().selected;
    if (before.contains(pressed)) {
        const QList<PassageId> left = (toggles ? before - pressed : before).values();
        pick(left, toggles ? left.value(0) : passages.first());
    } else {
        pick(toggles ? selected() + passages : passages, passages.first());
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    GraphView::mouseMoveEvent(event);
    if (m_drag.kind == Drag::Kind::None) {
        const PassageId handle = handleAt(point);
        setCursor(handle ? Qt::CrossCursor : Qt::ArrowCursor);
        if (const PassageId hovered = handle ? handle : passageAt(point);
            std::exchange(m_hovered, hovered) != hovered) {
            update();
        }
        return;
    }
    m_drag.hasBegun |= (point - m_drag.pressedAt).manhattanLength() >= QApplication::startDragDistance();
    if (!m_drag.hasBegun || m_drag.kind == Drag::Kind::Pan) {
        return;
    }
    // Past the edge, the view follows.
    const QPointF inside(std::clamp(point.x(), 0.0, double(width())),
                         std::clamp(point.y(), 0.0, double(height())));
    panBy((inside - point) / 3);
    m_drag.to = viewport().toScene(point);
    if (m_drag.kind == Drag::Kind::Move) {
        displaceSelected(m_drag.to - m_drag.from);
    } else if (m_drag.kind == Drag::Kind::Band) {
        highlight(m_drag.keptSelected + scene().passagesIn(QRectF(m_drag.from, m_drag.to).normalized()));
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    GraphView::mouseReleaseEvent(event);
    const Drag drag = std::exchange(m_drag, {});
    drag.hasBegun ? drop(drag, event->position()) : click(drag, *event);
    update();
}

void Canvas::drop(const Drag& drag, QPointF point)
{
    const PassageId target = passageAt(point);
    if (drag.kind == Drag::Kind::Move) {
        const QPointF offset = positionOfCard(drag.to - drag.from);
        if (offset.isNull()) {
            displaceSelected({});
        }
        Q_EMIT moveWanted(offset, false);
    } else if (drag.kind == Drag::Kind::Band) {
        pick(selected(), selected().value(0));
    } else if (drag.kind == Drag::Kind::Redirect && target && target != selectedLink().second) {
        Q_EMIT redirectWanted(selectedLink(), target);
    } else if (drag.kind == Drag::Kind::Link && !target) {
        Q_EMIT passageWanted(positionAround(point), drag.passage);
    } else if (drag.kind == Drag::Kind::Link && target != drag.passage) {
        Q_EMIT linkWanted(drag.passage, target);
    }
}

void Canvas::click(const Drag& drag, const QMouseEvent& event)
{
    const bool isForMenu = drag.kind == Drag::Kind::Pan && event.button() == Qt::RightButton;
    const bool toggles = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    const PassageId passage = drag.passage ? drag.passage : passageAt(event.position());
    if (isForMenu && passage) {
        pressOn({passage}, false);
    } else if (passage && !toggles && (drag.kind == Drag::Kind::Move || drag.kind == Drag::Kind::Link)) {
        pick({passage}, passage);
    } else if (isForMenu || (drag.kind == Drag::Kind::Band && !toggles)) {
        const GraphScene::Arrow* arrow = arrowAt(event.position());
        arrow ? pickLink(scene().endsOf(*arrow)) : pick({}, {});
    }
    if (isForMenu) {
        Q_EMIT menuWanted(event.globalPosition().toPoint());
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    holdView();
    if (event->button() != Qt::LeftButton) {
        mousePressEvent(event);
    } else if (passageAt(event->position()) || arrowAt(event->position())) {
        Q_EMIT editWanted();
    } else if (const GraphScene::Chapter* chapter =
                   scene().chapterAt(viewport().toScene(event->position()))) {
        toggleFolded(QString(chapter->name));
    } else {
        Q_EMIT passageWanted(positionAround(event->position()), {});
    }
}

} // namespace plotloom
