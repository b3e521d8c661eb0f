#pragma once

#include "model/project/edit.h"

#include <QThreadPool>
#include <QUndoStack>

namespace plotloom {

/// An open project. Every edit takes effect at once, can be undone, and is written to the file in the
/// background, in order.
class Document : public QObject {
    Q_OBJECT

public:
    Document(QString path, Project project);
    /// Waits for the edits that are still being written.
    ~Document() override;

    const QString& path() const { return m_path; }
    const Project& project() const { return m_project; }
    QUndoStack* undoStack() { return &m_undoStack; }

    /// Edits that follow each other with the same non-zero `gesture` are one undo step.
    void commit(const Edit& edit, int gesture = 0);
    /// A value for commit() that has not been used before.
    int newGesture() { return ++m_lastGesture; }

    /// Waits for what is unsaved to be written, and says whether it was. For closing the project.
    /// Edits whose write failed are kept, and tried again here and with the next edit.
    bool flush();

Q_SIGNALS:
    /// For an undo, this is the inverse of the edit.
    void changed(const plotloom::Edit& edit);
    void saveFailed(const plotloom::Diagnostic& diagnostic);

private:
    class Command;

    void apply(const Edit& edit);
    void save();
    void finishSaving(const Result<void>& result);

    QString m_path;
    Project m_project;
    QUndoStack m_undoStack;
    int m_lastGesture = 0;

    QList<Change> m_unsaved;
    qsizetype m_beingSaved = 0; ///< How many of the unsaved changes the writer has.
    QThreadPool m_writer;
};

} // namespace plotloom
