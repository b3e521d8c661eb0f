#include "plugins/support/graph/picture.h"

#include "model/core/tr.h"
#include "model/story/drawing.h"

#include <QLineF>
#include <QTextBoundaryFinder>

namespace plotloom::graph {
namespace {

constexpr double nameSize = 16;
constexpr double nameRoom = cardSize.width() - 24;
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

/// The head takes the end of the curve, and points the way that its last stretch goes.
Picture::Arrow arrowAlong(QList<QPointF> curve, bool isDashed)
{
    const QPointF tip = curve.last();
    const QPointF near = (curve[curve.size() - 3] + 9 * curve[curve.size() - 2]) / 10;
    const QPointF unit = (near - tip) / std::max(QLineF(near, tip).length(), 1.0);
    const QPointF across = QPointF(unit.y(), -unit.x()) * 3.6;
    curve.last() = tip + unit * headLength;
    return {curve, {tip, curve.last() + across, curve.last() - across}, isDashed};
}

void addNode(Picture& picture, const Node& node)
{
    const QRectF rect = cardAt(node.position);
    // Shape as well as colour marks an ending.
    picture.boxes += Picture::Box{rect, node.isEnding ? 22.0 : 6.0, node.look(), node.name};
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
        picture.texts += Picture::Text{at + QPointF(30, 12.5), words, nameSize};
        at.rx() += 50 + widthOf(words, nameSize);
    };
    picture.boxes += Picture::Box{{at, QSizeF(22, 14)}, 2, startLook};
    addKey(Tr::tr("Start"));
    picture.boxes += Picture::Box{{at, QSizeF(22, 14)}, 7, endingLook};
    addKey(Tr::tr("Ending"));
    if (std::ranges::any_of(picture.arrows, &Picture::Arrow::isDashed)) {
        picture.arrows += arrowAlong(
            {at + QPointF(-4, 7), at + QPointF(0, 7), at + QPointF(4, 7), at + QPointF(24, 7)}, true);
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
        const QRectF from = picture.boxes.at(edge.from).rect;
        const QRectF to = picture.boxes.at(edge.to).rect;
        picture.arrows += arrowAlong(linkCurve(from, to, edge.route), to.bottom() <= from.top());
        // A curve stays among its points.
        for (const QPointF& point : picture.arrows.constLast().curve) {
            picture.bounds |= QRectF(point, QSizeF(1, 1));
        }
    }
    addHeading(picture, title);
    picture.bounds = picture.bounds.adjusted(-margin, -margin, margin, margin).toAlignedRect();
    return picture;
}

} // namespace plotloom::graph
