#include "plugins/formats/twine/twine_html.h"

namespace plotloom {

class TwinePlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Match recognise(const BookSource& file) const override
    {
        return file.text && twine::isTwineHtml(*file.text) ? Match::Certain : Match::No;
    }

    Result<ImportedBooks> read(const BookSource& file, const Settings& /*settings*/,
                               Progress& progress) const override
    {
        return file.text.and_then(
            [&](const QString& text) { return twine::readHtml(text, file.path, progress); });
    }

    Result<ExportedBook> write(const Book& book, const Settings& /*settings*/) const override
    {
        return twine::writeArchive(book);
    }
};

} // namespace plotloom

#include "twine_plugin.moc"
