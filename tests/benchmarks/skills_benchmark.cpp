#include "model/project/data/plays_import.h"
#include "model/project/file/project_file.h"
#include "model/project/models/training.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/large_data.h"
#include "tests/benchmarks/programs.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {
namespace {

void timeSpanish()
{
    if (referenceFolder().isEmpty()) {
        reportSkipped("Train on the Spanish log", "PLOTLOOM_REFERENCE_DIR is not set");
        return;
    }
    Project project;
    Progress progress;
    must(importPlays(project, referenceFolder() + "/data/spanish/train.csv", progress)).edit.applyTo(project);
    for (const PluginInfo& backend : registry().plugins(PluginKind::Skills)) {
        const TrainRequest request{.kind = PluginKind::Skills, .backend = backend.id};
        reportFigure("Train " + backend.id + " on the Spanish log",
                     medianMs(3, [&] { must(trainModel(project, registry(), request, progress)); }), "ms",
                     5000);
    }
}

void timeLargeLogs()
{
    std::vector<double> times;
    for (const int rows : benchmarkRows) {
        const Scratch scratch;
        const QString path = scratch.path("plays.plotloom");
        must(createProjectFile(path, {.playBatches = {{newId<BatchId>(), "Plays", largePlays(rows)}}}));
        const ProgramRun run = measureProgram(1, builtProgram("plotloom"), {"train", path, "skills"});
        reportFigure(QString("Train the default on %L1 turns, by the command").arg(rows), run.ms, "ms",
                     60'000);
        reportFigure("  peak memory", run.megabytes, "MB");
        times.push_back(run.ms);
    }
    reportGrowth("The default", times);
}

} // namespace

PLOTLOOM_BENCHMARK(skills)
{
    timeSpanish();
    timeLargeLogs();
}

} // namespace plotloom::test
