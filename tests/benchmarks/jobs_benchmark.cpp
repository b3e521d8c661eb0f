#include "model/drama/ratings_table.h"
#include "model/project/data/player_data.h"
#include "model/project/experiments/experiment.h"
#include "model/story/layout.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/large_book.h"
#include "tests/benchmarks/large_data.h"
#include "tests/benchmarks/studio_bench.h"

#include <QElapsedTimer>

namespace plotloom::test {
namespace {

/// Runs jobs in the window, while it shows the data that they work on.
class JobsBench : public StudioBench {
public:
    explicit JobsBench(const Project& project) : StudioBench(project, {1360, 860}) {}

    /// Runs the job to its end and undoes it. Then starts it again and again, to cancel it at four moments.
    void reportJob(const QString& what, const std::function<void()>& start)
    {
        const int steps = undoStack() ? undoStack()->index() : 0;
        const auto undo = [&] {
            const double pause = untilIdle([&] { undoStack()->setIndex(steps); }).longestPauseMs;
            studio().document().flush();
            return pause;
        };
        const Timing whole = until([this] { return !cancellable(); }, start);
        const double aftermath = untilIdle([] {}).longestPauseMs;
        double pause = std::max({whole.longestPauseMs, aftermath, undo()});
        double slowestCancel = 0;
        for (const double share : {0.05, 0.3, 0.6, 0.9}) {
            QElapsedTimer clock;
            clock.start();
            const Timing before = until([&] { return double(clock.elapsed()) > share * whole.ms; }, start);
            pause = std::max(pause, before.longestPauseMs);
            if (const Jobs::Handle job = cancellable()) {
                const Timing after =
                    until([this] { return !cancellable(); }, [&] { job->progress.cancel(); });
                slowestCancel = std::max(slowestCancel, after.ms);
                pause = std::max(pause, after.longestPauseMs);
            }
            undo();
        }
        reportFigure(what, whole.ms, "ms");
        reportFigure("  the window's longest pause", pause, "ms", longestPauseMs);
        reportFigure("  the slowest cancel", slowestCancel, "ms", 200);
    }

    void reportUseCase(const QString& what, const Studio::UseCase& useCase)
    {
        reportJob(what, [&] { studio().run(what, useCase); });
    }

    /// With two passes, so that the moments of cancelling also fall before and after them.
    void reportModels(PluginKind kind, const QStringList& backends)
    {
        for (const QString& backend : backends) {
            const Settings brief = backend == "elo" ? Settings() : Settings{{passesKey(kind), 2}};
            reportJob("Train " + backend, [&] {
                window().page()->projectActions().train(
                    {.kind = kind, .backend = backend, .settings = brief});
            });
        }
        const Recipe sweep{.kind = kind,
                           .backends = backends.first(1),
                           .settings = {{passesKey(kind), 1}},
                           .options = {{"repeats", 2}}};
        reportUseCase("Sweep " + backends.first(), [sweep](const Project& project, Progress& progress) {
            return planRun(project, registry(), sweep)
                .and_then([&](const Run& run) {
                    return continueRun(run, project, registry(), [](const Run& /*state*/) {}, progress);
                })
                .map([](const Run& run) { return Outcome{addition(run.name, recordOf(run))}; });
        });
    }

private:
    static QString passesKey(PluginKind kind)
    {
        return kind == PluginKind::Stories ? "iterations" : "epochs";
    }

    QUndoStack* undoStack() { return window().page() ? studio().document().undoStack() : nullptr; }

    /// The job for which the status bar shows Cancel.
    Jobs::Handle cancellable()
    {
        const QList<Jobs::Handle>& running = window().jobs().running();
        const auto found =
            std::ranges::find_if(running, [](const Jobs::Handle& job) { return !job->title.isEmpty(); });
        return found == running.end() ? nullptr : *found;
    }
};

} // namespace

PLOTLOOM_BENCHMARK(ratingJobs)
{
    for (const int rows : benchmarkRows) {
        reportHeading(QString("%L1 ratings").arg(rows));
        const RatingSet ratings = largeRatings(rows).training;
        const Scratch scratch;
        const QString table = scratch.write("ratings.csv", ratingsToCsv(ratings, {}).toUtf8());
        {
            JobsBench empty({});
            empty.untilIdle([&] { empty.open(); });
            empty.untilIdle([&] { empty.show("data"); });
            empty.reportJob("Import", [&] { empty.window().page()->projectActions().importFile(table); });
        }
        JobsBench bench({.ratingBatches = {{newId<BatchId>(), "Ratings", ratings}}});
        bench.reportJob("Open", [&] { bench.open(); });
        bench.reportBackground("Show the data", [&] { bench.show("data"); });
        bench.reportModels(PluginKind::Stories, {"als", "bayes", "nmf", "ppca", "biases"});
        bench.reportUseCase("Delete a player", [](const Project& project, Progress& /*progress*/) {
            return deletePlayers(project, {"0"});
        });
        bench.reportUseCase("Export", [&](const Project& project, Progress& /*progress*/) {
            const analysis::DataRows data = dataRowsOf(project, PluginKind::Stories);
            return writeFile(table, analysis::rowsToCsv(data, analysis::rowsThatPass(data, {})).toUtf8())
                .map([] { return Outcome(); });
        });
    }
}

PLOTLOOM_BENCHMARK(playJobs)
{
    for (const int rows : benchmarkRows) {
        reportHeading(QString("%L1 turns").arg(rows));
        JobsBench bench({.playBatches = {{newId<BatchId>(), "Plays", largePlays(rows)}}});
        bench.reportJob("Open", [&] { bench.open(); });
        bench.reportBackground("Show the data", [&] { bench.show("data"); });
        bench.reportModels(PluginKind::Skills, {"learning-curve", "tensor", "elo"});
    }
}

PLOTLOOM_BENCHMARK(bookJobs)
{
    for (const int passages : {1'000, 10'000}) {
        reportHeading(QString("%L1 passages").arg(passages));
        Book book = largeBook(passages, passages * 17 / 10);
        for (int place = 0; Passage & passage : book.passages) {
            passage.position = layoutStep * (place % 100) + QPointF(0, place);
            ++place;
        }
        JobsBench bench({.books = {book}});
        bench.reportJob("Open", [&] { bench.open(); });
        bench.reportUseCase("Lay out", [book](const Project& /*project*/, Progress& /*progress*/) {
            return Outcome{bookEdit("Lay out", book, laidOut(book))};
        });
    }
    reportHeading("The example");
    JobsBench bench(exampleProject());
    bench.reportJob("Open", [&] { bench.open(); });
    for (const char* view :
         {"reader", "data", "factors", "sweeps", "missions", "battle", "serve", "plugins"}) {
        bench.reportBackground(QString("Show %1").arg(view), [&] { bench.show(view); });
    }
}

} // namespace plotloom::test
