#pragma once

#include "model/story/book.h"
#include "views/common/document.h"

#include <QPlainTextEdit>

class QCompleter;
class QStringListModel;

namespace plotloom {

/// An editor whose every change goes straight to the document, which also does its undoing.
class LiveText : public QPlainTextEdit {
    Q_OBJECT

public:
    LiveText(Document& document, const QString& objectName, const QString& accessibleName);

    /// Unlike toPlainText(), this keeps no-break spaces.
    const QString& text() const { return m_text; }
    /// Puts the cursor where the text differs, as suits an undo, or at the start if it is another text
    /// altogether.
    void showText(const QString& text, bool isAnother);
    /// For Document::commit. It stays the same through a run of typing, and changes when the cursor is moved.
    int gesture() const { return m_gesture; }

Q_SIGNALS:
    void edited(const QString& text);
    void completed();

protected:
    struct Completion {
        QString shown;
        TextSpan replaced;
        QString inserted;
    };

    /// What to offer at the cursor.
    virtual QList<Completion> completions() const { return {}; }
    QTextCursor cursorOver(TextSpan span) const;
    void endGesture() { m_gesture = m_document.newGesture(); }

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QString rawText() const;
    void offer();

    Document& m_document;
    QString m_text;
    int m_gesture = 0;
    QList<Completion> m_offered;
    QStringListModel* m_offers;
    QCompleter* m_completer;
};

/// Whether a field is about to take Undo or Redo for itself.
bool claimsUndoKeys(const QEvent& event);

} // namespace plotloom
