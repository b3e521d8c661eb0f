#include "model/analysis/data_rows.h"

#include "model/core/backend_failure.h"

#include <functional>

// Each question is settled once for each player and each item, so that a row costs a few look-ups.

namespace plotloom::analysis {
namespace {

/// A bit for each word of a search.
using WordBits = quint32;
constexpr qsizetype mostWords = 30;
/// Set for a player or an item that fails the rest of the filter.
constexpr WordBits ruledOut = 1U << 31U;

WordBits wordsIn(const QString& name, const QStringList& words)
{
    WordBits found = 0;
    for (qsizetype i = 0; i < words.size(); ++i) {
        found |= name.contains(words[i], Qt::CaseInsensitive) ? 1U << i : 0;
    }
    return found;
}

std::vector<WordBits> judgePlayers(const Roster& players, const RowFilter& filter, const QStringList& words)
{
    std::vector<WordBits> bits(players.names.size(), filter.players ? ruledOut : 0);
    for (const int player : indicesOf(filter.players.value_or(QStringList()), players)) {
        bits[player] = 0;
    }
    for (int player = 0; player < players.names.size(); ++player) {
        const QString& name = players.names[player];
        const bool isOther = filter.isSimulated && *filter.isSimulated != players.simulated.contains(name);
        bits[player] |= wordsIn(name, words) | (isOther ? ruledOut : 0);
    }
    return bits;
}

std::vector<WordBits> judgeItems(const Items& items, const RowFilter& filter, const QStringList& words)
{
    std::vector<WordBits> bits;
    for (int item = 0; item < items.count(); ++item) {
        const int parent = items.tree().items()[item].parent;
        const QString& name = items.pointName(items.pointOf(item));
        const bool isOther = (!filter.item.isEmpty() && name != filter.item) ||
                             (filter.lastPassage.book && items.endOf(item) != filter.lastPassage);
        const WordBits earlier = parent == noIndex ? wordsIn(items.bookOf(item), words) : bits[parent];
        bits.push_back((earlier & ~ruledOut) | wordsIn(name, words) | (isOther ? ruledOut : 0));
    }
    return bits;
}

std::pair<int, int> rowsOfSource(const DataRows& data, BatchId source)
{
    if (!source) {
        return {0, data.size()};
    }
    const auto found = std::ranges::find(data.sources, source, &DataRows::Source::id);
    if (found == data.sources.end()) {
        return {0, 0};
    }
    return {found->first, found + 1 == data.sources.end() ? data.size() : (found + 1)->first};
}

/// The place of each index in an order.
std::vector<double> ranksIn(const QList<int>& order)
{
    std::vector<double> ranks(order.size());
    for (qsizetype place = 0; place < order.size(); ++place) {
        ranks[order[place]] = double(place);
    }
    return ranks;
}

std::function<double(int)> sortKeyOf(const DataRows& data, RowColumn column)
{
    switch (column) {
    case RowColumn::Player:
        return [&, ranks = ranksIn(inNaturalOrder(data.players.names.names()))](int row) {
            return ranks[data.playerOf(row)];
        };
    case RowColumn::Book:
    case RowColumn::Item:
        return [&, ranks = ranksIn(data.items.inReadingOrder())](int row) { return ranks[data.itemOf(row)]; };
    case RowColumn::Level:
        return [&](int row) { return data.plays[row].level; };
    case RowColumn::Time:
        return [&](int row) { return data.plays[row].time; };
    case RowColumn::Value:
        return [&](int row) { return data.valueOf(row); };
    case RowColumn::Measure:
        return [&](int row) { return data.plays[row].measure; };
    case RowColumn::Origin:
        return [&, origins = whoIsSimulated(data.players)](int row) { return origins[data.playerOf(row)]; };
    case RowColumn::Use:
        return [&](int row) { return !data.isExcluded[row]; };
    default:
        return [](int row) { return row; };
    }
}

} // namespace

RowList rowsThatPass(const DataRows& data, const RowFilter& filter)
{
    const QStringList words = filter.search.simplified().split(' ', Qt::SkipEmptyParts).mid(0, mostWords);
    const WordBits allWords = (1U << words.size()) - 1;
    const std::vector<WordBits> ofPlayer = judgePlayers(data.players, filter, words);
    const std::vector<WordBits> ofItem = judgeItems(data.items, filter, words);
    const double lowest = filter.lowest.value_or(std::numeric_limits<double>::lowest());
    const double highest = filter.highest.value_or(std::numeric_limits<double>::max());
    const bool asksMeasure = data.arePlays && filter.measure;
    const int measure = data.labels.indexOf(filter.measure.value_or(QString()));

    RowList rows;
    const auto [first, end] = rowsOfSource(data, filter.source);
    for (int row = first; row < end; ++row) {
        if ((ofPlayer[data.playerOf(row)] | ofItem[data.itemOf(row)]) == allWords &&
            data.valueOf(row) >= lowest && data.valueOf(row) <= highest &&
            filter.isExcluded != !data.isExcluded[row] &&
            (!asksMeasure || data.plays[row].measure == measure)) {
            rows += row;
        }
    }
    return rows;
}

RowList rowsToChart(const DataRows& data, RowFilter filter)
{
    filter.isExcluded = filter.isExcluded.value_or(false);
    if (!filter.measure && !data.plays.isEmpty()) {
        filter.measure = data.labels[data.plays.first().measure];
    }
    return rowsThatPass(data, filter);
}

RowList sortedRows(const DataRows& data, RowList rows, RowColumn column, Qt::SortOrder order)
{
    if (column == RowColumn::Number && order == Qt::AscendingOrder &&
        std::ranges::is_sorted(std::as_const(rows))) {
        return rows;
    }
    const std::function<double(int)> keyOf = sortKeyOf(data, column);
    std::vector<std::pair<double, int>> keyed;
    keyed.reserve(rows.size());
    for (const int row : std::as_const(rows)) {
        keyed.emplace_back(order == Qt::AscendingOrder ? keyOf(row) : -keyOf(row), row);
    }
    qsizetype steps = 0;
    std::ranges::sort(keyed, [&steps](const auto& a, const auto& b) {
        stopIfCancelled(++steps);
        return a < b;
    });
    std::ranges::transform(keyed, rows.begin(), &std::pair<double, int>::second);
    return rows;
}

} // namespace plotloom::analysis
