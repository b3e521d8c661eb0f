#include "views/battle/figures.h"

#include "views/common/theme.h"

#include <QFile>
#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

#include <numbers>

namespace plotloom::figures {
namespace {

void fillPolygon(QPainter& painter, const QBrush& brush, const QList<QPointF>& corners)
{
    painter.setBrush(brush);
    painter.drawPolygon(QPolygonF(corners));
}

void fillEllipse(QPainter& painter, const QBrush& brush, QPointF centre, double across, double up)
{
    painter.setBrush(brush);
    painter.drawEllipse(centre, across, up);
}

void drawHills(QPainter& painter, const QRectF& area, double base, double height, double phase,
               const QBrush& brush)
{
    QList<QPointF> outline{area.bottomRight(), area.bottomLeft()};
    for (int step = 0; step <= 96; ++step) {
        const double x = area.left() + area.width() * step / 96;
        outline += QPointF(
            x, base - height * (1 + 0.6 * std::sin(x / 130 + phase) + 0.3 * std::sin(x / 47 + 2.3 * phase)));
    }
    fillPolygon(painter, brush, outline);
}

/// Horns, ears, wings or a crest, so that types differ in outline as well as in colour and symbol.
void drawTrimmings(QPainter& painter, int kind, const QColor& colour, double time)
{
    for (const double side : {-1.0, 1.0}) {
        painter.save();
        painter.scale(side, 1);
        if (kind == 0) {
            fillPolygon(painter, colour, {{12, -74}, {36, -102}, {32, -62}});
        } else if (kind == 1) {
            fillPolygon(painter, colour,
                        {{26, -60}, {60, -74 + 5 * std::sin(5 * time)}, {52, -54}, {60, -40}, {34, -30}});
        } else if (kind == 2) {
            fillEllipse(painter, colour, {25, -76}, 14, 14);
        } else {
            fillPolygon(painter, colour,
                        {{-9, -76}, {0, -102}, {9, -78}, {22, -94}, {24, -70}, {42, -76}, {34, -52}});
        }
        painter.restore();
    }
}

} // namespace

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(float(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QColor colourOf(const QList<Look>& looks, int index)
{
    const QColor own = QColor::fromString(looks[index].colour);
    return own.isValid() ? own : QColor::fromHsl(index * 137 % 360, 150, 150);
}

void drawLandscape(QPainter& painter, const QRectF& area, double horizon, double journey)
{
    painter.setPen(Qt::NoPen);
    QLinearGradient sky(0, area.top(), 0, horizon);
    sky.setColorAt(0, theme::mix(0x1D1B4A, 0x0B0A1E, journey));
    sky.setColorAt(0.55, theme::mix(0x55408A, 0x2B1E52, journey));
    sky.setColorAt(1, theme::mix(0xF09A6E, 0x9B3F63, journey));
    painter.fillRect(area, sky);
    Random random(7);
    for (int star = 0; star < 70; ++star) {
        const double height = random.uniform();
        const QPointF place(random.uniform(area.left(), area.right()),
                            horizon - 50 - height * (horizon - 50 - area.top()));
        const double size = random.uniform(0.5, 1.5);
        fillEllipse(painter, faded(ink, height * (0.6 + 0.4 * journey)), place, size, size);
    }
    const QPointF moon(area.center().x() - 130 + 260 * journey,
                       horizon - 75 - 15 * std::sin(std::numbers::pi * journey));
    drawGlow(painter, moon, 70, faded(ink, 0.3));
    fillEllipse(painter, ink, moon, 17, 17);
    drawHills(painter, area, horizon - 8, 24, 1 + 4 * journey, theme::mix(0x6A4A86, 0x3A2557, journey));
    drawHills(painter, area, horizon + 8, 14, 3 + 9 * journey, theme::mix(0x41356B, 0x261C45, journey));
    QLinearGradient ground(0, horizon, 0, area.bottom());
    ground.setColorAt(0, theme::mix(0x2C3555, 0x1E2040, journey));
    ground.setColorAt(1, night);
    drawHills(painter, area, horizon + 22, 4, 14 * journey, ground);
    for (int tuft = 0; tuft < 46; ++tuft) {
        const QPointF root(random.uniform(area.left(), area.right()),
                           random.uniform(horizon + 36, area.bottom()));
        fillPolygon(painter, faded(magic, 0.08),
                    {root + QPointF(-5, 0), root + QPointF(-7, -7), root + QPointF(-1, -2),
                     root + QPointF(0, -10), root + QPointF(2, -2), root + QPointF(7, -6),
                     root + QPointF(5, 0)});
    }
}

void drawMage(QPainter& painter, const QColor& robe, bool isActing, double time)
{
    painter.setPen(Qt::NoPen);
    fillEllipse(painter, faded(Qt::black, 0.35), {0, 0}, 32, 7);
    const double breath = 1.5 * std::sin(2.2 * time);
    const QPointF orb(34, (isActing ? -86 : -72) + breath);
    painter.setPen(QPen(QColor(0xB08B5A), 3.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(orb, orb + QPointF(-4, 70));
    painter.setPen(Qt::NoPen);
    drawGlow(painter, orb, isActing ? 28 + 4 * std::sin(6 * time) : 11, faded(magic, 0.8));
    fillEllipse(painter, ink, orb, 4.5, 4.5);

    QLinearGradient cloth(-26, 0, 26, 0);
    cloth.setColorAt(0, robe.darker(160));
    cloth.setColorAt(1, robe.lighter(110));
    QPainterPath gown({-27, -1});
    gown.quadTo(-20, -40, -9, -52 + breath);
    gown.lineTo(9, -52 + breath);
    gown.quadTo(20, -40, 27, -1);
    gown.quadTo(0, 6, -27, -1);
    painter.fillPath(gown, cloth);
    fillPolygon(painter, robe.lighter(115), {{6, -46}, {31, orb.y() + 32}, {29, orb.y() + 43}, {6, -30}});
    painter.fillRect(QRectF(-19, -27, 38, 3.5), gold);

    painter.translate(0, breath);
    fillEllipse(painter, robe.lighter(165), {1, -56}, 13, 12);
    for (const double x : {1.0, 9.0}) {
        fillEllipse(painter, night, {x, -56}, 1.7, 2.4);
    }
    fillPolygon(painter, cloth, {{-15, -66}, {-8, -88}, {-20, -101}, {3, -93}, {15, -66}});
    fillEllipse(painter, cloth, {0, -66}, 26, 5.5);
    painter.translate(0, -breath);
}

void drawMonster(QPainter& painter, const QList<Look>& enemies, int type, bool isHurt, double time)
{
    const QColor colour = isHurt ? colourOf(enemies, type).lighter(150) : colourOf(enemies, type);
    painter.setPen(Qt::NoPen);
    fillEllipse(painter, faded(Qt::black, 0.35), {0, 0}, 40, 8);
    painter.save();
    const double squash = 0.03 * std::sin(3 * time);
    painter.scale(1 + squash, 1 - squash);
    drawTrimmings(painter, (type + type / 4) % 4, colour.darker(135), time);
    for (const double x : {-19.0, 19.0}) {
        fillEllipse(painter, colour.darker(170), {x, -4}, 13, 6);
    }
    QRadialGradient skin({-12, -62}, 75);
    skin.setColorAt(0, colour.lighter(120));
    skin.setColorAt(1, colour.darker(150));
    painter.setBrush(skin);
    const double rounding = type % 2 == 0 ? 39 : 26;
    painter.drawRoundedRect(QRectF(-39, -82, 78, 78), rounding, rounding);
    for (const double x : {-17.0, 9.0}) {
        const bool isShut = isHurt || std::fmod(time, 3.7) < 0.12;
        fillEllipse(painter, ink, {x, -61}, 8, isShut ? 1.5 : 7.5);
        fillEllipse(painter, night, {x - 3, -60}, 3.4, isShut ? 0.5 : 3.8);
    }
    painter.setPen(QPen(night, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(-25, -72), QPointF(-10, -67));
    painter.drawLine(QPointF(17, -72), QPointF(2, -67));
    painter.setPen(Qt::NoPen);
    fillEllipse(painter, faded(night, 0.75), {-3, -29}, 20, 20);
    drawSymbol(painter, enemies[type], colour.lighter(135), {-3, -29}, 26);
    painter.restore();
}

void drawSymbol(QPainter& painter, const Look& look, const QColor& colour, QPointF centre, double size)
{
    if (look.icon.contains('/') || !QFile::exists(":/icons/" + look.icon + ".svg")) {
        drawCaption(painter, centre, look.name.left(1).toUpper(), int(size), colour);
        return;
    }
    const QString key = "battle:" + look.icon + colour.name();
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = theme::icon(look.icon, colour).pixmap(64);
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size), picture,
                       picture.rect());
}

void drawGlow(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    QRadialGradient glow(centre, radius);
    glow.setColorAt(0, colour);
    glow.setColorAt(1, faded(colour, 0));
    painter.setPen(Qt::NoPen);
    fillEllipse(painter, glow, centre, radius, radius);
}

void drawHealth(QPainter& painter, QPointF centre, int left, int full, const QColor& colour)
{
    constexpr double width = 72;
    // Much health is shown in tenths.
    const int cells = std::min(full, 10);
    painter.setPen(Qt::NoPen);
    for (int cell = 0; cell < cells; ++cell) {
        painter.setBrush(cell * full < left * cells ? colour : faded(ink, 0.16));
        painter.drawRoundedRect(
            QRectF(centre.x() - width / 2 + cell * width / cells + 1, centre.y() - 3, width / cells - 2, 6),
            2, 2);
    }
}

void drawCaption(QPainter& painter, QPointF centre, const QString& text, int pixelSize, const QColor& colour,
                 double width)
{
    QFont font = theme::font(theme::Text::Strong);
    font.setPixelSize(pixelSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    const QString shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, width);
    const QRectF box(centre.x() - width, centre.y() - pixelSize, 2 * width, 2.0 * pixelSize);
    painter.setPen(faded(night, 0.7 * colour.alphaF()));
    painter.drawText(box.translated(0, 1.2), Qt::AlignCenter | Qt::TextSingleLine, shown);
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, shown);
}

} // namespace plotloom::figures
