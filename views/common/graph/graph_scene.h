#pragma once

#include "model/story/book.h"

#include <QRectF>
#include <QSet>

namespace plotloom {

/// The passage that holds a link, and the one that it leads to.
using LinkEnds = std::pair<PassageId, PassageId>;

/// Where the cards, arrows and chapters of a book are. Nodes are places in Book::passages.
/// Plain arrays, since one pass over ten thousand cards costs less than keeping an index of them up to date.
class GraphScene {
public:
    struct Arrow {
        int from = 0;
        int to = 0;
        int choice = 0; ///< The first that makes this link.
        QList<QPointF> curve;
        QRectF bounds;
    };

    struct Chapter {
        QString name;
        std::vector<int> nodes;
        bool isFolded = false;
        QRectF frame; ///< When it is folded, the one card that stands for all of its passages.

        /// The part that a click selects it by.
        QRectF title() const;
    };

    /// Says whether anything moved, came or went.
    bool setBook(const Book& book);
    void setFolded(const QSet<QString>& chapters);
    /// Shows passages this far from where the book has them, as in a drag.
    void displace(const QSet<PassageId>& displaced, QPointF offset);

    const Book& book() const { return m_book; }
    const QSet<QString>& folded() const { return m_folded; }
    const std::vector<Arrow>& arrows() const { return m_arrows; }
    const std::vector<Chapter>& chapters() const { return m_chapters; }
    /// For a passage in a folded chapter, the chapter's.
    const QRectF& card(int node) const { return m_cards[node]; }
    bool isHidden(int node) const { return m_isHidden[node]; }
    QRectF bounds() const { return m_bounds; }
    LinkEnds endsOf(const Arrow& arrow) const
    {
        return {m_book.passages[arrow.from].id, m_book.passages[arrow.to].id};
    }
    const Choice& choiceOf(const Arrow& arrow) const
    {
        return m_book.passages[arrow.from].choices[arrow.choice];
    }

    /// All that make the link.
    QList<Choice> choicesOf(const Arrow& arrow) const;

    /// None, or null, where there is nothing.
    PassageId passageAt(QPointF point, double tolerance) const;
    const Chapter* chapterAt(QPointF point) const;
    const Arrow* arrowAt(QPointF point, double tolerance) const;
    const Arrow* arrowOf(const LinkEnds& ends) const;
    QList<PassageId> passagesIn(const QRectF& area) const;
    /// The nearest card that lies in a direction, given as a unit vector. The same passage if there is none.
    PassageId neighbour(PassageId from, QPointF direction) const;

private:
    void rebuild();

    Book m_book;
    QSet<QString> m_folded;
    std::vector<QRectF> m_cards;
    std::vector<bool> m_isHidden;
    std::vector<Arrow> m_arrows;
    std::vector<Chapter> m_chapters;
    QRectF m_bounds;
};

/// A point of the cubic curve whose four control points start at `points`.
QPointF pointOnCurve(const QPointF* points, double t);

} // namespace plotloom
