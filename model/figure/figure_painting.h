#pragma once

#include "model/figure/figure_layout.h"

namespace plotloom {

/// Memory to paint into, of pixels that are each 0xFFRRGGBB.
struct Pixels {
    uchar* bytes = nullptr;
    QSize size;
    qsizetype bytesPerLine = 0;
};

/// With `scale` pixels to a unit of the layout. If any points are highlighted, the others fade.
void paintFigure(const FigureLayout& layout, const QList<FigurePoint>& highlighted, const Pixels& pixels,
                 double scale);

/// A group's marker as charts draw it, in the middle of the pixels. The others stay as they are.
void paintMarker(int group, const Pixels& pixels);

} // namespace plotloom
