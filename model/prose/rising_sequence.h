#pragma once

#include <QList>

namespace plotloom::prose {

struct Step {
    int number = 0;
    double gain = 0;
};

/// The indices of the steps, in order and with rising numbers, whose gains have the greatest sum when
/// every rise by more than one costs `skipCost`. Takes time n log n.
QList<qsizetype> bestRisingSequence(const QList<Step>& steps, double skipCost);

} // namespace plotloom::prose
