#pragma once

#include "model/project/edit.h"
#include "model/project/stories/storytelling.h"

#include <QDialog>

class QComboBox;
class QSpinBox;
class QTreeWidget;

namespace plotloom {

/// What the drama manager aims for, how long stories are, and which passages it must and must not tell.
class LimitsDialog : public QDialog {
public:
    LimitsDialog(QList<Book> books, const StoryOptions& options, QWidget* parent);

    /// Sets the objective and the lengths.
    void applyTo(StoryOptions& options) const;
    /// Tags the passages as they are ticked. It has no changes if the ticks are as they were.
    Edit edit() const;

private:
    QWidget* makePassageList();

    QList<Book> m_books;
    QComboBox* m_objective;
    QSpinBox* m_shortest;
    QSpinBox* m_longest;
    QTreeWidget* m_passages;
};

} // namespace plotloom
