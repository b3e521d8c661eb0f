#pragma once

#include <QLineEdit>
#include <QTimer>

namespace plotloom {

class Document;

/// Leaves Undo and Redo to the document while a field holds no change of its own.
void leaveUndoToDocument(QLineEdit* field);

/// A field of one line whose text is to be stored as it is typed, so that a crash costs less than a second.
class LiveLine : public QLineEdit {
    Q_OBJECT

public:
    LiveLine(const QString& objectName, const QString& accessibleName);

    /// Sets the text, unless the user is in the middle of changing it and it is still for the same thing.
    void showText(const QString& text, bool isAnother);
    /// What it showed before the user began.
    const QString& textBefore() const { return m_before; }
    /// For Document::commit. It stays the same until the user has finished.
    int gesture(Document& document);

Q_SIGNALS:
    /// Until the user has finished, the text may be half of a word, and is nothing to complain of.
    void edited(bool isFinished);

private:
    QTimer m_delay;
    QString m_before;
    bool m_hasBegun = false;
    int m_gesture = 0;
};

} // namespace plotloom
