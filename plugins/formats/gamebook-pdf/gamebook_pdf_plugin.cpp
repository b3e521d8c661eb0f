#include "model/extension/book_format.h"
#include "plugins/formats/gamebook-pdf/typesetter.h"

#include <cairo-pdf.h>

namespace plotloom {

class GamebookPdfPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Result<ExportedBook> write(const Book& book, const Settings& settings) const override
    {
        static const QHash<QString, QSizeF> papers{
            {"a5", {419.53, 595.28}}, {"a4", {595.28, 841.89}}, {"letter", {612, 792}}};
        const QSizeF page = papers[settings["paper"].toString()];
        const gamebook::Gamebook composed = gamebook::compose(book, settings);

        QByteArray bytes;
        const cairo::Surface surface(
            cairo_pdf_surface_create_for_stream(cairo::appendBytes, &bytes, page.width(), page.height()));
        cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE,
                                       composed.title.toUtf8().constData());
        // Otherwise the time of day would make each export differ.
        cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
        const cairo::Context context(cairo_create(surface.get()));
        pdf::Typesetter typesetter(context.get(), page);
        typesetter.set(composed);
        cairo_surface_finish(surface.get());
        for (const cairo_status_t status :
             {cairo_status(context.get()), cairo_surface_status(surface.get())}) {
            if (status != CAIRO_STATUS_SUCCESS) {
                return cairo::drawingFailed(status, book.name);
            }
        }
        return ExportedBook{bytes,
                            composed.losses + cairo::missingGlyphs(typesetter.missingGlyphs(), book.name)};
    }
};

} // namespace plotloom

#include "gamebook_pdf_plugin.moc"
