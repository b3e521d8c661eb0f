#include "model/drama/ratings_table.h"
#include "model/mission/plays_table.h"
#include "model/project/file/project_file.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/large_data.h"
#include "tests/benchmarks/programs.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {
namespace {

/// The whole process: it opens the window, waits until all work is done and painted, saves a picture and
/// ends.
ProgramRun measureStudio(const QString& project, const QString& view)
{
    return measureProgram(5, builtProgram("plotloom-studio"),
                          {project, "--view", view, "--screenshot", project + ".bmp"});
}

double reportRun(const QString& what, const ProgramRun& run, double atMost)
{
    reportFigure(what, run.ms, "ms", atMost);
    reportFigure("  peak memory", run.megabytes, "MB");
    return run.ms;
}

} // namespace

/// Imports by the command line, into the example.
PLOTLOOM_BENCHMARK(tables)
{
    QMap<QString, std::vector<double>> times;
    for (const int rows : benchmarkRows) {
        for (const QString kind : {"ratings", "plays"}) {
            const Scratch scratch;
            const QString project = scratch.path("large.plotloom");
            const QString text = kind == "plays" ? playsToCsv(largePlays(rows), true)
                                                 : ratingsToCsv(largeRatings(rows).training, {});
            const QStringList import{kind, "import", project, scratch.write("table.csv", text.toUtf8())};
            const auto startAfresh = [&] {
                QFile::remove(project);
                must(createProjectFile(project, exampleProject()));
            };
            reportHeading(QString("%L1 %2, in %3 MB").arg(rows).arg(kind).arg(text.size() >> 20));
            const QString program = builtProgram("plotloom");
            times["Import " + kind].push_back(
                reportRun("Import", measureProgram(3, program, import, startAfresh), 10'000));
            times["Open " + kind].push_back(
                reportRun("Open in the studio", measureStudio(project, "story"), 1000));
            times["Import again " + kind].push_back(reportRun("Import again, and find that all are known",
                                                              measureProgram(1, program, import), 0));
        }
    }
    for (const auto& [what, both] : times.asKeyValueRange()) {
        reportGrowth(what, both);
    }
}

PLOTLOOM_BENCHMARK(start)
{
    const Scratch scratch;
    must(createProjectFile(scratch.path("example.plotloom"), exampleProject()));
    reportRun("Start the studio on the example", measureStudio(scratch.path("example.plotloom"), "story"),
              700);
}

} // namespace plotloom::test
