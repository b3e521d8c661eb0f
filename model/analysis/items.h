#pragma once

#include "model/drama/prefix_tree.h"
#include "model/story/book.h"

namespace plotloom::analysis {

/// What was rated or played, in words: story prefixes, plain items or tasks.
class Items {
public:
    Items() = default;
    Items(PrefixTree tree, QList<Book> books);
    /// Each task is a plain item with the same index.
    explicit Items(const NameTable& tasks);

    int count() const { return int(m_tree.items().size()); }
    const PrefixTree& tree() const { return m_tree; }
    const QList<Book>& books() const { return m_books; }
    bool hasStories() const;

    int pointOf(int item) const { return m_tree.items()[item].point; }
    const PlotPoint& endOf(int item) const { return m_tree.points()[pointOf(item)]; }
    const QString& pointName(int point) const { return m_pointNames[point]; }
    /// Null for a plain item, and for a passage that is gone.
    const Passage* passageAt(int point) const;
    /// Whether a story is whole there. A plain item is.
    bool isWhole(int item) const;

    /// Empty for a plain item.
    QString bookOf(int item) const;
    QStringList stepsOf(int item) const;
    /// All of its steps.
    QString nameOf(int item) const { return stepsOf(item).join(" › "); }
    /// Its last step, with its book if there are several.
    QString labelOf(int item) const;
    /// Whether its last step is a passage that is named by a number.
    bool endsOnNumber(int item) const;

    /// Each prefix before those that continue it, and otherwise by book and name.
    QList<int> inReadingOrder() const;

private:
    const Book* bookAt(int point) const;

    PrefixTree m_tree;
    QList<Book> m_books;
    QStringList m_pointNames;
};

/// The indices of names in the order that people expect, with "9" before "10".
QList<int> inNaturalOrder(const QStringList& names);

/// With a mark if they are simulated.
QString playerLabel(const Roster& players, int player);
/// Of those that the roster has.
QList<int> indicesOf(const QStringList& names, const Roster& players);
QList<bool> whoIsSimulated(const Roster& players);

} // namespace plotloom::analysis
