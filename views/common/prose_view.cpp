#include "views/common/prose_view.h"

#include "model/story/emphasis.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>

namespace plotloom {

ProseView::ProseView(const QString& objectName)
{
    setObjectName(objectName);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(FixedPixelWidth);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setDocumentMargin(theme::largeGap + theme::smallGap);
}

int ProseView::addParagraph(const QString& text, theme::Text style, const QColor& colour, int spaceAbove)
{
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    QTextBlockFormat block;
    if (!document()->isEmpty()) {
        cursor.insertBlock();
        block.setTopMargin(spaceAbove);
    }
    cursor.setBlockFormat(block);
    QTextCharFormat characters;
    characters.setFont(theme::font(style));
    characters.setForeground(colour);
    const int start = cursor.position();
    cursor.insertText(text, characters);
    return start;
}

void ProseView::addProse(const QString& text, const QColor& colour)
{
    for (const QString& line : text.split('\n')) {
        if (!line.trimmed().isEmpty()) {
            QTextCursor cursor(document());
            cursor.setPosition(addParagraph({}, theme::Text::Prose, colour, theme::smallGap));
            QTextCharFormat format;
            format.setFont(theme::font(theme::Text::Prose));
            format.setForeground(colour);
            for (const TextRun& run : textRuns(line)) {
                format.setFontItalic(run.isItalic);
                format.setFontWeight(run.isBold ? QFont::Bold : QFont::Normal);
                cursor.insertText(run.text, format);
            }
        }
    }
}

void ProseView::scrollTo(int position)
{
    const QRectF bounds = document()->documentLayout()->blockBoundingRect(document()->findBlock(position));
    verticalScrollBar()->setMaximum(std::max(0, int(document()->size().height()) - viewport()->height()));
    verticalScrollBar()->setValue(int(bounds.top() - document()->documentMargin()));
}

void ProseView::resizeEvent(QResizeEvent* event)
{
    constexpr int widestLine = 900;
    setLineWrapColumnOrWidth(std::min(viewport()->width(), widestLine));
    QTextEdit::resizeEvent(event);
}

} // namespace plotloom
