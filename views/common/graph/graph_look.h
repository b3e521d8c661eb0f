#pragma once

#include "model/core/diagnostic.h"
#include "views/common/graph/graph_scene.h"

#include <span>

class QPainter;

namespace plotloom {

/// How a passage or a link stands to the story that is being told, or to an earlier state of the book.
enum class Emphasis { Normal, Faded, Planned, Told, Added, Removed, Changed };

/// What is shown on a graph beyond the book itself.
struct GraphLook {
    QSet<PassageId> selected;
    LinkEnds selectedLink;
    QHash<PassageId, Emphasis> passages;
    QHash<LinkEnds, Emphasis> links;
    Emphasis others = Emphasis::Normal;
    /// From 0 to 1, or down to -1 in the contrasting colour. Passages that a heat map leaves out have 0.
    QHash<PassageId, double> heat;
    /// What to print for a passage's heat, in place of a percentage.
    QHash<PassageId, QString> heatLabels;
    /// The worst of each passage.
    QHash<PassageId, Diagnostic> problems;

    /// The worst of these passages', if they have any.
    std::optional<Severity> problemsIn(const Book& book, std::span<const int> nodes) const;
};

/// The part of a scene that a widget shows.
struct Viewport {
    QPointF origin; ///< The point of the scene at the top left corner.
    double zoom = 1;
    QSizeF size;

    QPointF toView(QPointF point) const { return (point - origin) * zoom; }
    QRectF toView(const QRectF& area) const { return {toView(area.topLeft()), area.size() * zoom}; }
    QPointF toScene(QPointF point) const { return point / zoom + origin; }
    QRectF visible() const { return {origin, size / zoom}; }
    void centreOn(QPointF point) { origin = point - QPointF(size.width(), size.height()) / (2 * zoom); }
};

/// Below this, cards are plain blocks and arrows have no heads.
inline constexpr double zoomForNames = 0.24;

// Both draw less the more there is in view, so that a frame takes about the same time at any zoom.
void paintArrows(QPainter& painter, const GraphScene& scene, const GraphLook& look, const Viewport& view);
void paintCards(QPainter& painter, const GraphScene& scene, const GraphLook& look, const Viewport& view);

/// Beneath the arrows.
void paintChapterFrames(QPainter& painter, const GraphScene& scene, const Viewport& view);

} // namespace plotloom
