#include "views/common/graph_items.h"

#include "model/core/tr.h"
#include "model/story/links.h"
#include "views/common/theme.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace plotloom {
namespace {

/// Cards are wider than Twine's squares, so positions are stretched by as much.
constexpr double stretch = 1.6;
constexpr QRectF cardShape(0, 0, 100 * stretch, 88);
constexpr double zoomForExcerpts = 0.8;
constexpr double zoomForNames = 0.2;
constexpr double headLength = 9;

double zoomOf(const QPainter& painter)
{
    return QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter.worldTransform());
}

QFont cardFont(theme::Text style, double pixels)
{
    QFont font = theme::font(style);
    font.setPixelSize(int(std::lround(pixels)));
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

PassageItem::PassageItem(const Passage& passage, bool isStart) : m_isStart(isStart)
{
    setFlag(ItemSendsGeometryChanges);
    setZValue(1);
    setPassage(passage);
}

void PassageItem::setPassage(const Passage& passage)
{
    const QPointF position = passage.position.value_or(QPointF());
    setPos(position.x() * stretch, position.y());
    if (passage != m_passage) {
        m_passage = passage;
        update();
    }
}

void PassageItem::setEmphasis(Emphasis emphasis)
{
    m_emphasis = emphasis;
    update();
}

QRectF PassageItem::card() const
{
    return cardShape.translated(pos());
}

QPointF PassageItem::storedPosition() const
{
    return {std::round(x() / stretch), std::round(y())};
}

QRectF PassageItem::boundingRect() const
{
    return cardShape.adjusted(-3, -16, 3, 3);
}

QVariant PassageItem::itemChange(GraphicsItemChange change, const QVariant& value)
{
    if (change == ItemPositionHasChanged) {
        std::ranges::for_each(std::as_const(m_links), &LinkItem::route);
    } else if (change == ItemSelectedHasChanged) {
        std::ranges::for_each(std::as_const(m_links), [](LinkItem* link) { link->update(); });
    }
    return QGraphicsItem::itemChange(change, value);
}

void PassageItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const theme::Colours& colours = theme::colours();
    const double zoom = zoomOf(*painter);
    const bool isLit = isSelected() || m_emphasis == Emphasis::Told;
    if (zoom < zoomForNames) {
        const QColor plain = m_isStart ? colours.good : colours.faint;
        painter->fillRect(cardShape, isLit ? colours.accent : plain);
        return;
    }
    const bool isPlanned = m_emphasis == Emphasis::Planned;
    painter->setPen(isLit || isPlanned ? QPen(colours.accent, 2.5, isPlanned ? Qt::DashLine : Qt::SolidLine)
                                       : QPen(colours.border, 1.4));
    const QColor fill = isLit ? colours.accentWash : colours.surface;
    painter->setBrush(m_emphasis == Emphasis::Told ? colours.accent : fill);
    painter->drawRoundedRect(cardShape, 9, 9);
    paintText(*painter, zoom);
    paintBadge(*painter, zoom);
}

void PassageItem::paintText(QPainter& painter, double zoom) const
{
    const theme::Colours& colours = theme::colours();
    const QColor ink = m_emphasis == Emphasis::Faded ? colours.faint : colours.text;
    painter.setPen(m_emphasis == Emphasis::Told ? colours.onAccent : ink);
    const QRectF inside = cardShape.adjusted(9, 9, -9, -5);
    if (zoom < zoomForExcerpts || m_emphasis != Emphasis::Normal) {
        painter.setFont(cardFont(theme::Text::Strong,
                                 std::clamp(11.5 / zoom, 14.0, m_passage.name.size() < 6 ? 48.0 : 21.0)));
        painter.drawText(inside, Qt::AlignCenter | Qt::TextWordWrap, excerpt(m_passage.name, 36));
        return;
    }
    painter.setFont(cardFont(theme::Text::Strong, 13));
    painter.drawText(inside, Qt::AlignTop,
                     painter.fontMetrics().elidedText(m_passage.name, Qt::ElideRight, int(inside.width())));
    painter.setFont(cardFont(theme::Text::Body, 12));
    painter.setPen(colours.faint);
    const QRectF below(inside.topLeft() + QPointF(0, 21),
                       QSizeF(inside.width(), 3 * painter.fontMetrics().lineSpacing()));
    painter.drawText(below, Qt::TextWordWrap, excerpt(proseOf({.text = m_passage.text.left(400)}), 56));
}

void PassageItem::paintBadge(QPainter& painter, double zoom) const
{
    const theme::Colours& colours = theme::colours();
    const bool isBroken =
        std::ranges::any_of(m_passage.choices, [](const Choice& choice) { return !choice.to; });
    const auto [text, colour] = isBroken    ? std::pair(Tr::tr("Broken link"), colours.error)
                                : m_isStart ? std::pair(Tr::tr("Start"), colours.good)
                                            : std::pair(Tr::tr("End"), colours.contrast);
    if (!isBroken && !m_isStart && !m_passage.isEnding()) {
        return;
    }
    painter.setFont(cardFont(theme::Text::Strong, std::clamp(10 / zoom, 10.0, 17.0)));
    const double height = painter.fontMetrics().height() + 2;
    const QRectF badge(8, 6 - height, painter.fontMetrics().horizontalAdvance(text) + 14, height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(badge, height / 2, height / 2);
    painter.setPen(colours.surface);
    painter.drawText(badge, Qt::AlignCenter, text);
}

LinkItem::LinkItem(PassageItem* from, PassageItem* to) : m_from(from), m_to(to)
{
    setAcceptedMouseButtons(Qt::NoButton);
    from->attach(this);
    to->attach(this);
    route();
}

void LinkItem::setEmphasis(Emphasis emphasis)
{
    m_emphasis = emphasis;
    setZValue(emphasis == Emphasis::Faded ? 0 : 0.5);
    update();
}

void LinkItem::route()
{
    const QRectF from = m_from->card();
    const QRectF to = m_to->card();
    QPointF start;
    QPointF tip;
    QPointF leaving;
    QPointF arriving;
    double pull = 0;
    if (to.top() > from.bottom()) {
        // Spread along the edges, so that arrows into one card do not hide each other.
        const double lean = std::clamp((to.center().x() - from.center().x()) / 12, -30.0, 30.0);
        start = {from.center().x() + lean, from.bottom()};
        tip = {to.center().x() - lean, to.top()};
        leaving = arriving = {0, 1};
        pull = std::min((tip.y() - start.y()) / 2, 120.0);
    } else {
        // Links that go up or sideways use the cards' sides: the facing ones, else both on the right.
        const double side = to.right() < from.left() ? -1 : 1;
        const bool isFacing = to.right() < from.left() || to.left() > from.right();
        leaving = {side, 0};
        arriving = {isFacing ? side : -side, 0};
        start = from.center() + leaving * from.width() / 2 + QPointF(0, side * 14);
        tip = to.center() - arriving * to.width() / 2 + QPointF(0, isFacing ? side * 14 : -14);
        pull = isFacing ? std::min(std::abs(tip.x() - start.x()) / 2, 120.0)
                        : 30 + std::abs(tip.y() - start.y()) / 12;
    }
    const QPointF base = tip - arriving * headLength;
    const QPointF across(arriving.y() * headLength / 2, arriving.x() * headLength / 2);

    prepareGeometryChange();
    m_curve = QPainterPath(start);
    m_curve.cubicTo(start + leaving * pull, base - arriving * pull, base);
    m_head = QList{tip, base + across, base - across};
}

QRectF LinkItem::boundingRect() const
{
    return m_curve.controlPointRect().adjusted(-headLength, -headLength, headLength, headLength);
}

void LinkItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const theme::Colours& colours = theme::colours();
    QColor quiet = colours.faint;
    quiet.setAlphaF(m_emphasis == Emphasis::Faded ? 0.3F : 0.6F);
    QPen pen(quiet, 1.4);
    if (m_emphasis == Emphasis::Told) {
        pen = QPen(colours.accent, 5);
    } else if (m_emphasis == Emphasis::Planned) {
        pen = QPen(colours.accent, 3, Qt::DotLine);
    } else if (m_from->isSelected() || m_to->isSelected()) {
        pen = QPen(colours.accent, 2.2);
    }
    if (zoomOf(*painter) < zoomForNames) {
        painter->setPen(QPen(pen.color(), 0));
        painter->drawLine(m_from->card().center(), m_to->card().center());
        return;
    }
    painter->strokePath(m_curve, pen);
    painter->setPen(Qt::NoPen);
    painter->setBrush(pen.color());
    painter->drawPolygon(m_head);
}

} // namespace plotloom
