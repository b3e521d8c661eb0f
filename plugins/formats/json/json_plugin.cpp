#include "plugins/formats/json/book_json.h"

namespace plotloom {

class JsonPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Match recognise(const SourceFile& file) const override
    {
        const auto text = decodeText(file);
        const bool isObject = text && QStringView(*text).trimmed().startsWith('{');
        return isObject && text->contains(R"("passages")") ? Match::Certain : Match::No;
    }

    Result<ImportedBooks> read(const SourceFile& file, const Settings& /*settings*/,
                               Progress& progress) const override
    {
        return decodeText(file).and_then(
            [&](const QString& text) { return json::read(text, file.path, progress); });
    }

    Result<ExportedBook> write(const Book& book, const Settings& /*settings*/) const override
    {
        return ExportedBook{json::write(book)};
    }
};

} // namespace plotloom

#include "json_plugin.moc"
