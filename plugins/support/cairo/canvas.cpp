#include "plugins/support/cairo/canvas.h"

#include <span>

namespace plotloom::cairo {

cairo_status_t appendBytes(void* bytes, const unsigned char* data, unsigned int length)
{
    static_cast<QByteArray*>(bytes)->append(QByteArrayView(data, length));
    return CAIRO_STATUS_SUCCESS;
}

void setColour(cairo_t* context, quint32 rgb)
{
    cairo_set_source_rgb(context, (rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0);
}

Layout layOut(cairo_t* context, const QString& text, const char* font, double size)
{
    Layout layout(pango_cairo_create_layout(context));
    // Whole units are points on a page, which would space letters unevenly.
    pango_context_set_round_glyph_positions(pango_layout_get_context(layout.get()), FALSE);
    PangoFontDescription* description = pango_font_description_from_string(font);
    pango_font_description_set_absolute_size(description, size * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), description);
    pango_font_description_free(description);
    pango_layout_set_text(layout.get(), text.toUtf8().constData(), -1);
    return layout;
}

QStringList unknownCharacters(PangoLayout* layout)
{
    QStringList characters;
    for (const GSList* line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        for (const GSList* run = static_cast<PangoLayoutLine*>(line->data)->runs; run; run = run->next) {
            const PangoGlyphString* glyphs = static_cast<PangoLayoutRun*>(run->data)->glyphs;
            for (const PangoGlyphInfo& info : std::span(glyphs->glyphs, size_t(glyphs->num_glyphs))) {
                // The rest of such a glyph is the character that it stands in for.
                if ((info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0) {
                    const char32_t character = info.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
                    characters += QString::fromUcs4(&character, 1);
                }
            }
        }
    }
    return characters;
}

Diagnostics missingGlyphs(QStringList characters, const QString& place)
{
    if (characters.isEmpty()) {
        return {};
    }
    characters.removeDuplicates();
    for (QString& character : characters) {
        character += QString::asprintf(" (U+%04X)", character.toUcs4().value(0));
    }
    return {warning("missing-glyphs", place,
                    Tr::tr("These characters show as boxes, since no installed font has them: %1.")
                        .arg(listSome(characters)),
                    Tr::tr("Install a font for their script, such as one of the Noto fonts."))};
}

Failure drawingFailed(cairo_status_t status, const QString& place)
{
    return failure("drawing-failed", place,
                   Tr::tr("The book cannot be drawn: %1.").arg(cairo_status_to_string(status)),
                   Tr::tr("Check that fonts are installed and that there is memory to spare."));
}

} // namespace plotloom::cairo
