#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace plotloom::test {

bool registerBenchmark(const char* name, void (*run)());

/// The median time of several runs, in milliseconds.
double medianMs(int runs, const std::function<void()>& work);

/// Prints one figure, and whether it is within its target. A target of 0 means that there is none.
void reportFigure(const QString& what, double value, const QString& unit, double atMost = 0);

/// Prints how many times as fast as another something is. A target of 0 means that there is none.
void reportSpeedUp(const QString& what, double times, double atLeast);

/// Prints how much longer work took at its full size than at a tenth of it.
void reportGrowth(const QString& what, const std::vector<double>& tenthAndFull);

void reportHeading(const QString& text);

/// Prints why a figure is missing.
void reportSkipped(const QString& what, const QString& why);

/// The most memory that this process has held, in megabytes.
double peakMegabytes();

} // namespace plotloom::test

/// Defines a benchmark that `./dev bench NAME` runs.
#define PLOTLOOM_BENCHMARK(name)                                                                             \
    static void name##Benchmark();                                                                           \
    const bool name##IsRegistered = plotloom::test::registerBenchmark(#name, name##Benchmark);               \
    static void name##Benchmark()
