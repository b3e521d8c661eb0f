#include "model/core/backend_failure.h"
#include "model/core/parallel.h"
#include "model/project/file/project_file.h"
#include "tests/support/fixtures.h"

#include <QDeadlineTimer>

#include <thread>

namespace plotloom::test {

class ParallelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { setThreadCount(4); }
    void cleanup() { setThreadCount(0); }

    void severalCallersEachGetEveryIndexOnce()
    {
        std::vector<std::vector<int>> visits(3, std::vector<int>(60));
        std::vector<std::jthread> callers;
        callers.reserve(visits.size());
        for (std::vector<int>& own : visits) {
            callers.emplace_back([&own] {
                for (int round = 0; round < 200; ++round) {
                    forEachIndex(20, [&](qsizetype outer) {
                        forEachIndex(3, [&](qsizetype inner) { ++own[3 * outer + inner]; });
                    });
                }
            });
        }
        callers.clear();
        QCOMPARE(visits, decltype(visits)(3, std::vector(60, 200)));
    }

    void allThreadsWorkAtOnce()
    {
        std::atomic<int> arrived = 0;
        std::atomic<int> met = 0;
        const QDeadlineTimer patience(60'000);
        forEachIndex(4, [&](qsizetype /*index*/) {
            for (++arrived; arrived < 4 && !patience.hasExpired();) {
                std::this_thread::yield();
            }
            met += arrived == 4 ? 1 : 0;
        });
        QCOMPARE(met.load(), 4);
    }

    void aCancelReachesEveryThreadAndComesBackAsAFailure()
    {
        Progress progress;
        const CancelScope scope(&progress);
        std::atomic<int> done = 0;
        const auto result = catchingBackendFailure([&] {
            forEachIndex(100'000, [&](qsizetype /*index*/) {
                stopIfCancelled();
                if (++done == 10) {
                    progress.cancel();
                }
            });
            return Result<void>();
        });
        QCOMPARE(errorCode(result), "cancelled");
        QCOMPARE_LT(done.load(), 100'000);
    }

    void aCancelledJobLeavesFilesAsTheyWere()
    {
        const Scratch scratch;
        const QString path = scratch.write("export.csv", "old");
        must(createProjectFile(scratch.path("old.plotloom"), exampleProject()));
        Progress progress;
        progress.cancel();
        const CancelScope scope(&progress);
        QCOMPARE(errorCode(writeFile(path, "new")), "cancelled");
        QCOMPARE(errorCode(createProjectFile(scratch.path("new.plotloom"), exampleProject())), "cancelled");
        QCOMPARE(errorCode(readProjectFile(scratch.path("old.plotloom"))), "cancelled");
        QCOMPARE(contentsOfFile(path), "old");
        QCOMPARE(scratch.fileNames(), QStringList({"export.csv", "old.plotloom"}));
    }
};

PLOTLOOM_TEST(ParallelTest)

} // namespace plotloom::test

#include "parallel_test.moc"
