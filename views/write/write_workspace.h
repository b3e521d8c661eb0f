#pragma once

#include "views/common/workspace.h"

class QLabel;

namespace plotloom {

class GraphView;
class PassageEditor;
class Picker;

/// The current book as a graph, beside an editor for the selected passage.
class WriteWorkspace : public Workspace {
public:
    WriteWorkspace(Studio& studio, ProjectActions& actions);

private:
    std::optional<Need> need() const override;
    void refresh() override;

    void movePassage(PassageId id, QPointF position);
    void tidy();
    void reviewNext();

    Picker* m_book;
    QLabel* m_size;
    GraphView* m_graph;
    PassageEditor* m_editor;
    /// The first is the one under review.
    QList<std::pair<ImportedBooks, QString>> m_imports;
};

} // namespace plotloom
