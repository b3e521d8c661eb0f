#include "plugins/support/graph/picture.h"

#include "model/core/tr.h"

#include <QLineF>
#include <QTextBoundaryFinder>

namespace plotloom::graph {
namespace {

/// Spreads the passages, to leave room for arrows between neighbours.
constexpr double spread = 1.25;
constexpr QSizeF boxSize(116, 56);
constexpr double nameSize = 12.5;
constexpr double nameRoom = 104;
constexpr double headLength = 9;
constexpr double margin = 36;

/// An estimate, since SVG leaves the choice of font to its viewer.
double widthOf(QStringView text, double size)
{
    double ems = 0;
    for (const QChar c : text) {
        if (c.unicode() >= 0x2E80) {
            ems += c.isSurrogate() ? 0.6 : 1.0;
        } else if (QStringView(u"mwMW…").contains(c)) {
            ems += 0.9;
        } else if (QStringView(u" ijltfrI.,'!").contains(c)) {
            ems += 0.33;
        } else {
            ems += c.isUpper() ? 0.7 : 0.6;
        }
    }
    return ems * size;
}

/// How much of the text goes on a line: whole words if it can, else whole characters.
qsizetype fittingLength(const QString& text, double room)
{
    for (const auto unit : {QTextBoundaryFinder::Line, QTextBoundaryFinder::Grapheme}) {
        QTextBoundaryFinder finder(unit, text);
        qsizetype fits = 0;
        while (finder.toNextBoundary() > 0 &&
               widthOf(text.first(finder.position()).trimmed(), nameSize) <= room) {
            fits = finder.position();
        }
        if (fits > 0) {
            return fits;
        }
    }
    return text.size();
}

QStringList wrapped(const QString& name)
{
    constexpr qsizetype mostLines = 3;
    QStringList lines;
    for (QString rest = name.left(200).simplified(); !rest.isEmpty() && lines.size() < mostLines;) {
        const bool isCut = lines.size() == mostLines - 1 && widthOf(rest, nameSize) > nameRoom;
        const qsizetype length = fittingLength(rest, nameRoom - (isCut ? nameSize : 0));
        lines += rest.first(length).trimmed() + (isCut ? "…" : "");
        rest = rest.sliced(length);
    }
    return lines;
}

/// Each end of the curve has a direction in which it leaves its box.
Picture::Arrow arrow(QPointF from, QPointF fromOutwards, QPointF to, QPointF toOutwards)
{
    const QPointF unit = toOutwards / QLineF({}, toOutwards).length();
    const QPointF base = to + unit * headLength;
    const QPointF across = QPointF(unit.y(), -unit.x()) * 3.6;
    return {{from, from + fromOutwards, base + toOutwards, base}, {to, base + across, base - across}};
}

Picture::Arrow arrowBetween(const QRectF& from, const QRectF& to)
{
    const QPointF apart = to.center() - from.center();
    const double side = apart.x() < 0 ? -1 : 1;
    const QPointF toSide(side * boxSize.width() / 2, 0);
    const QPointF toBottom(0, boxSize.height() / 2);
    if (from == to) {
        return arrow(from.topRight() + QPointF(-34, 0), {-4, -34}, from.topRight() + QPointF(-16, 0),
                     {8, -22});
    }
    if (apart.y() > boxSize.height() + 2 * headLength) {
        // Ends lean towards each other, so that arrows fan out and do not arrive on top of one another.
        const QPointF lean(30 * std::tanh(apart.x() / 260), 0);
        const double reach = std::min((apart.y() - boxSize.height()) * 0.45, 90.0);
        // An arrow that skips a row swings out, or it would seem to stop at a passage in between.
        const bool swings = apart.y() > 260 && std::abs(apart.x()) < boxSize.width() * 0.6;
        const double swing = swings ? -side * 100 : 0;
        const QPointF shift(swing * 0.36, 0);
        return arrow(from.center() + toBottom + (swings ? shift : lean), {swing * 0.7, reach},
                     to.center() - toBottom + (swings ? shift : -lean), {swing * 0.7, -reach});
    }
    const double gap = std::abs(apart.x()) - boxSize.width();
    if (apart.y() > -boxSize.height() && gap > boxSize.width()) {
        // Likewise along a row: over it to the right, and under it to the left.
        const QPointF edge = -side * toBottom;
        const QPointF rise(0, -side * std::min(30 + gap / 12, 70.0));
        return arrow(from.center() + edge + toSide * 0.7, rise + toSide * 0.6,
                     to.center() + edge - toSide * 0.7, rise - toSide * 0.6);
    }
    const QPointF lane(0, -9 * side);
    Picture::Arrow sideways;
    if (gap > 2 * headLength) {
        const QPointF reach(side * std::min(gap * 0.35, 90.0), 0);
        sideways = arrow(from.center() + toSide + lane, reach, to.center() - toSide + lane, -reach);
    } else {
        const QPointF reach(side * std::min(28 + std::abs(apart.y()) / 12, 110.0), 0);
        sideways = arrow(from.center() + toSide, reach, to.center() + toSide - lane, reach);
    }
    sideways.isDashed = apart.y() <= -boxSize.height();
    return sideways;
}

void addNode(Picture& picture, const Node& node)
{
    const QRectF rect(node.position * spread, boxSize);
    // Shape as well as colour marks an ending.
    picture.boxes += Picture::Box{rect, node.isEnding ? 20.0 : 6.0, node.look(), node.name};
    const QStringList lines = wrapped(node.name);
    const double leading = nameSize * 1.2;
    double y = rect.center().y() - leading * double(lines.size() - 1) / 2 + nameSize * 0.36;
    for (const QString& line : lines) {
        picture.texts += Picture::Text{{rect.center().x(), y}, line, nameSize, nameRoom};
        y += leading;
    }
    picture.bounds |= rect;
}

void addHeading(Picture& picture, const QString& title)
{
    constexpr double titleSize = 22;
    const QPointF corner = picture.bounds.topLeft() - QPointF(0, 84);
    const QString shown = excerpt(title, 80);
    picture.texts += Picture::Text{corner + QPointF(0, titleSize), shown, titleSize, 0, true};
    QPointF at = corner + QPointF(0, 38);
    const auto addKey = [&](const QString& words) {
        picture.texts += Picture::Text{at + QPointF(30, 11.5), words, nameSize};
        at.rx() += 50 + widthOf(words, nameSize);
    };
    picture.boxes += Picture::Box{{at, QSizeF(22, 14)}, 2, startLook};
    addKey(Tr::tr("Start"));
    picture.boxes += Picture::Box{{at, QSizeF(22, 14)}, 7, endingLook};
    addKey(Tr::tr("Ending"));
    if (std::ranges::any_of(picture.arrows, &Picture::Arrow::isDashed)) {
        picture.arrows += arrow(at + QPointF(-4, 7), {1, 0}, at + QPointF(24, 7), {-1, 0});
        picture.arrows.last().isDashed = true;
        addKey(Tr::tr("Leads back up"));
    }
    picture.bounds |=
        QRectF(corner, QSizeF(std::max(at.x() - corner.x(), 1.1 * widthOf(shown, titleSize)), 60));
}

} // namespace

Picture pictureOf(const Graph& graph, const QString& title)
{
    Picture picture;
    for (const Node& node : graph.nodes) {
        addNode(picture, node);
    }
    for (const Edge& edge : graph.edges) {
        picture.arrows += arrowBetween(picture.boxes.at(edge.from).rect, picture.boxes.at(edge.to).rect);
        const auto& curve = picture.arrows.constLast().curve;
        const QPointF middle = (curve[0] + 3 * curve[1] + 3 * curve[2] + curve[3]) / 8;
        picture.bounds |= QRectF(middle, QSizeF(1, 1));
    }
    addHeading(picture, title);
    picture.bounds = picture.bounds.adjusted(-margin, -margin, margin, margin).toAlignedRect();
    return picture;
}

} // namespace plotloom::graph
