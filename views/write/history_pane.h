#pragma once

#include "views/write/book_pane.h"

class QAbstractItemView;
class QListWidget;

namespace plotloom {

/// The book's named snapshots, above the steps that can be undone.
class HistoryPane : public BookPane {
    Q_OBJECT

public:
    explicit HistoryPane(Studio& studio);

    void takeSnapshot();

Q_SIGNALS:
    void comparisonWanted(const plotloom::Snapshot& snapshot);

private:
    void refresh(bool isAnother) override;

    QList<Snapshot> m_listed;
    QListWidget* m_snapshots;
    QAbstractItemView* m_steps = nullptr;
    QList<QWidget*> m_forPicked;
};

} // namespace plotloom
