#pragma once

#include "views/common/graph/graph_view.h"

class QLineEdit;
class QListView;

namespace plotloom {

/// The passages of a graph as a list, by chapter. It shares the graph's selection and its folded chapters.
class Outline : public QWidget {
    Q_OBJECT

public:
    explicit Outline(GraphView& graph);

    QWidget* list() const;
    /// For changes that move nothing on the graph, such as a rename or a new problem.
    void refresh();

Q_SIGNALS:
    /// By the user.
    void passageSelected(plotloom::PassageId passage);

private:
    class Model;

    void showSelection();
    void takeSelection();

    GraphView& m_graph;
    Model* m_model;
    QLineEdit* m_filter;
    QListView* m_list;
    bool m_isSyncing = false;
};

} // namespace plotloom
