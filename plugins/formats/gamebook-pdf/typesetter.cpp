#include "plugins/formats/gamebook-pdf/typesetter.h"

namespace plotloom::pdf {
namespace {

using namespace gamebook;

constexpr const char* bodyFont = "Charis SIL, Georgia, Serif";
constexpr const char* headingFont = "Charis SIL, Georgia, Serif Bold";
constexpr const char* footerFont = "Charis SIL, Georgia, Serif Italic";
constexpr double bodySize = 10.5;
constexpr double lineSpacing = 1.38;
constexpr double leading = bodySize * lineSpacing;
constexpr double paragraphGap = 5;
constexpr double sectionGap = 13;
constexpr double footerRoom = 12;
constexpr quint32 ink = 0x111111;
constexpr quint32 faintInk = 0x666666;

QByteArray destination(int section)
{
    return "'section-" + QByteArray::number(section) + '\'';
}

void addAttribute(PangoAttrList* list, PangoAttribute* attribute, qsizetype start, qsizetype end)
{
    attribute->start_index = guint(start);
    attribute->end_index = guint(end);
    pango_attr_list_insert(list, attribute);
}

double widthOf(PangoLayoutLine* line)
{
    PangoRectangle extents{};
    pango_layout_line_get_extents(line, nullptr, &extents);
    return pango_units_to_double(extents.width);
}

} // namespace

Typesetter::Typesetter(cairo_t* context, QSizeF page)
    : m_context(context), m_page(page), m_margin(page.width() > 500 ? 96 : 52), m_y(m_margin)
{
    cairo::setColour(m_context, ink);
}

void Typesetter::set(const Gamebook& book)
{
    m_title = excerpt(book.title, 50);
    // With nothing before the sections, the title heads the first of them rather than an empty page.
    m_y += book.front.isEmpty() ? 20 : m_page.height() / 8;
    setParagraph({Run{book.title}}, {headingFont, 24, PANGO_ALIGN_CENTER});
    cairo_set_line_width(m_context, 0.6);
    cairo_move_to(m_context, m_page.width() / 2 - 30, m_y + 8);
    cairo_rel_line_to(m_context, 60, 0);
    cairo_stroke(m_context);
    m_y += 30;
    setMatter(book.front);
    if (!book.front.isEmpty()) {
        endPage();
    }
    for (const Section& section : book.sections) {
        setSection(section);
    }
    if (!book.back.isEmpty()) {
        endPage();
    }
    setMatter(book.back);
    endPage();
}

void Typesetter::setMatter(const QList<Matter>& matter)
{
    for (const Matter& part : matter) {
        if (!part.heading.isEmpty()) {
            setHeading(part.heading, 13);
        }
        for (const Paragraph& paragraph : part.paragraphs) {
            setParagraph(paragraph, {bodyFont, bodySize});
        }
    }
}

void Typesetter::setSection(const Section& section)
{
    constexpr double numberSize = 14;
    setHeading(QString::number(section.number), numberSize);
    m_firstSection = m_firstSection ? m_firstSection : section.number;
    m_lastSection = section.number;
    const QByteArray place =
        "name=" + destination(section.number) + " x=0 y=" + QByteArray::number(int(m_y - 2.5 * numberSize));
    cairo_tag_begin(m_context, CAIRO_TAG_DEST, place.constData());
    cairo_tag_end(m_context, CAIRO_TAG_DEST);
    for (const Paragraph& paragraph : section.paragraphs) {
        setParagraph(paragraph, {bodyFont, bodySize});
    }
}

void Typesetter::setHeading(const QString& text, double size)
{
    m_y += m_y > m_margin ? sectionGap : 0;
    // A heading is never the last thing on its page.
    makeRoom(size * lineSpacing + paragraphGap + 2 * leading);
    setParagraph({Run{text}}, {headingFont, size, PANGO_ALIGN_CENTER});
}

void Typesetter::setParagraph(const Paragraph& paragraph, const Style& style)
{
    QByteArray text;
    QList<Reference> references;
    PangoAttrList* attributes = pango_attr_list_new();
    for (const Run& run : paragraph) {
        const int start = int(text.size());
        text += run.isMark ? QByteArray() : run.text.toUtf8();
        if (run.isItalic) {
            addAttribute(attributes, pango_attr_style_new(PANGO_STYLE_ITALIC), start, text.size());
        }
        if (run.isBold || run.section) {
            addAttribute(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD), start, text.size());
        }
        if (run.section) {
            references += Reference{start, int(text.size()), run.section};
            // A bold number alone on a line would look like a heading.
            if (start >= 2 && text.at(start - 1) == ' ' && uchar(text.at(start - 2)) < 0x80) {
                addAttribute(attributes, pango_attr_allow_breaks_new(FALSE), start - 2, text.size());
            }
        }
    }
    const cairo::Layout layout = cairo::layOut(m_context, QString::fromUtf8(text), style.font, style.size);
    pango_layout_set_attributes(layout.get(), attributes);
    pango_attr_list_unref(attributes);
    pango_layout_set_width(layout.get(), pango_units_from_double(m_page.width() - 2 * m_margin));
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    m_missingGlyphs += cairo::unknownCharacters(layout.get());

    const GSList* first = pango_layout_get_lines_readonly(layout.get());
    for (const GSList* line = first; line; line = line->next) {
        // Neither the first line nor the last stands alone on a page.
        const bool staysWithNext = line->next && (line == first || !line->next->next);
        makeRoom(style.size * lineSpacing * (staysWithNext ? 2 : 1));
        setLine(static_cast<PangoLayoutLine*>(line->data), references, style);
    }
    m_y += paragraphGap;
}

void Typesetter::setLine(PangoLayoutLine* line, const QList<Reference>& references, const Style& style)
{
    const double spare = m_page.width() - 2 * m_margin - widthOf(line);
    const double flush = line->resolved_dir == PANGO_DIRECTION_RTL ? spare : 0;
    const double left = m_margin + (style.alignment == PANGO_ALIGN_CENTER ? spare / 2 : flush);
    cairo_move_to(m_context, left, m_y + style.size);
    pango_cairo_show_layout_line(m_context, line);
    for (auto reference = std::ranges::lower_bound(references, line->start_index, {}, &Reference::start);
         reference != references.end() && reference->end <= line->start_index + line->length; ++reference) {
        int from = 0;
        int to = 0;
        pango_layout_line_index_to_x(line, reference->start, FALSE, &from);
        pango_layout_line_index_to_x(line, reference->end - 1, TRUE, &to);
        const QString area = QString(" rect=[%1 %2 %3 %4]")
                                 .arg(qRound(left + pango_units_to_double(from)) - 1)
                                 .arg(qRound(m_y))
                                 .arg(qRound(pango_units_to_double(to - from)) + 2)
                                 .arg(int(leading));
        const QByteArray link = "dest=" + destination(reference->section) + area.toLatin1();
        cairo_tag_begin(m_context, CAIRO_TAG_LINK, link.constData());
        cairo_tag_end(m_context, CAIRO_TAG_LINK);
    }
    m_y += style.size * lineSpacing;
}

void Typesetter::makeRoom(double height)
{
    if (m_y + height > m_page.height() - m_margin - footerRoom) {
        endPage();
    }
}

void Typesetter::endPage()
{
    // Readers look for sections, and would mistake a page number for one.
    if (m_firstSection) {
        QString footer = m_title + "  ·  " + QString::number(m_firstSection);
        if (m_lastSection != m_firstSection) {
            footer += "–" + QString::number(m_lastSection);
        }
        const cairo::Layout layout = cairo::layOut(m_context, footer, footerFont, 8.5);
        PangoLayoutLine* line = pango_layout_get_line_readonly(layout.get(), 0);
        cairo::setColour(m_context, faintInk);
        cairo_move_to(m_context, (m_page.width() - widthOf(line)) / 2, m_page.height() - m_margin + 16);
        pango_cairo_show_layout_line(m_context, line);
        cairo::setColour(m_context, ink);
    }
    cairo_show_page(m_context);
    m_y = m_margin;
    m_firstSection = m_lastSection = 0;
}

} // namespace plotloom::pdf
