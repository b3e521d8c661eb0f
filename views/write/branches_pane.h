#pragma once

#include "model/project/stories/branch_ratings.h"
#include "views/write/book_pane.h"

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace plotloom {

/// How each type of reader rated the selected passage, and each way on from it.
class BranchesPane : public BookPane {
public:
    explicit BranchesPane(Studio& studio);

private:
    void refresh(bool isAnother) override;
    void showRatings();
    QTreeWidgetItem* addRow(const QString& name, const BranchRatings::Totals& totals);
    QString hint() const;

    Preview m_counting;
    /// The book, the revision of the ratings, and the model with the names of its types.
    std::tuple<BookId, QString, ModelId, QStringList> m_requested;
    BranchRatings m_rated;
    QTreeWidget* m_tree;
    QLabel* m_hint;
};

} // namespace plotloom
