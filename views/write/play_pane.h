#pragma once

#include "model/story/trial.h"
#include "views/write/book_pane.h"

class QLabel;
class QListWidget;
class QPushButton;

namespace plotloom {

class ProseView;
class ValuesTable;

/// Plays the book from any passage, with its variables in view and open to change.
class PlayPane : public BookPane {
    Q_OBJECT

public:
    explicit PlayPane(Studio& studio);

    /// From the selected passage, or else from the start.
    void playFromHere();

Q_SIGNALS:
    void pathChosen(const QList<plotloom::PassageId>& path);

private:
    void refresh(bool isAnother) override;
    void start(PassageId passage);
    void take(int choice);
    void moved();
    void showChoices(const Passage& passage);
    void showValues();
    void setValue(int row, int value);

    Trial m_trial;
    BookId m_book;
    ProseView* m_prose;
    QListWidget* m_choices;
    QLabel* m_outcome;
    ValuesTable* m_values;
    QPushButton* m_back;
};

} // namespace plotloom
