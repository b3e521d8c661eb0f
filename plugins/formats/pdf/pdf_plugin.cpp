#include "model/prose/recogniser.h"
#include "plugins/formats/pdf/pdf_reader.h"

namespace plotloom {

class PdfPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Match recognise(const BookSource& file) const override
    {
        // The header may follow a few bytes of other matter.
        const QByteArray head = file.bytes.left(1024);
        return head.startsWith("%PDF-") || (head.contains("%PDF-1.") && file.bytes.contains("endobj"))
                   ? Match::Certain
                   : Match::No;
    }

    Result<ImportedBooks> read(const BookSource& file, const Settings& settings,
                               Progress& progress) const override
    {
        return pdf::read(file, progress).and_then([&](const Manuscript& manuscript) {
            return recogniseProse(manuscript, settings, progress);
        });
    }
};

} // namespace plotloom

#include "pdf_plugin.moc"
