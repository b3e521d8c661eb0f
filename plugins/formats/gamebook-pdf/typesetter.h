#pragma once

#include "plugins/support/cairo/canvas.h"
#include "plugins/support/gamebook/gamebook.h"

#include <QSizeF>

namespace plotloom::pdf {

/// Sets a gamebook on pages, from top to bottom. All measures are in points.
class Typesetter {
public:
    Typesetter(cairo_t* context, QSizeF page);

    void set(const gamebook::Gamebook& book);
    const QStringList& missingGlyphs() const { return m_missingGlyphs; }

private:
    struct Style {
        const char* font = nullptr;
        double size = 0;
        PangoAlignment alignment = PANGO_ALIGN_LEFT;
    };
    /// The bytes of a layout's text that lead to a section.
    struct Reference {
        int start = 0;
        int end = 0;
        int section = 0;
    };

    void setMatter(const QList<gamebook::Matter>& matter);
    void setSection(const gamebook::Section& section);
    void setHeading(const QString& text, double size);
    void setParagraph(const gamebook::Paragraph& paragraph, const Style& style);
    void setLine(PangoLayoutLine* line, const QList<Reference>& references, const Style& style);
    void makeRoom(double height);
    void endPage();

    cairo_t* m_context;
    QSizeF m_page;
    double m_margin;
    double m_y;
    QString m_title;
    /// The first and last sections that open on this page, or zero.
    int m_firstSection = 0;
    int m_lastSection = 0;
    QStringList m_missingGlyphs;
};

} // namespace plotloom::pdf
