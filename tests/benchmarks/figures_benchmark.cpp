#include "model/story/checks.h"
#include "model/story/figures.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/large_book.h"
#include "tests/support/test.h"

namespace plotloom::test {
namespace {

/// Every tenth passage sets one of the flags, and its last choice, if it has several, needs another.
Book withFlags(Book book, int flags)
{
    Random random(1);
    for (int flag = 0; flag < flags; ++flag) {
        book.variables += Variable{QString("flag%1").arg(flag)};
    }
    for (qsizetype node = 0; flags > 0 && node < book.passages.size(); node += 10) {
        Passage& passage = book.passages[node];
        passage.effects = random.pick(book.variables).name + " = true";
        if (passage.choices.size() > 1) {
            passage.choices.last().condition = random.pick(book.variables).name;
        }
    }
    return book;
}

} // namespace

PLOTLOOM_BENCHMARK(figures)
{
    const Book plain = largeBook(10'000, 17'000);
    for (const int flags : {0, 3, 40}) {
        const Book book = withFlags(plain, flags);
        const QString what = QString("10,000 passages, %1 flags: ").arg(flags);
        reportFigure(what + "checks", medianMs(3, [&] { checkBook(book); }), "ms");
        Progress progress;
        BookFigures figures;
        const double time = medianMs(3, [&] { figures = must(figuresOf(book, 1, progress)); });
        reportFigure(what + "figures, chances " + (figures.areChancesExact ? "exact" : "estimated"), time,
                     "ms");
    }
    reportFigure("Peak memory", peakMegabytes(), "MB");
}

} // namespace plotloom::test
