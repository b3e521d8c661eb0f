#include "plugins/formats/json/book_json.h"

#include <QRegularExpression>

namespace plotloom {

class JsonPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Match recognise(const BookSource& file) const override
    {
        // JSON after a comment or a code fence is claimed too, so that the author hears what is wrong.
        static const QRegularExpression opening("\\A\\s*+(?:\\{|(?://|/\\*|```).*+\\s*+\\{)");
        const QString text = file.text.value_or(QString());
        return text.contains(opening) && text.contains("\"passages\"") ? Match::Certain : Match::No;
    }

    Result<ImportedBooks> read(const BookSource& file, const Settings& /*settings*/,
                               Progress& progress) const override
    {
        return file.text.and_then([&](const QString& text) { return json::read(text, file.path, progress); });
    }

    Result<ExportedBook> write(const Book& book, const Settings& /*settings*/) const override
    {
        return ExportedBook{json::write(book)};
    }
};

} // namespace plotloom

#include "json_plugin.moc"
