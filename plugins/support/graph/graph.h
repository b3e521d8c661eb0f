#pragma once

#include "model/core/diagnostic.h"
#include "model/story/book.h"

namespace plotloom::graph {

/// Colours are 0xRRGGBB.
struct Look {
    quint32 fill = 0xFFFFFF;
    quint32 border = 0x8A94A3;
};

/// Blue and orange, which stay apart for colour-blind readers.
inline constexpr Look startLook{0xDCECF9, 0x0072B2};
inline constexpr Look endingLook{0xFDEBD3, 0xC25700};

/// "#rrggbb"
QString colourName(quint32 rgb);

struct Node {
    QString name;
    QPointF position; ///< As in Passage.
    bool isStart = false;
    bool isEnding = false;

    Look look() const { return isStart ? startLook : isEnding ? endingLook : Look(); }
};

/// All the choices that lead from one node to another.
struct Edge {
    int from = 0;
    int to = 0;
    QStringList labels;
    QList<QPointF> route; ///< As in Choice.
};

struct Graph {
    QList<Node> nodes; ///< In the book's order.
    QList<Edge> edges;
    Diagnostics losses;
};

/// Lays out any passages that have no position. Broken links are left out.
Graph graphOf(Book book);

} // namespace plotloom::graph
