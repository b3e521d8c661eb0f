#include "model/analysis/items.h"

#include "model/core/diagnostic.h"
#include "model/core/tr.h"

#include <numeric>
#include <ranges>

namespace plotloom::analysis {
namespace {

/// Sorts as the name should. QCollator's numeric mode would do nothing in the C locale.
QString naturalKey(const QString& name)
{
    constexpr qsizetype digits = 12;
    QString key;
    QString number;
    for (const QChar letter : name.toCaseFolded() + QChar()) {
        if (letter.isDigit()) {
            number += letter;
        } else {
            key += number.isEmpty() ? number : std::exchange(number, {}).rightJustified(digits, '0');
            key += letter;
        }
    }
    return key;
}

PrefixTree treeOfTasks(const NameTable& tasks)
{
    PrefixTree tree;
    for (const QString& task : tasks.names()) {
        tree.add(noIndex, {.plainItem = task});
    }
    return tree;
}

} // namespace

Items::Items(PrefixTree tree, QList<Book> books) : m_tree(std::move(tree)), m_books(std::move(books))
{
    for (const PlotPoint& point : m_tree.points()) {
        const Book* book = bookAt(int(m_pointNames.size()));
        m_pointNames += book ? book->nameOf(point.passage) : point.plainItem;
    }
}

Items::Items(const NameTable& tasks) : Items(treeOfTasks(tasks), {}) {}

bool Items::hasStories() const
{
    return std::ranges::any_of(m_tree.points(), [](const PlotPoint& point) { return bool(point.book); });
}

const Book* Items::bookAt(int point) const
{
    const auto found = std::ranges::find(m_books, m_tree.points()[point].book, &Book::id);
    return found == m_books.end() ? nullptr : &*found;
}

const Passage* Items::passageAt(int point) const
{
    const Book* book = bookAt(point);
    return book ? book->find(m_tree.points()[point].passage) : nullptr;
}

bool Items::isWhole(int item) const
{
    const Passage* passage = passageAt(pointOf(item));
    return passage ? passage->isEnding() : !endOf(item).book;
}

QString Items::bookOf(int item) const
{
    const Book* book = bookAt(pointOf(item));
    return book ? book->name : QString();
}

QStringList Items::stepsOf(int item) const
{
    QStringList steps;
    for (; item != noIndex; item = m_tree.items()[item].parent) {
        steps.prepend(m_pointNames[pointOf(item)]);
    }
    return steps;
}

QString Items::labelOf(int item) const
{
    const QString book = m_books.size() > 1 ? bookOf(item) : QString();
    const QString& last = m_pointNames[pointOf(item)];
    return book.isEmpty() ? last : QString("%1 (%2)").arg(last, book);
}

bool Items::endsOnNumber(int item) const
{
    return endOf(item).book &&
           std::ranges::all_of(pointName(pointOf(item)), [](QChar c) { return c.isDigit(); });
}

QList<int> Items::inReadingOrder() const
{
    QList<qsizetype> rankOf(m_pointNames.size());
    qsizetype rank = 0;
    for (const int point : inNaturalOrder(m_pointNames)) {
        rankOf[point] = rank++;
    }
    // Those of no item come first.
    QList<QList<int>> childrenOf(count() + 1);
    for (int item = 0; item < count(); ++item) {
        childrenOf[m_tree.items()[item].parent + 1] += item;
    }
    QList<int> order;
    for (QList<int> waiting{noIndex}; !waiting.isEmpty();) {
        order += waiting.takeLast();
        QList<int>& children = childrenOf[order.last() + 1];
        std::ranges::sort(children, std::greater(),
                          [&](int item) { return std::pair(endOf(item).book, rankOf.at(pointOf(item))); });
        waiting += children;
    }
    return order.mid(1);
}

QList<int> inNaturalOrder(const QStringList& names)
{
    QStringList keys;
    std::ranges::transform(names, std::back_inserter(keys), naturalKey);
    QList<int> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](int a, int b) { return keys.at(a) < keys.at(b); });
    return order;
}

QString playerLabel(const Roster& players, int player)
{
    const QString& name = players.names[player];
    return players.simulated.contains(name) ? Tr::tr("%1 (simulated)").arg(name) : name;
}

QList<int> indicesOf(const QStringList& names, const Roster& players)
{
    QList<int> indices;
    for (const QString& name : names) {
        if (const int index = players.names.indexOf(name); index != noIndex) {
            indices += index;
        }
    }
    return indices;
}

QList<bool> whoIsSimulated(const Roster& players)
{
    QList<bool> isSimulated;
    for (const QString& name : players.names.names()) {
        isSimulated += players.simulated.contains(name);
    }
    return isSimulated;
}

} // namespace plotloom::analysis
