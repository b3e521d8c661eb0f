#pragma once

#include "model/project/edit.h"

#include <QThreadPool>
#include <QTimer>
#include <QUndoStack>

namespace plotloom {

class SharedFile;

/// An open project. Every edit takes effect at once, can be undone, and is written to the file in the
/// background, in order. What other programs write to the file shows here too.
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
    /// Stores what is no step of the user's, such as the cells of a sweep as they finish.
    void keep(const Edit& edit);

    /// Waits for what is unsaved to be written, and says whether the file now has the whole project. For
    /// closing it. Edits whose write failed are kept, and tried again here and a few times a second.
    bool flush();

Q_SIGNALS:
    /// Whoever made the change. For an undo, this is the inverse of the edit.
    void changed(const plotloom::Edit& edit);
    /// Follows changed() when the user made the change here.
    void edited(const plotloom::Edit& edit);
    void saveFailed(const plotloom::Diagnostic& diagnostic);

private:
    class Command;
    struct Report;

    void apply(const Edit& edit);
    /// Writes what is unsaved, if anything, and fetches what others have written.
    void synchronise();
    void finishSynchronising(const Report& report);

    QString m_path;
    Project m_project;
    QUndoStack m_undoStack;
    int m_lastGesture = 0;

    std::unique_ptr<SharedFile> m_file; ///< Used by the writer alone.
    QList<Change> m_unsaved;
    bool m_isSynchronising = false;
    QString m_lastFailure; ///< Its code, so that a lasting fault is not reported with every look at the file.
    QTimer m_watch;
    QThreadPool m_writer;
};

} // namespace plotloom
