#include "views/write/source_view.h"

#include "model/core/tr.h"
#include "views/common/theme.h"

#include <QScrollBar>
#include <QTextBlock>

namespace plotloom {
namespace {

QTextCharFormat formatOf(const Mark& mark)
{
    const theme::Colours& colours = theme::colours();
    QTextCharFormat format;
    if (!mark.doubt.isEmpty()) {
        format.setForeground(colours.surface);
        format.setBackground(colours.contrast);
    } else if (mark.isAccepted && mark.kind == Mark::Kind::Heading) {
        format.setForeground(colours.surface);
        format.setBackground(colours.good);
    } else if (mark.isAccepted) {
        format.setForeground(colours.accent);
        format.setBackground(colours.accentWash);
        format.setFontUnderline(true);
    }
    return format;
}

} // namespace

SourceView::SourceView()
{
    setObjectName("source");
    setAccessibleName(Tr::tr("Source text"));
    setPlaceholderText(Tr::tr("A folder or an archive has no single text to show."));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(QFrame::NoFrame);
    setAcceptDrops(false);
    document()->setDocumentMargin(theme::gap);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &SourceView::markVisible);
}

void SourceView::setDraft(const Draft& draft)
{
    if (std::exchange(m_draft, draft).text != draft.text) {
        const int top = verticalScrollBar()->value();
        const int cursor = textCursor().position();
        setPlainText(draft.text);
        QTextCursor kept = textCursor();
        kept.setPosition(std::min(cursor, int(draft.text.size())));
        setTextCursor(kept);
        verticalScrollBar()->setValue(top);
    }
    markVisible();
}

void SourceView::reveal(TextSpan span)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(int(span.end()));
    cursor.setPosition(int(span.start), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    centerCursor();
}

TextSpan SourceView::chosenSpan() const
{
    QTextCursor cursor = textCursor();
    if (!cursor.hasSelection()) {
        cursor.select(QTextCursor::WordUnderCursor);
    }
    return {cursor.selectionStart(), cursor.selectionEnd() - cursor.selectionStart()};
}

void SourceView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    if (textCursor().hasSelection()) {
        centerCursor();
    }
    markVisible();
}

void SourceView::markVisible()
{
    constexpr int moreThanAScreen = 20'000;
    const int first = firstVisibleBlock().position();
    QList<QTextEdit::ExtraSelection> selections;
    const auto add = [&](TextSpan span, const QTextCharFormat& format) {
        if (span.end() >= first && span.start < first + moreThanAScreen &&
            span.end() < document()->characterCount()) {
            QTextCursor cursor(document());
            cursor.setPosition(int(span.start));
            cursor.setPosition(int(span.end()), QTextCursor::KeepAnchor);
            selections += {cursor, format};
        }
    };
    QTextCharFormat leftOut;
    leftOut.setForeground(theme::colours().faint);
    leftOut.setFontStrikeOut(true);
    for (const TextSpan& span : std::as_const(m_draft.furniture)) {
        add(span, leftOut);
    }
    for (const Mark& mark : std::as_const(m_draft.marks)) {
        add(mark.span, formatOf(mark));
    }
    setExtraSelections(selections);
}

} // namespace plotloom
