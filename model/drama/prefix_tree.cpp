#include "model/drama/prefix_tree.h"

#include <QDataStream>

namespace plotloom {

int PrefixTree::add(int parent, const PlotPoint& point)
{
    int index = pointIndex(point);
    if (index == noIndex) {
        index = int(m_points.size());
        m_pointIndices.insert(point, index);
        m_points += point;
    }
    int item = child(parent, index);
    if (item == noIndex) {
        item = int(m_items.size());
        m_children.insert({parent, index}, item);
        m_items += Item{parent, index};
    }
    return item;
}

int PrefixTree::add(const Prefix& prefix)
{
    int item = noIndex;
    for (const PlotPoint& point : prefix) {
        item = add(item, point);
    }
    return item;
}

QList<int> PrefixTree::addAll(const PrefixTree& other)
{
    QList<int> indices;
    for (const Item& item : other.m_items) {
        indices += add(indices.value(item.parent, noIndex), other.m_points[item.point]);
    }
    return indices;
}

Prefix PrefixTree::prefixOf(int item) const
{
    Prefix prefix;
    for (; item != noIndex; item = m_items[item].parent) {
        prefix.prepend(m_points[m_items[item].point]);
    }
    return prefix;
}

QDataStream& operator<<(QDataStream& stream, const PrefixTree& tree)
{
    stream << qint32(tree.items().size());
    for (const PrefixTree::Item& item : tree.items()) {
        const PlotPoint& point = tree.points()[item.point];
        stream << item.parent << point.book.value << point.passage.value << point.plainItem;
    }
    return stream;
}

QDataStream& operator>>(QDataStream& stream, PrefixTree& tree)
{
    tree = {};
    qint32 count = 0;
    stream >> count;
    for (int item = 0; item < count && stream.status() == QDataStream::Ok; ++item) {
        int parent = noIndex;
        PlotPoint point;
        stream >> parent >> point.book.value >> point.passage.value >> point.plainItem;
        if (parent < noIndex || parent >= item || tree.add(parent, point) != item) {
            stream.setStatus(QDataStream::ReadCorruptData);
        }
    }
    return stream;
}

} // namespace plotloom
