#include "tests/benchmarks/studio_bench.h"

#include "model/project/file/project_file.h"
#include "tests/benchmarks/benchmark.h"

#include <QThread>

namespace plotloom::test {

StudioBench::StudioBench(const Project& project, QSize size) : m_window(registry())
{
    must(createProjectFile(m_scratch.path("bench.plotloom"), project));
    m_window.resize(size);
    m_window.show();
    untilIdle([] {});
}

StudioBench::Timing StudioBench::until(const std::function<bool()>& isOver,
                                       const std::function<void()>& input)
{
    Timing timing;
    timing.ms = medianMs(1, [&] {
        timing.longestPauseMs = medianMs(1, input);
        for (int quiet = 0; quiet < 2; quiet = isOver() ? quiet + 1 : 0) {
            timing.longestPauseMs =
                std::max(timing.longestPauseMs, medianMs(1, [] {
                             QApplication::processEvents();
                             QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                         }));
            QThread::usleep(300);
        }
    });
    return timing;
}

StudioBench::Timing StudioBench::untilIdle(const std::function<void()>& input)
{
    return until([this] { return m_window.jobs().isIdle(); }, input);
}

void StudioBench::reportBackground(const QString& what, const std::function<void()>& input)
{
    const Timing timing = untilIdle(input);
    reportFigure(what, timing.ms, "ms");
    reportFigure("  the window's longest pause", timing.longestPauseMs, "ms", longestPauseMs);
}

} // namespace plotloom::test
