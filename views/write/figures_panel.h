#pragma once

#include "model/story/figures.h"
#include "views/common/studio.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QTreeWidget;

namespace plotloom {

/// The figures of the current book. It works, and marks the graph, only while it is shown.
class FiguresPanel : public QWidget {
    Q_OBJECT

public:
    explicit FiguresPanel(Studio& studio);

    QSize sizeHint() const override;

Q_SIGNALS:
    /// For each passage, the share of readers who see it. Empty for no heat map.
    void heatChosen(const QHash<plotloom::PassageId, double>& heat);
    /// Empty for no story.
    void pathChosen(const QList<plotloom::PassageId>& path);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QTreeWidget* makeList(const QString& objectName, const QStringList& headings);
    void followBook();
    void showFigures();
    void markGraph();

    Studio& m_studio;
    Preview m_working;
    std::optional<Book> m_book; ///< The one whose figures were last asked for.
    BookFigures m_figures;
    QHash<PassageId, double> m_heatOnGraph;
    QList<PassageId> m_pathOnGraph;

    QLabel* m_stories;
    QLabel* m_counting;
    QCheckBox* m_shortest;
    QCheckBox* m_longest;
    QCheckBox* m_heat;
    QTreeWidget* m_endings;
    QLabel* m_chances;
    QTreeWidget* m_alwaysSeen;
};

} // namespace plotloom
