#pragma once

#include "views/write/book_pane.h"

class QComboBox;

namespace plotloom {

class LiveLine;
class LiveText;

/// The book's name, its dictionary and its notes, such as imported front matter.
class BookDetails : public BookPane {
public:
    explicit BookDetails(Studio& studio);

    void showNote(qsizetype note);

private:
    void refresh(bool isAnother) override;
    void commitName(bool isFinished);
    void edit(const QString& description, const std::function<void(Book&)>& change, int gesture = 0);

    LiveLine* m_name;
    QComboBox* m_dictionary;
    QComboBox* m_notes;
    QWidget* m_removeNote;
    LiveText* m_note;
};

} // namespace plotloom
