#pragma once

#include "plugins/support/graph/graph.h"

#include <QRectF>

#include <array>

namespace plotloom::graph {

/// A graph as shapes, so that SVG and PNG show the same. They are painted in the order of the members.
struct Picture {
    static constexpr quint32 paper = 0xFFFFFF;
    static constexpr quint32 ink = 0x1F2933;
    static constexpr quint32 arrowColour = 0x6B7685;
    static constexpr double lineWidth = 1.3;
    static constexpr std::array<double, 2> dashes{5, 4};
    static constexpr const char* fontFamilies = "Inter, Helvetica, Arial, sans-serif";

    struct Arrow {
        QList<QPointF> curve; ///< A chain of cubic Bézier curves, as from linkCurve.
        std::array<QPointF, 3> head;
        bool isDashed = false;
    };
    struct Box {
        QRectF rect;
        double radius = 0;
        Look look;
        QString name; ///< In full, for a tooltip.
    };
    struct Text {
        QPointF baseline;
        QString words;
        double size = 0;
        double room = 0; ///< The width to centre it in. Zero for text that starts at `baseline`.
        bool isBold = false;
    };

    QRectF bounds;
    QList<Arrow> arrows;
    QList<Box> boxes;
    QList<Text> texts;
};

/// With the title and a key above the graph.
Picture pictureOf(const Graph& graph, const QString& title);

} // namespace plotloom::graph
