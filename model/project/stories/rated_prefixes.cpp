#include "model/project/stories/rated_prefixes.h"

namespace plotloom {
namespace {

/// None for `from` asks whether stories start at `to`.
bool leads(const Book& book, PassageId from, PassageId to)
{
    if (!from) {
        return book.starts.contains(to);
    }
    const Passage* passage = book.find(from);
    return passage && std::ranges::count(passage->choices, to, &Choice::to) > 0;
}

/// For each node, whether the book has its path.
QList<bool> readable(const RatedPrefixes& prefixes, const Book& book)
{
    const auto& nodes = prefixes.nodes();
    QList<bool> isReadable(nodes.size());
    isReadable[RatedPrefixes::root] = true;
    for (qsizetype node = 0; node < nodes.size(); ++node) {
        for (const int child : nodes[node].children) {
            isReadable[child] = isReadable[node] && leads(book, nodes[node].passage, nodes[child].passage);
        }
    }
    return isReadable;
}

} // namespace

RatedPrefixes::RatedPrefixes(const QList<RatingBatch>& batches, BookId book)
{
    for (const RatingBatch& batch : batches) {
        const PrefixTree& tree = batch.data.items;
        QList<int> nodeOf;
        for (const PrefixTree::Item& item : tree.items()) {
            const PlotPoint& point = tree.points()[item.point];
            const int parent = item.parent == noIndex ? root : nodeOf[item.parent];
            if (point.book != book || parent == noIndex) {
                nodeOf += noIndex;
                continue;
            }
            if (child(parent, point.passage) == noIndex) {
                m_nodes[parent].children += int(m_nodes.size());
                m_nodes += Node{point.passage};
            }
            nodeOf += child(parent, point.passage);
        }
        for (const Rating& rating : batch.data.rows) {
            if (const int node = nodeOf.at(rating.item); node != noIndex) {
                ++m_nodes[node].ratings;
                m_nodes[node].sum += rating.value;
            }
        }
    }
}

int RatedPrefixes::child(int parent, PassageId passage) const
{
    const QList<int> children = parent == noIndex ? QList<int>() : m_nodes[parent].children;
    const auto found =
        std::ranges::find(children, passage, [this](int node) { return m_nodes[node].passage; });
    return found == children.end() ? noIndex : *found;
}

Diagnostics ratingsCutOff(const QList<RatingBatch>& batches, const Book& before, const Book& after)
{
    const RatedPrefixes prefixes(batches, before.id);
    const auto& nodes = prefixes.nodes();
    const QList<bool> was = readable(prefixes, before);
    const QList<bool> is = readable(prefixes, after);
    int ratings = 0;
    QStringList breaks;
    for (qsizetype node = 0; node < nodes.size(); ++node) {
        ratings += was[node] && !is[node] ? int(nodes[node].ratings) : 0;
        for (const int child : nodes[node].children) {
            if (is[node] && was[child] && !is[child]) {
                const QString to = after.nameOf(nodes[child].passage);
                breaks += node == RatedPrefixes::root ? to : after.nameOf(nodes[node].passage) + " → " + to;
            }
        }
    }
    if (ratings == 0) {
        return {};
    }
    breaks.removeDuplicates();
    return {{Severity::Note, "ratings-cut-off", after.name,
             Tr::tr("Stories no longer go by %1, which affects %Ln rating(s).", nullptr, ratings)
                 .arg(listSome(breaks)),
             Tr::tr("The ratings are kept, and models still learn from them. Undo restores the way.")}};
}

} // namespace plotloom
