#include "views/common/charts/curve_chart.h"

#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/mission/performance_text.h"
#include "views/common/widgets.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace plotloom {
namespace {

/// Dividing by the inverse gives 0.35 where multiplying by the step would give 0.35000000000000003.
double nearestOnGrid(double value, double step)
{
    return step < 1 ? std::round(value / step) / std::round(1 / step) : std::round(value / step) * step;
}

} // namespace

CurveChart::CurveChart()
{
    setAccessibleName(Tr::tr("Performance curve"));
    setFocusPolicy(Qt::StrongFocus);
}

void CurveChart::setCurve(const Curve& curve, Scale scale, const std::optional<ReachBand>& reach)
{
    if (curve != m_given) {
        const bool keepsSelection = curve.id == m_curve.id && curve.keys.size() == m_curve.keys.size();
        m_given = curve;
        m_curve = curve;
        endGesture();
        selectKey(keepsSelection ? m_selected : -1);
    }
    m_scale = scale;
    m_reach = reach;
    showKeys();
}

void CurveChart::setFreehand(bool isOn)
{
    m_isFreehand = isOn;
    viewport()->setCursor(isOn ? Qt::CrossCursor : Qt::ArrowCursor);
}

void CurveChart::selectKey(int index)
{
    if (std::exchange(m_selected, index) != index) {
        viewport()->update();
        Q_EMIT keySelected(index);
    }
}

void CurveChart::addKey()
{
    const CurveKeys& keys = m_curve.keys;
    const qsizetype from = std::max(m_selected, 0);
    const double here = keys[from].position;
    const double neighbour = here < 1 ? keys.value(from + 1, {1}).position : keys.value(from - 1).position;
    const double position = nearestOnGrid((here + neighbour) / 2, gridStep(false).x());
    insertAt({position, nearestOnGrid(m_curve.at(position), gridStep(false).y())});
}

void CurveChart::removeKey()
{
    if (m_selected >= 0 && m_curve.keys.size() > 1) {
        m_curve.keys.remove(m_selected);
        selectKey(std::min(m_selected, int(m_curve.keys.size()) - 1));
        commit();
    }
}

void CurveChart::insertAt(QPointF value)
{
    if (m_curve.keys.size() < limits::curveKeys) {
        const auto index = int(insertKey(m_curve.keys, value));
        commit();
        selectKey(index);
    }
}

void CurveChart::setSegment(Curve::Segment segment)
{
    if (m_selected >= 0 && m_selected < m_curve.keys.size()) {
        m_curve.keys[m_selected].segment = segment;
        commit();
    }
}

void CurveChart::showKeys()
{
    if (m_gesture == Gesture::None) {
        m_unit = m_curve.isRelative ? m_reach.value_or(ReachBand::level(m_scale)) : ReachBand::level({0, 1});
        setReach(m_reach);
    }
    setTarget(outlineWithin(m_curve, m_unit), m_scale);
    setAccessibleDescription(m_selected < 0 ? QString() : describeKey(m_selected));
}

void CurveChart::commit(bool isNudge)
{
    showKeys();
    if (m_curve.keys != m_given.keys) {
        Q_EMIT edited(CurveKeys(m_curve.keys), isNudge);
    }
}

void CurveChart::endGesture()
{
    m_gesture = Gesture::None;
    m_stroke.clear();
    holdAxis(false);
}

Scale CurveChart::keyLimits() const
{
    return m_curve.isRelative ? Scale{0, 1} : m_scale;
}

QPointF CurveChart::gridStep(bool snaps) const
{
    if (m_curve.isRelative) {
        return snaps ? QPointF(0.05, 0.05) : QPointF(0.005, 0.01);
    }
    return snaps ? QPointF(0.05, tickInterval() / 2) : QPointF(0.005, tickInterval() / 20);
}

QPointF CurveChart::valueAt(QPointF pixel, bool snaps) const
{
    const QPointF point = pointAt(pixel);
    const QPointF step = gridStep(snaps);
    return {nearestOnGrid(point.x(), step.x()),
            keyLimits().clamp(nearestOnGrid(m_unit.relative(point).y(), step.y()))};
}

QPointF CurveChart::pixelOfKey(int index) const
{
    const Curve::Key& key = m_curve.keys[index];
    return pixelOf(m_unit.absolute({key.position, key.performance}));
}

int CurveChart::keyAt(QPointF pixel) const
{
    int nearest = -1;
    double least = grabRadius;
    for (int index = 0; index < m_curve.keys.size(); ++index) {
        if (const double distance = QLineF(pixelOfKey(index), pixel).length(); distance <= least) {
            nearest = index;
            least = distance;
        }
    }
    return nearest;
}

void CurveChart::moveSelected(QPointF to)
{
    Curve::Key& key = m_curve.keys[m_selected];
    key.position = std::clamp(to.x(), m_curve.keys.value(m_selected - 1).position,
                              m_curve.keys.value(m_selected + 1, {1}).position);
    key.performance = keyLimits().clamp(to.y());
    showKeys();
}

QString CurveChart::describeKey(int index) const
{
    const Curve::Key key = m_curve.keys.value(index);
    return (m_curve.isRelative
                ? Tr::tr("Target: %1% of the player's reach, at %2%").arg(std::round(100 * key.performance))
                : Tr::tr("Target: %1, at %2%").arg(performanceText(key.performance, m_scale)))
        .arg(std::round(100 * key.position));
}

void CurveChart::paintOver(QPainter& painter) const
{
    ForecastChart::paintOver(painter);
    const theme::Colours& colours = theme::colours();
    QPolygonF stroke;
    for (const QPointF point : m_stroke) {
        stroke += pixelOf(m_unit.absolute(point));
    }
    painter.setPen(QPen(colours.faint, 1.2));
    painter.drawPolyline(stroke);
    painter.setClipping(false);
    const double radius = m_curve.keys.size() > 30 ? 3 : 6.5;
    for (int index = 0; index < m_curve.keys.size(); ++index) {
        painter.setPen(QPen(index == m_selected && hasFocus() ? colours.text : colours.accent, 2.2));
        painter.setBrush(index == m_selected ? colours.accent : colours.surface);
        painter.drawEllipse(pixelOfKey(index), radius, radius);
    }
}

void CurveChart::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_curve.keys.isEmpty()) {
        return;
    }
    m_pressed = event->position();
    selectKey(m_isFreehand ? -1 : keyAt(m_pressed));
    if (m_isFreehand) {
        m_gesture = Gesture::Stroke;
        m_stroke = {valueAt(m_pressed, false)};
    } else if (m_selected >= 0) {
        m_gesture = Gesture::Drag;
    }
    holdAxis(m_gesture != Gesture::None);
}

void CurveChart::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF pixel = event->position();
    if (m_gesture == Gesture::Stroke) {
        constexpr double wobblePixels = 7;
        m_stroke += valueAt(pixel, false);
        const double pixelsPerUnit =
            (pixelOf(m_unit.absolute({0.5, 0})) - pixelOf(m_unit.absolute({0.5, 1}))).y();
        m_curve.keys = redrawn(m_given.keys, m_stroke, wobblePixels / std::max(pixelsPerUnit, 1e-9));
        showKeys();
        Q_EMIT dragged(m_curve.keys);
        return;
    }
    // A click that only selects may slip by a pixel or two.
    if (m_gesture == Gesture::Drag && (m_curve != m_given || QLineF(m_pressed, pixel).length() > 2)) {
        moveSelected(valueAt(pixel, m_snaps != event->modifiers().testFlag(Qt::ShiftModifier)));
        Q_EMIT dragged(m_curve.keys);
    }
    const int key = m_gesture == Gesture::Drag ? m_selected : keyAt(pixel);
    if (!m_isFreehand) {
        viewport()->setCursor(key < 0 ? Qt::ArrowCursor : Qt::SizeAllCursor);
    }
    const QString text = key < 0 ? labelAt(pixel) : describeKey(key);
    QToolTip::showText(viewport()->mapToGlobal(pixel.toPoint()), text.isEmpty() ? text : plainToolTip(text),
                       this);
}

void CurveChart::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && m_gesture != Gesture::None) {
        endGesture();
        commit();
    }
}

void CurveChart::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_curve.keys.isEmpty() || m_isFreehand || event->button() != Qt::LeftButton) {
        return;
    }
    if (keyAt(event->position()) >= 0) {
        Q_EMIT typingWanted();
    } else if (chart()->plotArea().contains(event->position())) {
        insertAt(valueAt(event->position(), m_snaps));
    }
}

void CurveChart::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_curve.keys.isEmpty() || m_gesture != Gesture::None || showsNumbers()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QPointF value = valueAt(event->pos(), m_snaps);
    if (event->reason() == QContextMenuEvent::Mouse) {
        // Away from any key, the menu is about the segment under the pointer.
        const auto after = std::ranges::upper_bound(m_curve.keys, value.x(), {}, &Curve::Key::position);
        const int key = keyAt(event->pos());
        selectKey(key >= 0 ? key : std::max(0, int(after - m_curve.keys.begin()) - 1));
        menu->addAction(Tr::tr("Add a point here"), this, [this, value] { insertAt(value); })
            ->setEnabled(key < 0);
    }
    selectKey(std::max(m_selected, 0));
    menu->addAction(Tr::tr("Type its values"), this, &CurveChart::typingWanted);
    menu->addAction(Tr::tr("Delete the point"), this, &CurveChart::removeKey)
        ->setEnabled(m_curve.keys.size() > 1);
    menu->addSection(Tr::tr("To the next point"));
    for (int kind = 0; kind < segmentTitles().size(); ++kind) {
        QAction* action =
            menu->addAction(segmentTitles()[kind], this, [this, kind] { setSegment(Curve::Segment(kind)); });
        action->setCheckable(true);
        action->setChecked(int(m_curve.keys[m_selected].segment) == kind);
    }
    menu->popup(event->globalPos());
}

void CurveChart::pressArrow(QPoint direction, bool movesAcross)
{
    if (m_selected < 0 || (direction.x() != 0 && !movesAcross)) {
        selectKey(std::clamp(m_selected + direction.x(), 0, int(m_curve.keys.size()) - 1));
        showKeys();
        return;
    }
    const QPointF step = m_snaps ? gridStep(true) : QPointF(0.01, keyLimits().span() / 100);
    const auto stepped = [&](double value, int by, double size) {
        return by == 0 ? value : nearestOnGrid(value + by * size, m_snaps ? size : 1e-9);
    };
    const Curve::Key key = m_curve.keys.at(m_selected);
    moveSelected(
        {stepped(key.position, direction.x(), step.x()), stepped(key.performance, direction.y(), step.y())});
    commit(true);
}

void CurveChart::keyPressEvent(QKeyEvent* event)
{
    // Keys that the table leaves unused come here, and must not edit a curve that is out of sight.
    if (showsNumbers()) {
        event->ignore();
        return;
    }
    const int key = event->key();
    const QPoint direction(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                           int(key == Qt::Key_Up) - int(key == Qt::Key_Down));
    if (m_gesture != Gesture::None || m_curve.keys.isEmpty()) {
        if (key == Qt::Key_Escape && m_gesture != Gesture::None) {
            m_curve = m_given;
            endGesture();
            showKeys();
            Q_EMIT dragged(m_curve.keys);
        }
    } else if (!direction.isNull()) {
        pressArrow(direction, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        removeKey();
    } else if (key == Qt::Key_Insert || key == Qt::Key_Plus) {
        addKey();
    } else if (key == Qt::Key_S) {
        setSegment(
            Curve::Segment((int(m_curve.keys.value(m_selected).segment) + 1) % segmentTitles().size()));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        Q_EMIT typingWanted();
    } else {
        event->ignore();
    }
}

} // namespace plotloom
