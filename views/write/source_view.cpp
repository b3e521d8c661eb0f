#include "views/write/source_view.h"

#include "model/core/tr.h"
#include "views/common/theme.h"

#include <QRegularExpression>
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
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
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

/// Lines may break between the words, and 12 is not found in 112.
QRegularExpression patternOfWords(const QString& words)
{
    QStringList parts = words.split(' ');
    for (QString& part : parts) {
        part = QRegularExpression::escape(part);
    }
    const QString before = words.front().isDigit() ? R"((?<!\d))" : "";
    const QString after = words.back().isDigit() ? R"((?!\d))" : "";
    return QRegularExpression(before + parts.join(R"([\h\v]+)") + after,
                              QRegularExpression::CaseInsensitiveOption);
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
    // The scroll bar is silent when the text follows the cursor.
    connect(
        this, &QPlainTextEdit::updateRequest, this,
        [this] {
            if (firstVisibleBlock().position() != m_markedFrom) {
                markVisible();
            }
        },
        Qt::QueuedConnection);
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

bool SourceView::revealWords(const QString& words, qsizetype offset)
{
    if (words.trimmed().isEmpty()) {
        return true;
    }
    const QRegularExpression pattern = patternOfWords(words.simplified());
    const QString text = toPlainText();
    for (const qsizetype from : {offset, qsizetype(0)}) {
        if (const auto match = pattern.match(text, from); match.hasMatch()) {
            reveal({match.capturedStart(), match.capturedLength()});
            return true;
        }
    }
    return false;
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
    m_markedFrom = firstVisibleBlock().position();
    QList<QTextEdit::ExtraSelection> selections;
    const auto add = [&](TextSpan span, const QTextCharFormat& format) {
        if (span.end() >= m_markedFrom && span.start < m_markedFrom + moreThanAScreen &&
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
