#include "model/core/source_folder.h"
#include "model/prose/recogniser.h"
#include "plugins/formats/markdown/markdown_reader.h"

#include <QRegularExpression>

namespace plotloom {

class MarkdownPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Match recognise(const BookSource& file) const override
    {
        if (isFolder(file) || Package::isZip(file)) {
            // Any other folder or archive is claimed too, so that the author hears what is wrong with it.
            return Match::Perhaps;
        }
        static const QRegularExpression markup(
            R"(\A---\n(\w.*\n){0,20}?title:|^\d+\\\. |^#{1,6} +\S|^\*\*\d+\.?\*\*|^\d+\n(-{2,}|={2,})$|\]\([^\s()]++\))",
            QRegularExpression::MultilineOption);
        static const QRegularExpression otherFormat(R"(^::|\A\s*+(\{|<\?xml)|<html\b)",
                                                    QRegularExpression::MultilineOption |
                                                        QRegularExpression::CaseInsensitiveOption);
        const QString text = file.text.value_or(QString());
        return text.contains(markup) && !text.contains(otherFormat) ? Match::Likely : Match::No;
    }

    Result<ImportedBooks> read(const BookSource& file, const Settings& settings,
                               Progress& progress) const override
    {
        return readPages(file, markdownExtensions, markdown::read, progress)
            .and_then(
                [&](const Manuscript& manuscript) { return recogniseProse(manuscript, settings, progress); });
    }
};

} // namespace plotloom

#include "markdown_plugin.moc"
