#include "model/extension/book_format.h"
#include "plugins/formats/twee/twee_reader.h"

namespace plotloom {

class TweePlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Match recognise(const SourceFile& file) const override
    {
        const auto text = decodeText(file);
        return text && twee::hasPassageHeader(*text) ? Match::Likely : Match::No;
    }

    Result<ImportedBooks> read(const SourceFile& file, const Settings& /*settings*/,
                               Progress& progress) const override
    {
        return decodeText(file).and_then(
            [&](const QString& text) { return twee::read(text, file.path, progress); });
    }
};

} // namespace plotloom

#include "twee_plugin.moc"
