#pragma once

#include "plugins/support/factors/normal_equations.h"
#include "plugins/support/factors/observations.h"

class QDataStream;

namespace plotloom::factors {

/// Factors for every prefix, rated or not. A prefix without factors of its own has `keep` of its parent's,
/// and the rest from its last plot point's.
struct PrefixFactors {
    double keep = 0;
    /// A column for each plot point, one for those that training did not meet, then prefixes' own.
    Matrix columns;
    /// For each column, how far a typical reader's rating may be from what it gives, as a variance.
    Vector doubts;
    int pointCount = 0;
    QList<int> ownColumns; ///< For each item, or noIndex.

    Index size() const { return columns.rows(); }
    int pointColumn(int point) const { return point >= 0 && point < pointCount ? point : pointCount; }
    int ownColumn(int item) const { return ownColumns.value(item, noIndex); }

    /// Sets `factors` to the prefix's and gives their doubt.
    double lookUp(const PrefixKey& prefix, Vector& factors) const;

    /// From a column for each item, of which only the rated ones count. A plot point gets the mean of those
    /// that end on it.
    static PrefixFactors fromItems(const Matrix& items, const Observations& byItem, const PrefixTree& tree,
                                   double keep);
};

/// The mean of the columns that have observations.
Vector meanOfObserved(const Matrix& columns, const Observations& observed);

QDataStream& operator<<(QDataStream& stream, const PrefixFactors& factors);
QDataStream& operator>>(QDataStream& stream, PrefixFactors& factors);

void writeMatrix(QDataStream& stream, const Matrix& matrix);
/// Damaged bytes set the stream's status.
Matrix readMatrix(QDataStream& stream);
Vector readVector(QDataStream& stream);

} // namespace plotloom::factors
