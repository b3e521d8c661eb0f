#include "plugins/support/factors/kernels.h"

#include "model/core/vector_width.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>
#include <numeric>

namespace plotloom::factors {
namespace {

/// So many rows stay in the nearest cache while each tile goes over them.
constexpr size_t termsAtOnce = 96;

void prefetch([[maybe_unused]] const double* line)
{
#if defined(__GNUC__)
    __builtin_prefetch(line, 0, 2);
#endif
}

/// As many neighbouring lanes of a LaneVector as one instruction takes.
template <int Width>
struct Slice {
    using Number = typename Packed<Width>::Type;

    int firstLane;

    Number& operator()(Lanes& lanes) const { return reinterpret_cast<Number&>(lanes[firstLane]); }
    const Number& operator()(const Lanes& lanes) const
    {
        return reinterpret_cast<const Number&>(lanes[firstLane]);
    }
};

template <typename Kernel>
void forEachSlice(const Kernel& kernel)
{
    withVectors([&](auto width) {
        for (int lane = 0; lane < laneCount; lane += width) {
            kernel(Slice<width>{lane});
        }
    });
}

/// The sums for some rows and eight columns of G, which all stay in registers. The two last are these rows of
/// b, and of the column that a leading 1 would give; only tiles of the first columns have them.
template <int Rows>
using Tile = std::array<std::array<double, Rows>, laneCount + 2>;

/// A column of the tile is `Tall` vectors of `Width`.
template <int Width, int Tall, bool IsFirst>
Tile<Width * Tall> sumTile(const RowTable& table, std::span<const Term> terms, int top, int left)
{
    using Number = typename Packed<Width>::Type;
    Number sums[laneCount + 2][Tall] = {};
    const double* const firstColumns = table[0] + left;
    for (const Term& term : terms) {
        const double* columns = firstColumns + std::ptrdiff_t(term.row) * table.stride();
        for (int k = 0; k < Tall; ++k) {
            const Number part = reinterpret_cast<const Number*>(columns + (top - left))[k];
            const Number weighted = term.weight * part;
            for (int column = 0; column < laneCount; ++column) {
                sums[column][k] += columns[column] * weighted;
            }
            if constexpr (IsFirst) {
                prefetch(table[term.rowAhead] + (top + k * Width));
                sums[laneCount][k] += term.moment * part;
                sums[laneCount + 1][k] += weighted;
            }
        }
    }
    Tile<Width * Tall> tile;
    for (size_t column = 0; column < tile.size(); ++column) {
        for (int k = 0; k < Tall; ++k) {
            reinterpret_cast<Number*>(tile[column].data())[k] = sums[column][k];
        }
    }
    return tile;
}

/// Gives the row below the tile.
template <int Width, int Tall>
int addTile(LaneEquations& equations, int lane, const RowTable& table, std::span<const Term> terms, int top,
            int left)
{
    const auto tile = left == 0 ? sumTile<Width, Tall, true>(table, terms, top, 0)
                                : sumTile<Width, Tall, false>(table, terms, top, left);
    const int shift = equations.size() - table.size();
    const int bottom = std::min(top + Width * Tall, table.size());
    const auto addColumn = [&](Lanes* column, int firstRow, const auto& sums) {
        for (int i = firstRow; i < bottom; ++i) {
            column[i + shift][lane] += sums[i - top];
        }
    };
    for (int j = left; j < std::min(left + laneCount, bottom); ++j) {
        addColumn(&equations.gram(0, j + shift), std::max(top, j), tile[j - left]);
    }
    if (left == 0) {
        addColumn(equations.moment().data(), top, tile[laneCount]);
    }
    if (left == 0 && shift > 0) {
        addColumn(&equations.gram(0, 0), top, tile[laneCount + 1]);
    }
    return bottom;
}

} // namespace

void addInLanes(LaneVector& sum, const double* vector, const Lanes& amounts)
{
    forEachSlice([&](auto at) {
        const auto amount = at(amounts);
        for (size_t k = 0; k < sum.size(); ++k) {
            at(sum[k]) += vector[k] * amount;
        }
    });
}

Lanes dotInLanes(const LaneVector& a, const LaneVector& b)
{
    Lanes sum{};
    forEachSlice([&](auto at) {
        for (size_t k = 0; k < a.size(); ++k) {
            at(sum) += at(a[k]) * at(b[k]);
        }
    });
    return sum;
}

void LaneEquations::clear()
{
    std::memset(static_cast<void*>(m_gram.data()), 0, m_gram.size() * sizeof(Lanes));
    std::ranges::fill(m_moment, Lanes{});
}

void LaneEquations::addToGram(const double* gram)
{
    forEachSlice([&, size = m_size](auto at) {
        for (int j = 0; j < size; ++j) {
            for (int i = j * size + j; i < (j + 1) * size; ++i) {
                at(m_gram[i]) += gram[i];
            }
        }
    });
}

void LaneEquations::add(int lane, const RowTable& table, std::span<const Term> terms)
{
    withVectors([&](auto width) {
        for (size_t done = 0; done < terms.size(); done += termsAtOnce) {
            const auto some = terms.subspan(done, std::min(termsAtOnce, terms.size() - done));
            for (int left = 0; left < table.size(); left += laneCount) {
                // Only the widest instructions have the registers for a tall tile.
                constexpr int tall = width == laneCount ? 2 : 1;
                for (int top = left; top < table.size();) {
                    top = top + width < table.size()
                              ? addTile<width, tall>(*this, lane, table, some, top, left)
                              : addTile<width, 1>(*this, lane, table, some, top, left);
                }
            }
        }
    });
    if (m_size > table.size()) {
        const auto sumOf = [&](double Term::* member) {
            return std::transform_reduce(terms.begin(), terms.end(), 0.0, std::plus(), std::mem_fn(member));
        };
        m_gram[0][lane] += sumOf(&Term::weight);
        m_moment[0][lane] += sumOf(&Term::moment);
    }
}

void LaneEquations::multiply(const LaneVector& x, LaneVector& sum) const
{
    forEachSlice([&, size = m_size](auto at) {
        for (int j = 0; j < size; ++j) {
            const Lanes* column = &m_gram[j * size];
            auto total = at(sum[j]) + at(column[j]) * at(x[j]);
            for (int i = j + 1; i < size; ++i) {
                total += at(column[i]) * at(x[i]);
                at(sum[i]) += at(column[i]) * at(x[j]);
            }
            at(sum[j]) = total;
        }
    });
}

void LaneEquations::improveNonNegative(LaneVector& x, int sweeps, LaneVector& slope) const
{
    constexpr double flat = 1e-9;
    std::ranges::fill(slope, Lanes{});
    multiply(x, slope);
    forEachSlice([&, size = m_size](auto at) {
        for (int k = 0; k < size; ++k) {
            at(slope[k]) = at(m_moment[k]) - at(slope[k]);
        }
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (int k = 0; k < size; ++k) {
                const auto bend = at(m_gram[k * size + k]);
                const auto free = at(slope[k]) * (bend > flat ? 1 / bend : 0);
                const auto step = free > -at(x[k]) ? free : -at(x[k]);
                at(x[k]) += step;
                for (int i = 0; i < size; ++i) {
                    at(slope[i]) -= step * at(m_gram[std::min(i, k) * size + std::max(i, k)]);
                }
            }
        }
    });
}

void LaneEquations::factorise()
{
    // A direction that the data leave open gets a tiny pivot, so the solution stays finite.
    constexpr double least = 1e-12;
    forEachSlice([&, size = m_size]<int Width>(Slice<Width> at) {
        for (int j = 0; j < size; ++j) {
            Lanes* column = &m_gram[j * size];
            for (int i = j; i < size; ++i) {
                auto rest = at(column[i]);
                for (int k = 0; k < j; ++k) {
                    rest -= at(m_gram[k * size + i]) * at(m_gram[k * size + j]);
                }
                at(column[i]) = rest;
            }
            const auto square = at(column[j]);
            at(column[j]) = square > least ? square : least;
            for (double& pivot : std::span(column[j]).subspan(at.firstLane).template first<Width>()) {
                pivot = 1 / std::sqrt(pivot);
            }
            const auto scale = square < least ? 0 : at(column[j]);
            for (int i = j + 1; i < size; ++i) {
                at(column[i]) *= scale;
            }
        }
    });
}

void LaneEquations::whiten(LaneVector& v) const
{
    forEachSlice([&, size = m_size](auto at) {
        for (int i = 0; i < size; ++i) {
            auto rest = at(v[i]);
            for (int k = 0; k < i; ++k) {
                rest -= at(m_gram[k * size + i]) * at(v[k]);
            }
            at(v[i]) = rest * at(m_gram[i * size + i]);
        }
    });
}

void LaneEquations::colour(LaneVector& v) const
{
    forEachSlice([&, size = m_size](auto at) {
        for (int k = size - 1; k >= 0; --k) {
            auto rest = at(v[k]);
            for (int i = size - 1; i > k; --i) {
                rest -= at(m_gram[k * size + i]) * at(v[i]);
            }
            at(v[k]) = rest * at(m_gram[k * size + k]);
        }
    });
}

void sumRows(const RowTable& table, std::span<const Term> terms, double Term::* amount, double* sum)
{
    withVectors([&](auto width) {
        using Number = typename Packed<width>::Type;
        for (int k = 0; k < table.size(); k += width) {
            Number total{};
            for (const Term& term : terms) {
                prefetch(table[term.rowAhead] + k);
                total += term.*amount * reinterpret_cast<const Number&>(table[term.row][k]);
            }
            reinterpret_cast<Number&>(sum[k]) = total;
        }
    });
}

void multiplyRows(const RowTable& table, std::span<Term> terms, const double* x)
{
    withVectors([&](auto width) {
        // Adding up a wider vector's numbers would cost more than it saves.
        constexpr int narrow = std::min<int>(width, 4);
        using Number = typename Packed<narrow>::Type;
        for (Term& term : terms) {
            const double* row = table[term.row];
            Number total{};
            for (int k = 0; k < table.size(); k += narrow) {
                total += reinterpret_cast<const Number&>(row[k]) * reinterpret_cast<const Number&>(x[k]);
            }
            std::array<double, narrow> parts{};
            std::memcpy(parts.data(), &total, sizeof(parts));
            term.moment = std::reduce(parts.begin(), parts.end());
        }
    });
}

} // namespace plotloom::factors
