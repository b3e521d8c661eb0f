#pragma once

#include "views/common/graph/graph_view.h"

namespace plotloom {

/// The whole book in a corner of its graph, shown while only a part fits. A click or a drag goes there.
class Minimap : public QWidget {
public:
    explicit Minimap(GraphView& graph);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void place();
    /// From the scene to the map. A long, thin book is stretched to fill it.
    QTransform mapping() const;
    QPixmap drawBook() const;

    GraphView& m_graph;
    QPixmap m_book; ///< Null while it is out of date.
};

} // namespace plotloom
