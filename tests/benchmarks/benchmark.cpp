#include "tests/benchmarks/benchmark.h"

#include "model/core/tr.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <cstdio>

namespace plotloom::test {
namespace {

QMap<QString, void (*)()>& benchmarks()
{
    static QMap<QString, void (*)()> all;
    return all;
}

void printLine(const QString& line)
{
    std::puts(qUtf8Printable(line));
    std::fflush(stdout);
}

void printFigure(const QString& what, double value, const QString& unit, double target, bool isMet)
{
    const QString verdict = QString("%1 %2").arg(isMet ? "meets" : "MISSES").arg(target);
    printLine(QString("  %1 %2 %3 %4")
                  .arg(what, -64)
                  .arg(value, 10, 'f', unit == "RMSE" ? 4 : 2)
                  .arg(unit, -6)
                  .arg(target > 0 ? verdict : QString()));
}

} // namespace

bool registerBenchmark(const char* name, void (*run)())
{
    benchmarks().insert(name, run);
    return true;
}

double medianMs(int runs, const std::function<void()>& work)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void reportFigure(const QString& what, double value, const QString& unit, double atMost)
{
    printFigure(what, value, unit, atMost, value <= atMost);
}

void reportSpeedUp(const QString& what, double times, double atLeast)
{
    printFigure(what, times, "times", atLeast, times >= atLeast);
}

void reportGrowth(const QString& what, const std::vector<double>& tenthAndFull)
{
    reportFigure(what + ": ten times the size takes", tenthAndFull.back() / tenthAndFull.front(), "times");
}

void reportHeading(const QString& text)
{
    printLine(' ' + text);
}

void reportSkipped(const QString& what, const QString& why)
{
    printLine(QString("  %1 skipped: %2").arg(what, -64).arg(why));
}

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return double(usage.ru_maxrss) / 1024;
}

} // namespace plotloom::test

/// Usage: PROGRAM [NAME...]
int main(int argc, char** argv)
{
    using namespace plotloom;
    QApplication application(argc, argv);
    const QStringList names = QApplication::arguments().mid(1);
    if (names.size() != 1) {
        // A process for each, so that peak memory is its own.
        int status = 0;
        for (const QString& name : names.isEmpty() ? test::benchmarks().keys() : names) {
            status |= QProcess::execute(QApplication::applicationFilePath(), {name});
        }
        return status == 0 ? 0 : 1;
    }
    const auto run = test::benchmarks().value(names.first());
    if (!run) {
        qWarning("Name some of: %s", qUtf8Printable(test::benchmarks().keys().join(", ")));
        return 2;
    }
    QStandardPaths::setTestModeEnabled(true);
    const QTemporaryDir userFolder;
    qputenv("PLOTLOOM_USER_DIR", QFile::encodeName(userFolder.path()));
    installTranslations(application);
    theme::apply();
    test::printLine(names.first());
    run();
    return 0;
}
