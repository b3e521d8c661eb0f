#include "model/story/free_room.h"

#include <QHash>

#include <numbers>

namespace plotloom {
namespace {

/// Finds the obstacles near a shape by the squares of a grid.
class Obstacles {
public:
    explicit Obstacles(const QList<QRectF>& obstacles)
    {
        for (const QRectF& obstacle : obstacles) {
            anyCell(obstacle, [&](const Cell& cell) {
                m_inCell[cell] += obstacle;
                return false;
            });
        }
    }

    bool overlap(const QRectF& shape) const
    {
        return anyCell(shape, [&](const Cell& cell) {
            return std::ranges::any_of(m_inCell.value(cell),
                                       [&](const QRectF& other) { return other.intersects(shape); });
        });
    }

private:
    using Cell = std::pair<int, int>;

    template <typename Test>
    static bool anyCell(const QRectF& shape, const Test& test)
    {
        // Files can put a passage anywhere.
        const auto cellOf = [](double at) { return int(std::clamp(std::floor(at / 256), -1e9, 1e9)); };
        for (int y = cellOf(shape.top()); y <= cellOf(shape.bottom()); ++y) {
            for (int x = cellOf(shape.left()); x <= cellOf(shape.right()); ++x) {
                if (test(Cell(x, y))) {
                    return true;
                }
            }
        }
        return false;
    }

    QHash<Cell, QList<QRectF>> m_inCell;
};

} // namespace

QPointF shiftToFreeRoom(const QList<QRectF>& shapes, const QList<QRectF>& obstacles)
{
    constexpr int directions = 48;
    const Obstacles grid(obstacles);
    for (double distance = 0;; distance += 20 + distance / 32) {
        for (int direction = 0; direction < directions; ++direction) {
            const double angle = 2 * std::numbers::pi * direction / directions;
            const QPointF shift(std::round(distance * std::cos(angle)),
                                std::round(distance * std::sin(angle)));
            if (std::ranges::none_of(
                    shapes, [&](const QRectF& shape) { return grid.overlap(shape.translated(shift)); })) {
                return shift;
            }
        }
    }
}

} // namespace plotloom
