#include "model/prose/recogniser.h"
#include "plugins/formats/docx/docx_reader.h"

namespace plotloom {

class DocxPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Match recognise(const BookSource& file) const override
    {
        return docx::isWordFile(file) ? Match::Certain : Match::No;
    }

    Result<ImportedBooks> read(const BookSource& file, const Settings& settings,
                               Progress& progress) const override
    {
        return docx::read(file, progress).and_then([&](const Manuscript& manuscript) {
            return recogniseProse(manuscript, settings, progress);
        });
    }
};

} // namespace plotloom

#include "docx_plugin.moc"
