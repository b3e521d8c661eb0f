#pragma once

#include "plugins/support/factors/large_pages.h"

#include <array>
#include <span>
#include <utility>
#include <vector>

// The loops in which training spends its time, in the widest vector instructions that the processor has.
// NormalEquations is their plain version.

namespace plotloom::factors {

inline constexpr int laneCount = 8;

/// One line of the cache, and the widest vector.
struct alignas(laneCount * sizeof(double)) Lanes : std::array<double, laneCount> {};

inline Lanes filledLanes(double value)
{
    Lanes lanes;
    lanes.fill(value);
    return lanes;
}

/// A vector for each of eight problems: [k][lane] is one problem's kth number.
using LaneVector = std::vector<Lanes>;

inline void addToLane(LaneVector& sum, int lane, const double* vector)
{
    for (Lanes& entry : sum) {
        entry[lane] += *vector++;
    }
}

/// Adds one vector to all lanes, to each by its own amount.
void addInLanes(LaneVector& sum, const double* vector, const Lanes& amounts);
Lanes dotInLanes(const LaneVector& a, const LaneVector& b);

/// Rows of numbers, each filled up with zeros to whole lines.
class RowTable {
public:
    RowTable(int count, int size)
        : m_count(count), m_size(size), m_stride((size + laneCount - 1) / laneCount * laneCount),
          m_lines(size_t(count) * size_t(m_stride / laneCount) + 1)
    {
    }

    int count() const { return m_count; }
    int size() const { return m_size; }
    int stride() const { return m_stride; }
    const double* operator[](int row) const
    {
        return reinterpret_cast<const double*>(m_lines.data()) + std::ptrdiff_t(row) * m_stride;
    }
    double* operator[](int row) { return const_cast<double*>(std::as_const(*this)[row]); }

private:
    int m_count;
    int m_size;
    int m_stride;
    LargeVector<Lanes> m_lines;
};

/// What one rating adds to a least squares problem: weight × row rowᵀ to G, and moment × row to b.
struct Term {
    int row = 0;
    double weight = 1;
    double moment = 0;
    int rowAhead = 0; ///< One that will be wanted soon, and is fetched from memory meanwhile.
};

/// Eight problems xᵀ G x / 2 − bᵀ x of one size, side by side. One alone is too small to fill vectors, and
/// each step of its solution would wait for the last.
class LaneEquations {
public:
    explicit LaneEquations(int size)
        : m_size(size), m_gram(size_t(size) * size_t(size)), m_moment(size_t(size))
    {
    }

    int size() const { return m_size; }
    /// Only the lower triangle counts: i ≥ j.
    Lanes& gram(int i, int j) { return m_gram[j * m_size + i]; }
    LaneVector& moment() { return m_moment; }

    void clear();
    /// Adds a matrix, by columns, to G in all lanes.
    void addToGram(const double* gram);
    /// If the table's rows are one short of the size, each starts with a 1 that is not stored.
    void add(int lane, const RowTable& table, std::span<const Term> terms);
    /// Adds G x to `sum`.
    void multiply(const LaneVector& x, LaneVector& sum) const;
    /// Coordinate descent from x over x ≥ 0. Leaves b − G x in `slope`.
    void improveNonNegative(LaneVector& x, int sweeps, LaneVector& slope) const;

    /// As in NormalEquations, but the diagonal is left holding the reciprocals of L's.
    void factorise();
    void whiten(LaneVector& v) const;
    void colour(LaneVector& v) const;

private:
    int m_size;
    LaneVector m_gram;
    LaneVector m_moment;
};

/// Sets `sum`, which is as long as the table's stride, to the sum of the terms' rows, each times `amount`.
void sumRows(const RowTable& table, std::span<const Term> terms, double Term::* amount, double* sum);
/// Sets each term's moment to the product of its row and x, which is as long as the table's stride.
void multiplyRows(const RowTable& table, std::span<Term> terms, const double* x);

} // namespace plotloom::factors
