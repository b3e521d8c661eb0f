#pragma once

#include "model/prose/draft.h"

#include <QPlainTextEdit>

namespace plotloom {

/// A file's text, read-only, with a draft's headings, links and doubts marked on it.
class SourceView : public QPlainTextEdit {
public:
    SourceView();

    void setDraft(const Draft& draft);
    /// Selects some text and brings it to the middle.
    void reveal(TextSpan span);
    /// Reveals the first place from `offset` on that has these words, going round at the end. Says whether
    /// there is one.
    bool revealWords(const QString& words, qsizetype offset);
    /// The selection, else the word at the cursor.
    TextSpan chosenSpan() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Only what is on screen, since a book has thousands of marks.
    void markVisible();

    Draft m_draft;
    int m_markedFrom = 0;
};

} // namespace plotloom
