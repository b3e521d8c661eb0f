#include "views/common/live_text.h"

#include "views/common/widgets.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStringListModel>

namespace plotloom {

bool claimsUndoKeys(const QEvent& event)
{
    if (event.type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

LiveText::LiveText(Document& document, const QString& objectName, const QString& accessibleName)
    : m_document(document), m_offers(new QStringListModel(this)), m_completer(new QCompleter(m_offers, this))
{
    named(this, objectName, accessibleName);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        // Highlighting counts as a change too.
        if (const QString now = rawText(); std::exchange(m_text, now) != now) {
            Q_EMIT edited(now);
        }
    });
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) {
                const Completion chosen = m_offered.value(index.row());
                QTextCursor cursor = cursorOver(chosen.replaced);
                cursor.insertText(chosen.inserted);
                setTextCursor(cursor);
                Q_EMIT completed();
            });
}

QString LiveText::rawText() const
{
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void LiveText::showText(const QString& text, bool isAnother)
{
    if (text == m_text && !isAnother) {
        return;
    }
    const qsizetype same = std::ranges::mismatch(std::as_const(m_text), text).in2 - text.begin();
    const qsizetype growth = std::max(text.size() - m_text.size(), qsizetype(0));
    const QSignalBlocker blocker(this);
    setPlainText(text);
    m_text = rawText();
    setTextCursor(cursorOver({isAnother ? 0 : same + growth, 0}));
    m_completer->popup()->hide();
    endGesture();
}

QTextCursor LiveText::cursorOver(TextSpan span) const
{
    QTextCursor cursor(document());
    cursor.setPosition(int(std::min(span.start, m_text.size())));
    cursor.setPosition(int(std::min(span.end(), m_text.size())), QTextCursor::KeepAnchor);
    return cursor;
}

bool LiveText::event(QEvent* event)
{
    if (claimsUndoKeys(*event)) {
        return true;
    }
    if (event->type() == QEvent::FocusIn &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        endGesture();
    }
    return QPlainTextEdit::event(event);
}

void LiveText::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_completer->popup()->isVisible() &&
        (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape)) {
        event->ignore();
        return;
    }
    const QString before = m_text;
    const int position = textCursor().position();
    QPlainTextEdit::keyPressEvent(event);
    if (m_text != before) {
        offer();
    } else if (textCursor().position() != position) {
        m_completer->popup()->hide();
        endGesture();
    }
}

void LiveText::mousePressEvent(QMouseEvent* event)
{
    endGesture();
    QPlainTextEdit::mousePressEvent(event);
}

void LiveText::offer()
{
    m_offered = completions();
    if (m_offered.isEmpty()) {
        m_completer->popup()->hide();
        return;
    }
    QStringList shown;
    std::ranges::transform(std::as_const(m_offered), std::back_inserter(shown), &Completion::shown);
    m_offers->setStringList(shown);
    QRect below = cursorRect(cursorOver({m_offered.constFirst().replaced.start, 0}));
    below.setWidth(260);
    m_completer->complete(below);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

} // namespace plotloom
