#include "model/study/splits.h"

#include "model/core/backend_failure.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plotloom {
namespace {

// Clear of the streams of simulated players, who may have the same seed.
constexpr quint32 firstSplitStream = 1U << 29;
constexpr quint32 firstAmountStream = firstSplitStream + (1U << 20);

std::vector<int> shuffledIndices(size_t count, Random& random)
{
    stopIfCancelled();
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    random.shuffle(indices);
    return indices;
}

/// At least one, but never the only one.
size_t heldOutCount(double share, size_t count)
{
    return count < 2 ? 0 : std::clamp<size_t>(size_t(std::lround(share * double(count))), 1, count - 1);
}

size_t placeAtShare(double share, size_t count)
{
    constexpr double rounding = 1e-9;
    return size_t(share * double(count) + rounding);
}

} // namespace

Splitter::Splitter(std::vector<RowKey> rows) : m_rows(std::move(rows)), m_cellOf(m_rows.size())
{
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        stopIfCancelled(row);
        m_rowsOf.resize(std::max(m_rowsOf.size(), size_t(m_rows[row].player) + 1));
        m_rowsOf[m_rows[row].player].push_back(row);
    }
    std::erase(m_rowsOf, std::vector<int>());
    for (std::vector<int>& own : m_rowsOf) {
        stopIfCancelled();
        std::ranges::stable_sort(own, {}, [this](int row) { return m_rows[row].time; });
        QHash<int, int> cellOfItem;
        for (const int row : own) {
            const int item = m_rows[row].item;
            if (item == noIndex || !cellOfItem.contains(item)) {
                cellOfItem[item] = m_cellCount++;
            }
            m_cellOf[row] = cellOfItem[item];
        }
    }
}

Result<RowRoles> Splitter::split(const SplitDesign& design, int repeat) const
{
    Random random(design.seed, firstSplitStream + quint32(repeat));
    RowRoles roles;
    if (design.kind == SplitKind::Time) {
        roles = byTime(design, repeat);
    } else {
        roles = design.kind == SplitKind::Player ? byPlayer(design, random) : byCell(design.heldOut, random);
    }
    if (std::ranges::count(roles, RowRole::Training) == 0 ||
        std::ranges::count(roles, RowRole::HeldOut) == 0) {
        return failure("too-little-data", {},
                       Tr::tr("Split this way, the data are too few both to learn from and to test on."),
                       Tr::tr("Choose another kind of split or fewer repeats, or import more data."));
    }
    return roles;
}

RowRoles Splitter::byCell(double heldOut, Random& random) const
{
    const std::vector<int> placeOfCell = shuffledIndices(size_t(m_cellCount), random);
    const size_t count = heldOutCount(heldOut, placeOfCell.size());
    RowRoles roles;
    roles.reserve(m_cellOf.size());
    for (const int cell : m_cellOf) {
        stopIfCancelled(std::ssize(roles));
        roles.push_back(size_t(placeOfCell[cell]) < count ? RowRole::HeldOut : RowRole::Training);
    }
    return roles;
}

RowRoles Splitter::byPlayer(const SplitDesign& design, Random& random) const
{
    RowRoles roles(m_rows.size(), RowRole::Training);
    std::vector<int> players = shuffledIndices(m_rowsOf.size(), random);
    players.resize(heldOutCount(design.heldOut, players.size()));
    for (const int player : players) {
        const std::vector<int>& rows = m_rowsOf[player];
        cut(rows, placeAtShare(design.foldIn, rows.size()), rows.size(), RowRole::FoldIn, roles);
    }
    return roles;
}

RowRoles Splitter::byTime(const SplitDesign& design, int repeat) const
{
    // Windows overlap rather than leave the last repeat with less than half the training rows of the first.
    const double latest = 1 - design.heldOut;
    const double step = std::min(design.heldOut, latest / 2 / std::max(design.repeats - 1, 1));
    const double start = latest - step * repeat;
    RowRoles roles(m_rows.size());
    for (const std::vector<int>& rows : m_rowsOf) {
        const size_t from = std::max<size_t>(1, placeAtShare(start, rows.size()));
        cut(rows, from, placeAtShare(start + design.heldOut, rows.size()), RowRole::Training, roles);
    }
    return roles;
}

void Splitter::cut(const std::vector<int>& rows, size_t from, size_t to, RowRole earlier,
                   RowRoles& roles) const
{
    while (from > 0 && from < rows.size() && m_rows[rows[from]].time == m_rows[rows[from - 1]].time) {
        ++from;
    }
    stopIfCancelled();
    QSet<int> seen;
    for (size_t place = 0; place < rows.size(); ++place) {
        const int row = rows[place];
        if (place < from) {
            roles[row] = earlier;
            seen += m_cellOf[row];
        } else {
            const bool isAsked = (place == from || place < to) && !seen.contains(m_cellOf[row]);
            roles[row] = isAsked ? RowRole::HeldOut : RowRole::Unused;
        }
    }
}

Result<RowRoles> Splitter::limited(RowRoles roles, const TrainingAmount& amount, Seed seed, int repeat) const
{
    Random random(seed, firstAmountStream + quint32(repeat));
    int players = 0;
    for (const int player : shuffledIndices(m_rowsOf.size(), random)) {
        const std::vector<int>& rows = m_rowsOf[player];
        const auto trains = [&](int row) { return roles[row] == RowRole::Training; };
        players += std::ranges::any_of(rows, trains) ? 1 : 0;
        if (players > amount.players.value_or(players)) {
            for (const int row : rows) {
                roles[row] = trains(row) ? RowRole::FoldIn : roles[row];
            }
        }
    }
    if (players < amount.players.value_or(0)) {
        return failure("too-little-data", {},
                       Tr::tr("The split leaves only %n player(s) to train on.", nullptr, players));
    }
    if (amount.share < 1) {
        keepShare(roles, amount.share, random);
    }
    return roles;
}

/// Random cells of ratings. Of turns it keeps each player's first, since gaps would falsify their practice.
void Splitter::keepShare(RowRoles& roles, double share, Random& random) const
{
    const std::vector<int> placeOfCell = shuffledIndices(size_t(m_cellCount), random);
    std::vector<std::pair<double, int>> ranked;
    for (const std::vector<int>& rows : m_rowsOf) {
        for (size_t place = 0; place < rows.size(); ++place) {
            const int row = rows[place];
            const bool isTurn = m_rows[row].item == noIndex;
            if (roles[row] == RowRole::Training) {
                ranked.emplace_back(isTurn ? double(place) / double(rows.size()) : placeOfCell[m_cellOf[row]],
                                    row);
            }
        }
    }
    std::ranges::sort(ranked);
    for (size_t i = std::max<size_t>(1, placeAtShare(share, ranked.size())); i < ranked.size(); ++i) {
        roles[ranked[i].second] = RowRole::FoldIn;
    }
}

} // namespace plotloom
