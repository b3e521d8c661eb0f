#include "model/core/parallel.h"
#include "model/core/vector_width.h"
#include "model/drama/story_data.h"
#include "plugins/support/factors/kernels.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/large_data.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {
namespace {

constexpr int kernelRank = 16;
/// A multiplication and an addition for each entry of G's lower triangle and of b, with the bias.
constexpr double operationsForATerm = 2 * ((kernelRank + 1) * (kernelRank + 2) / 2.0 + kernelRank + 1);

/// In thousands of millions a second, for work that does so many operations on each core.
double rateOnAllCores(double operations, const std::function<void()>& work)
{
    const double ms = medianMs(5, [&] { forEachIndex(threadCount(), [&](qsizetype /*core*/) { work(); }); });
    return threadCount() * operations / ms / 1e6;
}

/// Enough independent multiply-adds to keep every unit busy, on nothing but registers.
double arithmeticLimit()
{
    constexpr int steps = 10'000'000;
    constexpr int chains = 12;
    return rateOnAllCores(2.0 * steps * chains * vectorWidth(), [] {
        withVectors([](auto width) {
            using Number = typename Packed<width>::Type;
            volatile double unknown = 0.5;
            const Number factor = Number{} + unknown;
            Number sums[chains];
            for (Number& sum : sums) {
                sum = Number{} + unknown;
            }
            for (int step = 0; step < steps; ++step) {
#pragma GCC unroll 12
                for (Number& sum : sums) {
                    sum = sum * factor + factor;
                }
            }
            for (const Number& sum : sums) {
                unknown = reinterpret_cast<const double&>(sum);
            }
        });
    });
}

/// On 500 ratings among a thousand rows, which stay in the cache.
double rateOfKernel()
{
    constexpr int repeats = 4000;
    const factors::RowTable table(1000, kernelRank);
    std::vector<factors::Term> terms(500);
    Random random(1);
    std::ranges::generate(terms, [&] { return factors::Term{random.below(table.count())}; });
    return rateOnAllCores(operationsForATerm * repeats * double(terms.size()), [&] {
        factors::LaneEquations equations(kernelRank + 1);
        for (int repeat = 0; repeat < repeats; ++repeat) {
            equations.add(0, table, terms);
        }
    });
}

/// With all else that a pass does, and its waits for memory.
double rateOfPasses(const RatingSet& ratings)
{
    constexpr int passes = 6;
    const auto timeOf = [&](int iterations) {
        Progress progress;
        return medianMs(1, [&] {
            must(trainStoryModel(must(registry().find(PluginKind::Stories, "als")), ratings, {},
                                 {{"rank", kernelRank}, {"iterations", iterations}}, 1, progress));
        });
    };
    return 2 * operationsForATerm * passes * double(ratings.rows.size()) / (timeOf(passes + 1) - timeOf(1)) /
           1e6;
}

} // namespace

/// The share of the machine's arithmetic that training turns to use, at each width of vector that it has.
PLOTLOOM_BENCHMARK(kernel)
{
    const RatingSet ratings = largeRatings(benchmarkRows.back()).training;
    for (int width = vectorWidth(); width > 1; width /= 2) {
        limitVectorWidth(width);
        reportHeading(QString("Vectors of %1 doubles, on %2 threads").arg(width).arg(threadCount()));
        const double limit = arithmeticLimit();
        reportFigure("The machine's limit", limit, "GFLOPS");
        reportFigure("The kernel alone", 100 * rateOfKernel() / limit, "%");
        reportFigure("Whole passes of als over 5,000,000 ratings", 100 * rateOfPasses(ratings) / limit, "%");
    }
}

} // namespace plotloom::test
