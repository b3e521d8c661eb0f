#include "model/core/backend_failure.h"
#include "model/study/trials.h"
#include "tests/support/test.h"

#include <QThread>

namespace plotloom::test {
namespace {

QList<TrialCell> cellsNamed(const QStringList& names)
{
    QList<TrialCell> cells;
    for (const QString& name : names) {
        cells += TrialCell{.name = name, .trials = QList<Measures>(3)};
    }
    return cells;
}

Result<Measures> behaveAsNamed(const TrialCell& cell, int repeat, Progress& /*progress*/)
{
    if (cell.name == "crashes" && repeat == 1) {
        throw BackendFailure({.message = "It crashed."});
    }
    if (cell.name == "throws") {
        throw std::length_error("too long");
    }
    if (cell.name == "refuses") {
        return failure("no", {}, "It refused.");
    }
    return Measures{{"x", cell.name == "diverges" ? qInf() : repeat}};
}

} // namespace

class TrialsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFailingCellStopsNoOther()
    {
        QList<TrialCell> cells;
        Progress progress;
        runTrials(
            cellsNamed({"crashes", "throws", "refuses", "diverges", "works"}), {behaveAsNamed},
            [&](const QList<TrialCell>& news) { cells = news; }, progress);
        QCOMPARE(cells[0].failure, "It crashed.");
        QCOMPARE(cells[0].trialsDone(), 0);
        PLOTLOOM_VERIFY_CONTAINS(cells[1].failure, "too long");
        QCOMPARE(cells[2].failure, "It refused.");
        PLOTLOOM_VERIFY_CONTAINS(cells[3].failure, "not finite");
        QVERIFY(cells[4].isDone());
        QCOMPARE(cells[4].estimate("x").value().mean, 1.0);
    }

    void resultsArePublishedAsTheyComeAndOutliveACancel()
    {
        const auto secondCellHangs = [](const TrialCell& cell, int repeat, Progress& own) {
            while (cell.name == "slow" && !own.isCancelled()) {
                QThread::msleep(1);
            }
            return behaveAsNamed(cell, repeat, own);
        };
        QList<TrialCell> cells;
        Progress progress;
        const auto cancelOnceTheFirstIsDone = [&](const QList<TrialCell>& news) {
            cells = news;
            if (news.first().isDone()) {
                progress.cancel();
            }
        };
        runTrials(cellsNamed({"quick", "slow"}), {secondCellHangs}, cancelOnceTheFirstIsDone, progress);
        QVERIFY(cells[0].isDone());
        QCOMPARE(cells[1].trialsDone(), 0);
        QCOMPARE(cells[1].failure, "");

        std::atomic<int> calls = 0;
        const auto counted = [&](const TrialCell& cell, int repeat, Progress& own) {
            ++calls;
            return behaveAsNamed(cell, repeat, own);
        };
        Progress again;
        runTrials(cells, {counted}, [&](const QList<TrialCell>& news) { cells = news; }, again);
        QVERIFY(cells[1].isDone());
        QCOMPARE(calls, 3);
    }
};

PLOTLOOM_TEST(TrialsTest)

} // namespace plotloom::test

#include "trials_test.moc"
