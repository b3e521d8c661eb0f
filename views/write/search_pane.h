#pragma once

#include "model/story/text_search.h"
#include "views/write/book_pane.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace plotloom {

/// Finds and replaces in the current book or in all, with each change shown first.
class SearchPane : public BookPane {
    Q_OBJECT

public:
    explicit SearchPane(Studio& studio);

Q_SIGNALS:
    /// After its passage has been selected.
    void matchOpened(const plotloom::TextMatch& match);

private:
    struct Found {
        qsizetype book = 0; ///< A place in m_books.
        TextMatch match;
    };

    void refresh(bool isAnother) override;
    QList<Book> booksToSearch() const;
    void search();
    void showMatches();
    /// Places in m_found.
    QSet<qsizetype> unticked() const;
    void replace();

    Preview m_searching;
    QList<Book> m_asked;
    QList<Book> m_books; ///< As they were when they were searched.
    QList<Found> m_found;

    QLineEdit* m_query;
    QLineEdit* m_replacement;
    QCheckBox* m_matchesCase;
    QCheckBox* m_isWholeWords;
    QCheckBox* m_includesNames;
    QCheckBox* m_isForAllBooks;
    QLabel* m_summary;
    QTreeWidget* m_results;
    QPushButton* m_replace;
};

} // namespace plotloom
