#include "model/project/books/book_transfer.h"
#include "model/project/file/project_file.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/prose.h"

namespace plotloom::test {
namespace {

/// From reading the file to the saved project, layout included.
void timeImport(const QString& what, const QString& path, double atMostMs = 0)
{
    const double time = medianMs(3, [&] {
        const Scratch scratch;
        Progress progress;
        const Outcome outcome = must(addBooks({}, must(readBookFile(registry(), {path}, progress))));
        must(createProjectFile(scratch.path("p.plotloom")));
        must(writeEdit(scratch.path("p.plotloom"), outcome.edit));
    });
    reportFigure(what, time, "ms", atMostMs);
}

void timeText(int sections, double atMostMs = 0)
{
    Random random(1);
    const Scratch scratch;
    timeImport(QString("a text of %1 sections").arg(sections),
               scratch.write("book.txt", Tale(sections, random).lines().join('\n').toUtf8()), atMostMs);
}

void timePages(int pages, double atMostMs)
{
    Random random(1);
    const Tale tale(pages, random);
    const Scratch scratch;
    for (int page = 1; page <= pages; ++page) {
        scratch.write(QString("%1.md").arg(page), tale.paragraph(page, "[go on](%1.md)").toUtf8());
    }
    timeImport(QString("a folder of %1 Markdown pages").arg(pages), scratch.path({}), atMostMs);
}

} // namespace

PLOTLOOM_BENCHMARK(import)
{
    timeText(500, 1000);
    timeText(5000);
    timePages(3000, 5000);
    if (const QString own = qEnvironmentVariable("PLOTLOOM_BENCH_BOOK"); !own.isEmpty()) {
        timeImport(own, own, 5000);
    } else {
        reportSkipped("a real book", "set PLOTLOOM_BENCH_BOOK to its file or folder");
    }
}

} // namespace plotloom::test
