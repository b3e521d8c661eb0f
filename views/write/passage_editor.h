#pragma once

#include "views/common/studio.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace plotloom {

/// The inspector for the selected passage. Every change goes straight to the document.
class PassageEditor : public QFrame {
public:
    explicit PassageEditor(Studio& studio);

    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null when none is selected.
    const Passage* passage() const;
    void commit(const QString& description, const Result<QList<Passage>>& passages, int gesture = 0);
    void showText(const Passage& passage);
    void showChoices(const Passage& passage);

    void commitName();
    void commitText();
    void commitEnding(bool isEnding);
    void follow(int choice);

    Studio& m_studio;
    std::pair<BookId, PassageId> m_shown;
    int m_typing = 0;

    QLabel* m_nothingSelected;
    QWidget* m_fields;
    QLineEdit* m_name;
    QPlainTextEdit* m_text;
    QLabel* m_choicesTitle;
    QListWidget* m_choices;
    QCheckBox* m_isEnding;
    QLabel* m_styles;
};

} // namespace plotloom
