#include "model/prose/recogniser.h"

namespace plotloom {
namespace {

Manuscript manuscriptOf(const QString& text, const QString& path)
{
    Manuscript manuscript{.path = path, .text = text, .mayBeWrapped = true, .pageStarts = {0}};
    for (qsizetype feed = text.indexOf('\f'); feed >= 0; feed = text.indexOf('\f', feed + 1)) {
        manuscript.pageStarts += feed + 1;
    }
    return manuscript;
}

} // namespace

class TextPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Match recognise(const BookSource& file) const override { return file.text ? Match::Perhaps : Match::No; }

    Result<ImportedBooks> read(const BookSource& file, const Settings& settings,
                               Progress& progress) const override
    {
        return file.text.and_then([&](const QString& text) {
            return recogniseProse(manuscriptOf(text, file.path), settings, progress);
        });
    }
};

} // namespace plotloom

#include "text_plugin.moc"
