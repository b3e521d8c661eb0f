#include "plugins/support/factors/batches.h"

#include "model/core/parallel.h"

namespace plotloom::factors {

void Batch::solve()
{
    equations.factorise();
    x = equations.moment();
    equations.whiten(x);
    equations.colour(x);
}

Batches::Batches(int count, const std::function<size_t(int)>& ratingCountOf)
{
    // Work is counted in ratings. A stretch takes some tens of microseconds.
    constexpr size_t workOfMember = 24;
    constexpr size_t workOfStretch = 8192;
    size_t work = 0;
    for (int end = 1; end <= count; ++end) {
        work += workOfMember + ratingCountOf(end - 1);
        if (end == count || (end % laneCount == 0 && work >= workOfStretch)) {
            m_starts.push_back(end);
            work = 0;
        }
    }
}

Batches::Batches(const Observations& observed)
    : Batches(observed.size(), [&](int member) { return observed.of(member).size(); })
{
}

Vector Batches::run(int size, int sumCount, const Progress& progress,
                    const std::function<void(Batch&)>& work) const
{
    Matrix sums = Matrix::Zero(sumCount, std::ssize(m_starts) - 1);
    forEachIndex(sums.cols(), [&](qsizetype stretch) {
        if (progress.isCancelled()) {
            return;
        }
        Batch batch(size, sumCount);
        const int end = m_starts[stretch + 1];
        for (batch.first = m_starts[stretch]; batch.first < end && !progress.isCancelled();
             batch.first += laneCount) {
            batch.count = std::min(laneCount, end - batch.first);
            work(batch);
        }
        sums.col(stretch) = batch.sums;
    });
    return sums.rowwise().sum();
}

RowTable tableOf(const Matrix& columns, Index firstRow)
{
    RowTable table(int(columns.cols()), int(columns.rows() - firstRow));
    for (int i = 0; i < columns.cols(); ++i) {
        std::copy_n(columns.col(i).data() + firstRow, table.size(), table[i]);
    }
    return table;
}

Matrix columnsOf(const RowTable& table)
{
    Matrix columns(table.size(), table.count());
    for (int i = 0; i < table.count(); ++i) {
        std::copy_n(table[i], table.size(), columns.col(i).data());
    }
    return columns;
}

Matrix gramOf(const RowTable& table)
{
    std::vector<Term> terms(size_t(table.count()));
    std::ranges::generate(terms, [row = 0]() mutable { return Term{row++}; });
    LaneEquations equations(table.size());
    equations.add(0, table, terms);
    return Matrix::NullaryExpr(table.size(), table.size(), [&](Index i, Index j) {
        return equations.gram(int(std::max(i, j)), int(std::min(i, j)))[0];
    });
}

} // namespace plotloom::factors
