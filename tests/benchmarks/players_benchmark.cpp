#include "model/project/models/training.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/studio_bench.h"
#include "views/players/linked_view.h"
#include "views/players/rows_table.h"

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>

namespace plotloom::test {
namespace {

constexpr double responseMs = 100;

/// 100,000 players of five types, each with 50 ratings among 2,000 items, and a model of some of them.
Project fiveMillionRatings()
{
    constexpr int items = 2000;
    Random random(1);
    RatingSet ratings;
    for (int item = 0; item < items; ++item) {
        ratings.items.add(noIndex, {.plainItem = QString("item-%1").arg(item)});
    }
    Project project;
    for (int player = 0; player < 100'000; ++player) {
        ratings.players.add(QString("player-%1").arg(player), false);
        for (int row = 0; row < 50; ++row) {
            const int item = random.below(items);
            const double rating = random.normal(item % 5 == player % 5 ? 4.2 : 2.5, 1);
            ratings.rows += Rating{player, item, std::clamp(std::round(rating), 1.0, 5.0)};
        }
        if (player == 3000) {
            Progress progress;
            must(trainModel({.ratingBatches = {{.data = ratings}}}, registry(), {}, progress))
                .edit.applyTo(project);
        }
    }
    project.ratingBatches = {{newId<BatchId>(), "Ratings", ratings}};
    return project;
}

class PlayersBench : public StudioBench {
public:
    PlayersBench() : StudioBench(fiveMillionRatings(), {1920, 1080})
    {
        untilIdle([this] { open(); });
    }

    void reportResponse(const QString& what, const std::function<void(int run)>& input)
    {
        reportFigure(what, medianMs(9, [&, run = 0]() mutable { untilIdle([&] { input(run++); }); }), "ms",
                     responseMs);
    }
};

} // namespace

PLOTLOOM_BENCHMARK(playerTable)
{
    PlayersBench bench;
    bench.reportBackground("Show 5,000,000 rows and their matrix", [&] { bench.show("data"); });
    auto* table = bench.find<RowsTable>("rows");
    reportFigure("Rows in the table", table->model()->rowCount(), "rows");
    bench.reportResponse("Scroll to another place",
                         [&](int run) { table->verticalScrollBar()->setValue(500'000 * (run + 1)); });
    bench.reportBackground("Sort by item",
                           [&] { table->horizontalHeader()->setSortIndicator(2, Qt::DescendingOrder); });
    bench.reportBackground("Select all", [&] { QTest::keyClick(table, Qt::Key_A, Qt::ControlModifier); });
    bench.reportBackground("Filter by a word",
                           [&] { bench.find<QLineEdit>("rowSearch")->setText("item-19"); });
}

PLOTLOOM_BENCHMARK(playerMap)
{
    PlayersBench bench;
    bench.reportBackground("Fold in and place 100,000 players with 5,000,000 ratings",
                           [&] { bench.show("factors"); });
    auto* map = bench.find<LinkedView>("playerMap");
    QWidget* canvas = map->canvas();
    reportFigure("Players on the map", double(map->chart().marks.size()), "players");
    bench.reportResponse("Hover", [&](int run) {
        const QPointF place = map->positionOf({0, run});
        QMouseEvent move(QEvent::MouseMove, place, canvas->mapToGlobal(place), Qt::NoButton, {}, {});
        QApplication::sendEvent(canvas, &move);
    });
    bench.reportResponse("Click a player", [&](int run) {
        QTest::mouseClick(canvas, Qt::LeftButton, {}, map->positionOf({1, run}).toPoint());
    });
    bench.reportResponse("Lasso half of the map", [&](int run) {
        const QRect half(2, 2, canvas->width() / 2 + 20 * run, canvas->height() - 4);
        QTest::mousePress(canvas, Qt::LeftButton, {}, half.topLeft());
        QTest::mouseMove(canvas, half.topRight());
        QTest::mouseMove(canvas, half.bottomRight());
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, half.bottomLeft());
    });
    reportFigure("  players caught", double(map->highlighted().size()), "players");
    bench.reportResponse("Select a type", [&](int run) {
        QTest::mouseClick(bench.find(QString("selectType%1").arg(1 + run % 2)), Qt::LeftButton);
    });
    bench.reportResponse("Change an axis",
                         [&](int /*run*/) { QTest::keyClick(bench.find("mapAcross"), Qt::Key_Down); });
}

} // namespace plotloom::test
