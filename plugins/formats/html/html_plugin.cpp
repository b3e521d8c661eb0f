#include "model/core/source_folder.h"
#include "model/prose/recogniser.h"
#include "plugins/support/html/html_reader.h"

#include <QRegularExpression>

namespace plotloom {

class HtmlPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Match recognise(const BookSource& file) const override
    {
        if (isFolder(file) || Package::isZip(file)) {
            const auto package = Package::open(file);
            return package && filesOfType(*package, htmlExtensions).size() >
                                  filesOfType(*package, markdownExtensions).size()
                       ? Match::Likely
                       : Match::No;
        }
        static const QRegularExpression page(
            R"(\A\s*+<[\s\S]{0,2000}?(?<=<)(!doctype html|html|head|body|p|div|h\d|pre)\b)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression markdownHeading(R"(^#{1,6} )", QRegularExpression::MultilineOption);
        const QString text = file.text.value_or(QString());
        // Markdown may open with a tag too.
        const bool isMarkdown =
            text.contains(markdownHeading) && !text.contains("<html", Qt::CaseInsensitive);
        return text.contains(page) && !isMarkdown ? Match::Likely : Match::No;
    }

    Result<ImportedBooks> read(const BookSource& file, const Settings& settings,
                               Progress& progress) const override
    {
        return readPages(
                   file, htmlExtensions,
                   [](ManuscriptWriter& writer, const Page& page) { return html::read(writer, page); },
                   progress)
            .and_then(
                [&](const Manuscript& manuscript) { return recogniseProse(manuscript, settings, progress); });
    }
};

} // namespace plotloom

#include "html_plugin.moc"
