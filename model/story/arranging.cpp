#include "model/story/arranging.h"

#include "model/story/layout.h"

#include <cmath>

namespace plotloom {
namespace {

double& coordinate(Book& book, PassageId id, Qt::Orientation axis)
{
    std::optional<QPointF>& position = book.passages[book.indexOf(id)].position;
    position = position.value_or(QPointF());
    return axis == Qt::Horizontal ? position->rx() : position->ry();
}

/// Gives the distance from the first to the last.
double sortAlong(Book& book, QList<PassageId>& ids, Qt::Orientation axis)
{
    std::ranges::stable_sort(ids, {}, [&](PassageId id) { return coordinate(book, id, axis); });
    return ids.isEmpty() ? 0 : coordinate(book, ids.last(), axis) - coordinate(book, ids.first(), axis);
}

} // namespace

Book withPassagesMoved(Book book, const QList<PassageId>& ids, QPointF offset)
{
    for (const PassageId id : ids) {
        coordinate(book, id, Qt::Horizontal) += offset.x();
        coordinate(book, id, Qt::Vertical) += offset.y();
    }
    return book;
}

Book withPassagesAligned(Book book, QList<PassageId> ids, Qt::Orientation line)
{
    const Qt::Orientation across = line == Qt::Horizontal ? Qt::Vertical : Qt::Horizontal;
    double sum = 0;
    for (const PassageId id : std::as_const(ids)) {
        sum += coordinate(book, id, across);
    }
    sortAlong(book, ids, line);
    double earliest = -std::numeric_limits<double>::infinity();
    for (const PassageId id : std::as_const(ids)) {
        coordinate(book, id, across) = std::round(sum / double(ids.size()));
        double& along = coordinate(book, id, line);
        along = std::max(along, earliest);
        earliest = along + (line == Qt::Horizontal ? layoutStep.x() : layoutStep.y());
    }
    return book;
}

Book withPassagesSpread(Book book, QList<PassageId> ids)
{
    const double width = sortAlong(book, ids, Qt::Horizontal);
    const Qt::Orientation axis = width >= sortAlong(book, ids, Qt::Vertical) ? Qt::Horizontal : Qt::Vertical;
    const double length = sortAlong(book, ids, axis);
    for (qsizetype i = 1; i + 1 < ids.size(); ++i) {
        coordinate(book, ids[i], axis) =
            std::round(coordinate(book, ids.first(), axis) + length * double(i) / double(ids.size() - 1));
    }
    return book;
}

} // namespace plotloom
