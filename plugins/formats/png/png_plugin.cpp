#include "model/extension/book_format.h"
#include "plugins/support/cairo/canvas.h"
#include "plugins/support/graph/picture.h"

#include <numbers>

namespace plotloom {
namespace {

using graph::Picture;

double fittingScale(QSizeF size, double wanted)
{
    constexpr double longestSide = 16'000;
    constexpr double mostPixels = 36e6;
    return std::min({wanted, longestSide / std::max(size.width(), size.height()),
                     std::sqrt(mostPixels / (size.width() * size.height()))});
}

void paint(cairo_t* context, const Picture::Arrow& arrow)
{
    const auto& [curve, head, isDashed] = arrow;
    cairo::setColour(context, Picture::arrowColour);
    cairo_set_dash(context, Picture::dashes.data(), isDashed ? int(Picture::dashes.size()) : 0, 0);
    cairo_move_to(context, curve[0].x(), curve[0].y());
    for (qsizetype i = 1; i + 2 < curve.size(); i += 3) {
        cairo_curve_to(context, curve[i].x(), curve[i].y(), curve[i + 1].x(), curve[i + 1].y(),
                       curve[i + 2].x(), curve[i + 2].y());
    }
    cairo_stroke(context);
    cairo_set_dash(context, nullptr, 0, 0);
    for (const QPointF& corner : head) {
        cairo_line_to(context, corner.x(), corner.y());
    }
    cairo_fill(context);
}

void paint(cairo_t* context, const Picture::Box& box)
{
    constexpr double quarter = std::numbers::pi / 2;
    const QRectF centres = box.rect.adjusted(box.radius, box.radius, -box.radius, -box.radius);
    double angle = 0;
    for (const QPointF& centre :
         {centres.bottomRight(), centres.bottomLeft(), centres.topLeft(), centres.topRight()}) {
        cairo_arc(context, centre.x(), centre.y(), box.radius, angle, angle + quarter);
        angle += quarter;
    }
    cairo_close_path(context);
    cairo::setColour(context, box.look.fill);
    cairo_fill_preserve(context);
    cairo::setColour(context, box.look.border);
    cairo_stroke(context);
}

/// Gives the characters that no font has.
QStringList paint(cairo_t* context, const Picture::Text& text)
{
    const QByteArray font = Picture::fontFamilies + QByteArray(text.isBold ? " Bold" : "");
    const cairo::Layout layout = cairo::layOut(context, text.words, font.constData(), text.size);
    int units = 0;
    pango_layout_get_size(layout.get(), &units, nullptr);
    const double centring = text.room > 0 ? pango_units_to_double(units) / 2 : 0;
    cairo::setColour(context, Picture::ink);
    cairo_move_to(context, text.baseline.x() - centring, text.baseline.y());
    pango_cairo_show_layout_line(context, pango_layout_get_line_readonly(layout.get(), 0));
    return cairo::unknownCharacters(layout.get());
}

Diagnostics paint(cairo_t* context, const Picture& picture, double scale, const QString& place)
{
    cairo::setColour(context, Picture::paper);
    cairo_paint(context);
    cairo_scale(context, scale, scale);
    cairo_translate(context, -picture.bounds.x(), -picture.bounds.y());
    cairo_set_line_width(context, Picture::lineWidth);
    for (const Picture::Arrow& arrow : picture.arrows) {
        paint(context, arrow);
    }
    for (const Picture::Box& box : picture.boxes) {
        paint(context, box);
    }
    constexpr double smallestLegible = 0.4;
    if (scale < smallestLegible) {
        return {warning("too-small", place,
                        Tr::tr("At this size names cannot be read, so they are left out."),
                        Tr::tr("Export as SVG, which is sharp at any size."))};
    }
    QStringList missing;
    for (const Picture::Text& text : picture.texts) {
        missing += paint(context, text);
    }
    return cairo::missingGlyphs(missing, place);
}

} // namespace

class PngPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Result<ExportedBook> write(const Book& book, const Settings& settings) const override
    {
        const graph::Graph graph = graph::graphOf(book);
        const Picture picture = pictureOf(graph, book.name);
        const double scale = fittingScale(picture.bounds.size(), settings["scale"].toDouble());
        const QSize size = (picture.bounds.size() * scale).toSize().expandedTo({1, 1});
        const cairo::Surface surface(
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width(), size.height()));
        const cairo::Context context(cairo_create(surface.get()));
        ExportedBook exported{.losses = graph.losses + paint(context.get(), picture, scale, book.name)};
        const cairo_status_t written =
            cairo_surface_write_to_png_stream(surface.get(), cairo::appendBytes, &exported.bytes);
        for (const cairo_status_t status : {cairo_status(context.get()), written}) {
            if (status != CAIRO_STATUS_SUCCESS) {
                return cairo::drawingFailed(status, book.name);
            }
        }
        return exported;
    }
};

} // namespace plotloom

#include "png_plugin.moc"
