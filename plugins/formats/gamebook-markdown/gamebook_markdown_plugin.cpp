#include "model/extension/book_format.h"
#include "plugins/support/gamebook/gamebook.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

using namespace gamebook;

QString escapeInline(QString text)
{
    // A last "!" would make a picture of the link after it.
    static const QRegularExpression special(R"(([\\`*_\[\]~|#{]|&(?=[#\w])|!\z))");
    return text.replace(special, R"(\\1)").replace('<', "&lt;");
}

QString toMarkdown(const Paragraph& paragraph)
{
    // Only at the start of a line do these open a list, a quotation or a heading's underline.
    static const QRegularExpression opener(R"(^(?|()([-+=>:])|(\d++)([.)])))",
                                           QRegularExpression::MultilineOption);
    QString markdown;
    for (const Run& run : paragraph) {
        if (run.isMark) {
            markdown += run.text;
        } else {
            markdown += run.section ? QString("[%1](#%1)").arg(run.section) : escapeInline(run.text);
        }
    }
    return markdown.replace(opener, R"(\1\\2)").replace('\n', "\\\n");
}

void addBlocks(QStringList& blocks, const QString& level, const QString& heading,
               const QList<Paragraph>& paragraphs)
{
    if (!heading.isEmpty()) {
        blocks += level + ' ' + escapeInline(heading);
    }
    for (const Paragraph& paragraph : paragraphs) {
        blocks += toMarkdown(paragraph);
    }
}

QString toMarkdown(const Gamebook& book)
{
    QStringList blocks;
    addBlocks(blocks, "#", book.title, {});
    for (const Matter& matter : book.front) {
        addBlocks(blocks, "###", matter.heading, matter.paragraphs);
    }
    for (const Section& section : book.sections) {
        addBlocks(blocks, "##", QString::number(section.number), section.paragraphs);
    }
    for (const Matter& matter : book.back) {
        addBlocks(blocks, "#", matter.heading, matter.paragraphs);
    }
    return blocks.join("\n\n") + '\n';
}

} // namespace

class GamebookMarkdownPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Result<ExportedBook> write(const Book& book, const Settings& settings) const override
    {
        const Gamebook gamebook = compose(book, settings);
        return ExportedBook{toMarkdown(gamebook).toUtf8(), gamebook.losses};
    }
};

} // namespace plotloom

#include "gamebook_markdown_plugin.moc"
