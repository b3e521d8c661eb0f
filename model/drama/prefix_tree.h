#pragma once

#include "model/core/id.h"
#include "model/core/name_table.h"

class QDataStream;

namespace plotloom {

/// A passage of a book, or a plain item, which has a name and no book.
struct PlotPoint {
    BookId book;
    PassageId passage;
    QString plainItem;

    bool operator==(const PlotPoint&) const = default;
    friend size_t qHash(const PlotPoint& point, size_t seed = 0)
    {
        return qHashMulti(seed, point.book, point.passage, point.plainItem);
    }
};

/// A story so far. A plain item is a prefix of one plot point.
using Prefix = QList<PlotPoint>;

/// The prefixes that were seen, as a trie: a real book has far too many to list.
/// Items and points are numbered from 0, and an item comes after its parent.
class PrefixTree {
public:
    struct Item {
        int parent = noIndex;
        int point = noIndex;

        bool operator==(const Item&) const = default;
    };

    int add(int parent, const PlotPoint& point);
    int add(const Prefix& prefix);
    /// Adds all of another tree's items and gives the index here of each.
    QList<int> addAll(const PrefixTree& other);

    int pointIndex(const PlotPoint& point) const { return m_pointIndices.value(point, noIndex); }
    /// The item that continues `parent` with a point, or starts with it if `parent` is noIndex.
    int child(int parent, int point) const { return m_children.value({parent, point}, noIndex); }
    Prefix prefixOf(int item) const;

    const QList<Item>& items() const { return m_items; }
    const QList<PlotPoint>& points() const { return m_points; }

    friend bool operator==(const PrefixTree& a, const PrefixTree& b)
    {
        return a.m_items == b.m_items && a.m_points == b.m_points;
    }

private:
    QList<Item> m_items;
    QList<PlotPoint> m_points;
    QHash<PlotPoint, int> m_pointIndices;
    QHash<std::pair<int, int>, int> m_children;
};

QDataStream& operator<<(QDataStream& stream, const PrefixTree& tree);
QDataStream& operator>>(QDataStream& stream, PrefixTree& tree);

} // namespace plotloom
