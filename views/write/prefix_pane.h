#pragma once

#include "model/project/stories/rated_prefixes.h"
#include "model/story/rules.h"
#include "views/write/book_pane.h"

class QTreeWidget;

namespace plotloom {

/// Every story so far as a tree, with its ratings. A book has far too many, so a branch is made when it is
/// opened.
class PrefixPane : public BookPane {
    Q_OBJECT

public:
    explicit PrefixPane(Studio& studio);

Q_SIGNALS:
    void pathChosen(const QList<plotloom::PassageId>& path);

private:
    struct Source {
        Book book;
        RatedPrefixes rated;
        Rules rules;
    };
    class Item;

    void refresh(bool isAnother) override;
    void showSource(const std::shared_ptr<const Source>& source);
    /// Null for the starts.
    void addChildren(Item* parent);

    Preview m_counting;
    std::pair<Book, QString> m_requested; ///< With the revision of the ratings.
    std::shared_ptr<const Source> m_source;
    QSet<QList<PassageId>> m_opened;
    QTreeWidget* m_tree;
};

} // namespace plotloom
