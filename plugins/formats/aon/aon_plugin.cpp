#include "plugins/formats/aon/aon_reader.h"

namespace plotloom {

class AonPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Match recognise(const BookSource& file) const override
    {
        return file.text && aon::isGamebook(*file.text) ? Match::Certain : Match::No;
    }

    Result<ImportedBooks> read(const BookSource& file, const Settings& /*settings*/,
                               Progress& progress) const override
    {
        return aon::read(file, progress);
    }
};

} // namespace plotloom

#include "aon_plugin.moc"
