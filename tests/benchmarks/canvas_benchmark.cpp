#include "app/studio/main_window.h"
#include "app/studio/project_page.h"
#include "model/project/file/project_file.h"
#include "model/story/layout.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/large_book.h"
#include "tests/support/fixtures.h"
#include "views/write/canvas.h"

#include <QApplication>
#include <QWheelEvent>

namespace plotloom::test {
namespace {

constexpr int framesEach = 21;
constexpr double frameMs = 33;

/// From an input event until the window has been painted again.
double frameTime(const std::function<void(int frame)>& input)
{
    return medianMs(framesEach, [&input, frame = 0]() mutable {
        input(frame++);
        QApplication::processEvents();
    });
}

void sendMouse(QWidget* widget, QEvent::Type type, QPoint point, Qt::MouseButton button)
{
    QMouseEvent event(type, point, widget->mapToGlobal(point),
                      type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
    QApplication::sendEvent(widget, &event);
}

/// Goes to and fro, and ends where it began.
double dragTime(Canvas* canvas, QPoint from, Qt::MouseButton button)
{
    sendMouse(canvas, QEvent::MouseButtonPress, from, button);
    const double ms = frameTime([&](int frame) {
        sendMouse(canvas, QEvent::MouseMove, from + QPoint(15, 15) * (frame % 2 == 0 ? 1 : 2), button);
    });
    sendMouse(canvas, QEvent::MouseMove, from, button);
    sendMouse(canvas, QEvent::MouseButtonRelease, from, button);
    return ms;
}

void settle(MainWindow& window)
{
    std::ignore = QTest::qWaitFor([&] { return window.jobs().isIdle(); }, 60'000);
}

} // namespace

PLOTLOOM_BENCHMARK(canvas)
{
    const Scratch scratch;
    const QString path = scratch.path("large.plotloom");
    must(createProjectFile(path, {{laidOut(largeBook(10'000, 17'000))}}));
    MainWindow window(registry());
    window.resize(1920, 1080);
    window.show();
    reportFigure("Open 10,000 passages and 17,000 links, to the first picture",
                 medianMs(1,
                          [&] {
                              QEventLoop waiting;
                              QObject::connect(&window, &MainWindow::opened, &waiting, &QEventLoop::quit);
                              window.openProject(path);
                              waiting.exec();
                              QApplication::processEvents();
                          }),
                 "ms", 1000);
    settle(window);

    auto* canvas = window.findChild<Canvas*>();
    auto* text = window.findChild<QWidget*>("passageText");
    const QList<Passage> passages = canvas->scene().book().passages;
    const PassageId middle =
        std::find_if_not(passages.begin() + 5000, passages.end(), std::mem_fn(&Passage::isEnding))->id;
    window.page()->studio().selection().select(canvas->scene().book().id, middle);
    canvas->fit();
    QMap<QString, std::pair<double, double>> slowest;
    for (const double zoom :
         {canvas->viewport().zoom, 0.02, 0.05, 0.1, 0.2, 0.25, 0.35, 0.5, 0.8, 1.0, 2.0}) {
        const QPoint centre = canvas->rect().center();
        canvas->zoomBy(zoom / canvas->viewport().zoom, centre);
        canvas->centreOn(canvas->viewport().toScene(canvas->cardRect(middle).center()));
        settle(window);
        const auto record = [&](const QString& what, double ms) {
            slowest[what] = std::max(slowest[what], std::pair(ms, zoom));
        };
        record("Pan", dragTime(canvas, centre, Qt::MiddleButton));
        record("Zoom", frameTime([&](int frame) {
                   QWheelEvent wheel(centre, canvas->mapToGlobal(centre), {}, {0, frame % 2 == 0 ? 20 : -20},
                                     {}, {}, Qt::NoScrollPhase, false);
                   QApplication::sendEvent(canvas, &wheel);
               }));
        record("Type", frameTime([&](int frame) { QTest::keyClick(text, frame % 6 == 0 ? ' ' : 'a'); }));
        settle(window);
        record("Drag", dragTime(canvas, canvas->cardRect(middle).center(), Qt::LeftButton));
    }
    for (const auto& [what, worst] : slowest.asKeyValueRange()) {
        reportFigure(QString("%1: a frame at the slowest zoom (%2)").arg(what).arg(worst.second, 0, 'g', 2),
                     worst.first, "ms", frameMs);
    }
    reportFigure("Peak memory, with making and laying out the book", peakMegabytes(), "MB", 500);
}

} // namespace plotloom::test
