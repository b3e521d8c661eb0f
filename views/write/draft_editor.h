#pragma once

#include "model/core/result.h"
#include "model/prose/draft.h"

#include <QUndoStack>
#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace plotloom {

class HeaderBar;
class SourceView;

/// The source of an import above the queue of its doubts. One key settles a doubt, splits, merges or relinks.
class DraftEditor : public QWidget {
    Q_OBJECT

public:
    /// A draft without marks is only shown. `notices` are doubts that nothing here can settle.
    DraftEditor(const Draft& draft, Diagnostics notices);

    const Draft& draft() const { return m_draft; }
    QUndoStack* undoStack() { return &m_undoStack; }

    /// By its place in the book and its name.
    void revealPassage(qsizetype place, const QString& name);
    /// Queues the passages of the draft's book that nothing leads to.
    void listUnreferenced(const Book& book);

Q_SIGNALS:
    void changed();
    /// With the place in the book of the passage that the cursor is now in.
    void cursorEntered(qsizetype place);
    void refused(const plotloom::Diagnostics& why);

private:
    class Change;
    /// A row of the queue.
    struct Entry {
        QString text;
        qsizetype mark = -1;  ///< Of a doubt.
        qsizetype place = -1; ///< In the book, of a passage that nothing leads to.

        bool operator==(const Entry&) const = default;
    };

    QPushButton* addTool(const QString& objectName, const QString& text, const QString& key,
                         const QString& help, const std::function<void()>& use);
    QWidget* makeSourcePane();
    void addSearch(HeaderBar* bar);
    QWidget* makeQueuePane();

    void apply(const QString& description, const Result<Draft>& draft);
    void showDraft(const Draft& draft);
    void fillQueue();
    void showQueue(bool isShown);
    void showEntry();
    Entry currentEntry() const;
    void decide(bool isAccepted);
    void askToSplit();
    void askToLink();

    Draft m_draft;
    Diagnostics m_notices;
    QList<Entry> m_doubts;
    QList<Entry> m_unreferenced;
    QUndoStack m_undoStack;

    SourceView* m_source;
    QLabel* m_queueTitle;
    QListWidget* m_queue;
    QList<QPushButton*> m_verdicts;
};

} // namespace plotloom
