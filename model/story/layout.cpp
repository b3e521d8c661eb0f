#include "model/story/layout.h"

#include "model/story/drawing.h"
#include "model/story/free_room.h"
#include "model/story/layered/arrangement.h"

#include <QSet>

namespace plotloom {
namespace {

/// A passage with half the room to its neighbours, less a little so that neighbours do not count as touching.
QRectF roomAt(QPointF position)
{
    return QRectF(position, QSizeF(cardSize.width() / cardStretch, cardSize.height()))
        .adjusted(-9, -20, 9, 20);
}

/// Some passages as a book of their own, laid out. Stories start where links from the others arrive.
template <typename Test>
Book arrangedPart(const Book& book, const Test& isInPart)
{
    Book part{.starts = book.starts};
    for (const Passage& passage : book.passages) {
        if (isInPart(passage)) {
            part.passages += passage;
            continue;
        }
        for (const Choice& choice : passage.choices) {
            part.starts += choice.to;
        }
    }
    layered::arrange(part);
    return part;
}

void putBack(Book& book, const Book& part, QPointF shift)
{
    for (Passage passage : part.passages) {
        *passage.position += shift;
        book.passages[book.indexOf(passage.id)] = std::move(passage);
    }
}

/// What no other passage should cover: the cards, and the stretches where links run past a row.
QList<QRectF> shapesOf(const Book& part)
{
    QList<QRectF> shapes;
    for (const Passage& passage : part.passages) {
        shapes += roomAt(*passage.position);
        for (const Choice& choice : passage.choices) {
            for (qsizetype i = 1; i + 1 < choice.route.size(); ++i) {
                if (choice.route[i - 1].x() == choice.route[i].x()) {
                    const QRectF stretch(choice.route[i - 1], choice.route[i] + QPointF(1, 0));
                    shapes += stretch.normalized().translated(*passage.position);
                }
            }
        }
    }
    return shapes;
}

} // namespace

Book laidOut(Book book, const QList<PassageId>& only)
{
    if (only.isEmpty()) {
        layered::arrange(book);
        return book;
    }
    const QSet<PassageId> chosen(only.begin(), only.end());
    const Book part = arrangedPart(book, [&](const Passage& passage) { return chosen.contains(passage.id); });
    QRectF before;
    QRectF after;
    QList<QRectF> others;
    for (const Passage& passage : std::as_const(book.passages)) {
        if (const Passage* moved = part.find(passage.id)) {
            before |= roomAt(passage.position.value_or(QPointF()));
            after |= roomAt(*moved->position);
        } else if (passage.position) {
            others += roomAt(*passage.position);
        }
    }
    const QPointF apart = before.center() - after.center();
    const QPointF shift(std::round(apart.x()), std::round(apart.y()));
    std::ranges::for_each(others, [&](QRectF& other) { other.translate(-shift); });
    putBack(book, part, shift + shiftToFreeRoom(shapesOf(part), others));
    return book;
}

void placeUnplaced(Book& book)
{
    double top = 0;
    for (const Passage& passage : std::as_const(book.passages)) {
        top = passage.position ? std::max(top, passage.position->y() + layoutStep.y()) : top;
    }
    putBack(book, arrangedPart(book, [](const Passage& passage) { return !passage.position; }), {0, top});
}

QPointF freeSpotBelow(const Book& book, const Passage& passage)
{
    const QPointF below = passage.position.value_or(QPointF()) + QPointF(0, layoutStep.y());
    for (int attempt = 0;; ++attempt) {
        const int columns = (attempt + 1) / 2 * (attempt % 2 == 0 ? -1 : 1);
        const QPointF spot = below + QPointF(columns * layoutStep.x(), 0);
        const bool isTaken = std::ranges::any_of(book.passages, [&](const Passage& other) {
            const QPointF apart = other.position.value_or(QPointF()) - spot;
            return std::abs(apart.x()) < layoutStep.x() && std::abs(apart.y()) < layoutStep.y();
        });
        if (!isTaken) {
            return spot;
        }
    }
}

} // namespace plotloom
