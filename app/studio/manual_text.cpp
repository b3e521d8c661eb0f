#include "app/studio/manual_text.h"

#include "views/common/theme.h"

#include <QImageReader>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace plotloom {
namespace {

/// The runs of one format, each as a selection. Unlike fragments, these outlast a change of format.
QList<QTextCursor> runsIn(const QTextBlock& block)
{
    QList<QTextCursor> runs;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        QTextCursor run(block);
        run.setPosition(part.fragment().position());
        run.setPosition(run.position() + part.fragment().length(), QTextCursor::KeepAnchor);
        runs += run;
    }
    return runs;
}

} // namespace

ManualText::ManualText()
{
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    // Were it to come and go, the pictures' width would too.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setDocumentMargin(theme::largeGap);
}

QString ManualText::anchorOf(const QString& heading)
{
    static const QRegularExpression dropped(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(' ', '-');
}

void ManualText::doSetSource(const QUrl& url, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(url, type);
    QTextCursor edit(document());
    edit.beginEditBlock();
    styleBlocks();
    styleTables();
    fitPictures();
    edit.endEditBlock();
    if (url.hasFragment()) {
        scrollToAnchor(url.fragment());
    }
}

QVariant ManualText::loadResource(int type, const QUrl& url)
{
    if (type != QTextDocument::ImageResource) {
        return QTextBrowser::loadResource(type, url);
    }
    // The document would scale it without smoothing, which leaves the text in a picture illegible.
    QImage picture(source().resolved(url).toLocalFile());
    const int pixels = int(devicePixelRatioF() * (viewport()->width() - 2 * theme::largeGap));
    return picture.width() > pixels ? picture.scaledToWidth(pixels, Qt::SmoothTransformation) : picture;
}

void ManualText::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualText::styleBlocks()
{
    QTextCharFormat code;
    code.setFont(theme::font(theme::Text::Code));
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool isListing = format.hasProperty(QTextFormat::BlockCodeLanguage);
        if (format.headingLevel() > 0) {
            format.setTopMargin(block.position() == 0 ? 0 : theme::largeGap);
            format.setBottomMargin(theme::smallGap);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            runsIn(block).value(0).mergeCharFormat(anchor);
        } else if (isListing) {
            format.setBackground(theme::colours().window);
            format.setNonBreakableLines(false);
        } else if (!cursor.currentTable()) {
            format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        }
        cursor.setBlockFormat(format);
        for (QTextCursor& run : runsIn(block)) {
            if (isListing || run.charFormat().fontFixedPitch()) {
                run.mergeCharFormat(code);
            }
        }
    }
}

void ManualText::styleTables()
{
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(theme::colours().border);
            format.setCellSpacing(0);
            format.setCellPadding(theme::smallGap);
            format.setTopMargin(theme::smallGap);
            format.setBottomMargin(theme::smallGap);
            table->setFormat(format);
        }
    }
}

void ManualText::fitPictures()
{
    const QSize room(viewport()->width() - 2 * theme::largeGap, QWIDGETSIZE_MAX);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (QTextCursor& run : runsIn(block)) {
            if (QTextImageFormat format = run.charFormat().toImageFormat(); format.isValid()) {
                const QSize whole = QImageReader(source().resolved(format.name()).toLocalFile()).size();
                const int indent = int(block.blockFormat().indent() * document()->indentWidth());
                const QSize shown =
                    whole.scaled(room.shrunkBy({indent, 0, 0, 0}).boundedTo(whole), Qt::KeepAspectRatio);
                format.setWidth(shown.width());
                format.setHeight(shown.height());
                run.setCharFormat(format);
            }
        }
    }
}

} // namespace plotloom
