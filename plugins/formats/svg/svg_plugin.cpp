#include "model/extension/book_format.h"
#include "plugins/support/graph/picture.h"
#include "plugins/support/markup/entities.h"

namespace plotloom {
namespace {

using graph::colourName;
using graph::Picture;

QString number(double value)
{
    return QString::number(std::round(value * 10) / 10, 'g', 12);
}

QString pair(QPointF point)
{
    return number(point.x()) + ' ' + number(point.y());
}

QString geometry(const QRectF& rect)
{
    return QString("x='%1' y='%2' width='%3' height='%4'")
        .arg(number(rect.x()), number(rect.y()), number(rect.width()), number(rect.height()));
}

QString toSvg(const Picture::Arrow& arrow)
{
    const auto& [curve, head, isDashed] = arrow;
    const QString dashes = " stroke-dasharray='" + pair({Picture::dashes[0], Picture::dashes[1]}) + '\'';
    QStringList points;
    std::ranges::transform(curve.sliced(1), std::back_inserter(points), pair);
    return QString("<path d='M%1C%2' fill='none'%3/>")
               .arg(pair(curve[0]), points.join(' '), isDashed ? dashes : "") +
           QString("<path d='M%1L%2 %3Z' stroke='none'/>\n").arg(pair(head[0]), pair(head[1]), pair(head[2]));
}

QString toSvg(const Picture::Box& box)
{
    return QString("<rect %1 rx='%2' fill='%3' stroke='%4'><title>%5</title></rect>\n")
        .arg(geometry(box.rect), number(box.radius), colourName(box.look.fill), colourName(box.look.border),
             escapeMarkup(box.name));
}

QString toSvg(const Picture::Text& text)
{
    return QString("<text x='%1' y='%2' font-size='%3'%4%5>%6</text>\n")
        .arg(number(text.baseline.x()), number(text.baseline.y()), number(text.size),
             text.room > 0 ? " text-anchor='middle'" : "", text.isBold ? " font-weight='bold'" : "",
             escapeMarkup(text.words));
}

template <typename Shape>
QString group(const QString& attributes, const QList<Shape>& shapes)
{
    QString svg = "<g " + attributes + ">\n";
    for (const Shape& shape : shapes) {
        svg += toSvg(shape);
    }
    return svg + "</g>\n";
}

QString document(const Picture& picture, const QString& title)
{
    const QRectF& bounds = picture.bounds;
    const QString stroke = "stroke-width='" + number(Picture::lineWidth) + '\'';
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" " +
           QString("width='%1' height='%2' viewBox='%3 %1 %2'>\n<title>%4</title>\n<rect %5 fill='%6'/>\n")
               .arg(number(bounds.width()), number(bounds.height()), pair(bounds.topLeft()),
                    escapeMarkup(title), geometry(bounds), colourName(Picture::paper)) +
           group(stroke + QString(" stroke='%1' fill='%1'").arg(colourName(Picture::arrowColour)),
                 picture.arrows) +
           group(stroke, picture.boxes) +
           group(QString("font-family='%1' fill='%2'").arg(Picture::fontFamilies, colourName(Picture::ink)),
                 picture.texts) +
           "</svg>\n";
}

} // namespace

class SvgPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Result<ExportedBook> write(const Book& book, const Settings& /*settings*/) const override
    {
        const graph::Graph graph = graph::graphOf(book);
        return ExportedBook{document(pictureOf(graph, book.name), book.name).toUtf8(), graph.losses};
    }
};

} // namespace plotloom

#include "svg_plugin.moc"
