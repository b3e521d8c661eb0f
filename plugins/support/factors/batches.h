#pragma once

#include "plugins/support/factors/kernels.h"
#include "plugins/support/factors/normal_equations.h"
#include "plugins/support/factors/observations.h"

namespace plotloom::factors {

/// Up to eight readers or prefixes whose problems are solved together, and room to work in.
struct Batch {
    Batch(int size, int sumCount)
        : equations(size), x(size_t(size)), spare(size_t(size)), sums(Vector::Zero(sumCount))
    {
    }

    int first = 0; ///< The member in lane 0.
    int count = 0;
    LaneEquations equations;
    LaneVector x;
    LaneVector spare;
    Vector sums; ///< What is added to these is added up over all batches.

    /// Room for so many terms, until the next call.
    std::span<Term> terms(size_t wanted)
    {
        room.resize(std::max(room.size(), wanted));
        return {room.data(), wanted};
    }

    /// A term for each entry of a member, whose moment is what `momentOf` makes of the entry.
    template <typename MomentOf>
    std::span<Term> termsOf(const Observations& observed, int member, double weight, MomentOf momentOf)
    {
        constexpr size_t lookAhead = 96;
        const std::span entries(observed.all().begin() + observed.startOf(member), observed.all().end());
        const std::span<Term> made = terms(observed.of(member).size());
        for (size_t i = 0; i < made.size(); ++i) {
            made[i] = {entries[i].other, weight, momentOf(entries[i]),
                       entries[std::min(i + lookAhead, entries.size() - 1)].other};
        }
        return made;
    }

    /// Sets x to G⁻¹ b, which leaves the equations factorised.
    void solve();

    std::vector<Term> room;
};

/// Shares out members among the cores, in stretches of about equal work. The stretches follow from the data
/// alone, so that sums over them are the same for any number of threads.
class Batches {
public:
    Batches(int count, const std::function<size_t(int)>& ratingCountOf);
    explicit Batches(const Observations& observed);

    /// Calls `work` for each batch of problems with `size` unknowns, and gives the total of their sums.
    /// Leaves the rest out once it is cancelled.
    Vector run(int size, int sumCount, const Progress& progress,
               const std::function<void(Batch&)>& work) const;

private:
    std::vector<int> m_starts{0};
};

/// A row for each column, of the numbers from `firstRow` down.
RowTable tableOf(const Matrix& columns, Index firstRow = 0);
Matrix columnsOf(const RowTable& table);
/// The sum of row rowᵀ over all rows.
Matrix gramOf(const RowTable& table);

} // namespace plotloom::factors
