#pragma once

#include "views/write/book_pane.h"

class QCheckBox;
class QLabel;
class QTabWidget;

namespace plotloom {

class LiveLine;
class BookDetails;
class ChoicesPane;
class CodeField;
class PassageText;

/// The inspector: the selected passage, or the book itself when there is none.
class PassageEditor : public BookPane {
    Q_OBJECT

public:
    explicit PassageEditor(Studio& studio);

    ChoicesPane* choices() const { return m_choices; }
    void focusName();
    /// With the cursor at the end.
    void focusText();
    void selectInText(TextSpan span);
    void showNote(qsizetype note);
    void showChoiceTo(PassageId target);

Q_SIGNALS:
    /// The passage went while one of its fields had the focus.
    void emptied();

private:
    void refresh(bool isAnother) override;
    QTabWidget* makeTabs();

    void commitName(bool isFinished);
    void commitText(const QString& text);
    void createIfMissing(const QString& target, int gesture);
    void follow(const QString& target);

    /// The choices with conditions that have gone from the text since the passage was selected.
    QList<Choice> m_lostChoices;

    BookDetails* m_bookDetails;
    QWidget* m_fields;
    LiveLine* m_name;
    PassageText* m_text;
    QLabel* m_words;
    QCheckBox* m_isStart;
    QCheckBox* m_isEnding;
    ChoicesPane* m_choices;
    CodeField* m_effects;
    QTabWidget* m_tabs;
};

} // namespace plotloom
