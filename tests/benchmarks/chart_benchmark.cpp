#include "model/core/random.h"
#include "tests/benchmarks/benchmark.h"
#include "views/common/charts/figure_view.h"

#include <QApplication>
#include <QMouseEvent>

#include <numbers>

namespace plotloom::test {
namespace {

Figure crowdFigure(int points)
{
    Random random(1);
    Figure figure{"Players", {"First"}, {"Second"}};
    for (int type = 0; type < 5; ++type) {
        Series& series = figure.series.emplaceBack(Series{QString::number(type), Series::Mark::Points});
        for (int i = 0; i < points / 5; ++i) {
            series.data += Datum{
                random.normal(3 * std::cos(type), 1), random.normal(3 * std::sin(type), 1), {}, "player"};
        }
    }
    return figure;
}

void pointTo(QWidget* canvas, QEvent::Type type, QPointF place, Qt::MouseButton button)
{
    QMouseEvent event(type, place, canvas->mapToGlobal(place), button, button, {});
    QApplication::sendEvent(canvas, &event);
}

} // namespace

PLOTLOOM_BENCHMARK(chart)
{
    FigureView view;
    view.setLassoEnabled(true);
    view.resize(1200, 800);
    view.show();
    const auto report = [](const QString& what, const std::function<void(int)>& input) {
        const double ms = medianMs(11, [&input, run = 0]() mutable {
            input(run++);
            QApplication::processEvents();
        });
        reportFigure(what, ms, "ms", 100);
    };
    const QList<Figure> crowds{crowdFigure(100'000), crowdFigure(100'005)};
    report("100,000 points: a new figure", [&](int run) { view.setFigure(crowds[run % 2]); });
    report("100,000 points: resize", [&](int run) { view.resize(1200 - run, 800); });
    report("100,000 points: hover",
           [&](int run) { pointTo(view.canvas(), QEvent::MouseMove, QPointF(400 + 9 * run, 300), {}); });
    report("100,000 points: a lasso of 500 corners", [&](int run) {
        const auto corner = [run](int i) {
            const double angle = 2 * std::numbers::pi * i / 500;
            return QPointF(600, 400) + (350 - run) * QPointF(std::cos(angle), std::sin(angle));
        };
        pointTo(view.canvas(), QEvent::MouseButtonPress, corner(0), Qt::LeftButton);
        for (int i = 1; i < 500; ++i) {
            pointTo(view.canvas(), QEvent::MouseMove, corner(i), {});
        }
        pointTo(view.canvas(), QEvent::MouseButtonRelease, corner(0), Qt::LeftButton);
    });
    reportFigure("Points in that lasso", double(view.highlighted().size()), "points");

    Figure matrix{.heat = HeatMap{.columns = 500}};
    for (int i = 0; i < 1'000'000; ++i) {
        matrix.heat->values += i % 7 == 0 ? std::sin(i) : NAN;
    }
    view.setFigure(matrix);
    report("A heat map of a million cells: resize", [&](int run) { view.resize(1200 - run, 800); });
}

} // namespace plotloom::test
