#include "model/drama/reading.h"
#include "model/drama/story_data.h"
#include "model/story/style_labels.h"
#include "model/study/simulated_readers.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/fixtures.h"
#include "tests/support/story_library.h"

#include <numeric>

namespace plotloom::test {
namespace {

/// 500 sections of up to three choices, of which one in ten leads back. With `withKeys`, sections set and
/// test three flags.
Book gamebook(bool withKeys)
{
    constexpr int size = 500;
    Random random(1);
    QStringList lines;
    for (int from = 0; from < size; ++from) {
        QString line = QString::number(from) + " >";
        const bool isEnding = from + 1 == size || (from > 100 && random.chance(0.04));
        for (int choice = isEnding ? -1 : random.below(3); choice >= 0; --choice) {
            const int step = choice > 0 && random.chance(0.2) ? -random.below(40) : 1 + random.below(20);
            line += ' ' + QString::number(
                              std::clamp(from + (choice == 0 ? 1 + random.below(3) : step), 0, size - 1));
        }
        lines += line;
    }
    Book book = sketchBook(lines);
    book.variables = {{"red"}, {"green"}, {"blue"}};
    for (Passage& passage : book.passages) {
        passage.styles = {{random.pick(playStyles()), 1}};
        if (withKeys && random.chance(0.05)) {
            passage.effects = random.pick(book.variables).name + " = true";
        }
        if (withKeys && passage.choices.size() > 1 && random.chance(0.2)) {
            passage.choices.first().condition = random.pick(book.variables).name;
        }
    }
    return book;
}

/// Times each step of five readers who have read five stories before.
void timeSteps(const QString& what, const QList<Book>& books, const RatingSet& ratings, double atMost)
{
    Progress progress;
    const StoryPredictor predictor = must(
        trainStoryModel(must(registry().find(PluginKind::Stories, {})), ratings, books, {}, 1, progress));
    const RatingSet readers = simulateRatings(books, 5, 5, 2);
    for (const Objective objective : {Objective::Ending, Objective::Mean}) {
        const auto manager =
            std::make_shared<DramaManager>(must(DramaManager::create(books, predictor, objective)));
        std::vector<double> times;
        Random random(3);
        for (const QString& name : readers.players.names.names()) {
            Reading reading(manager, ReaderHistory::fromRatings(RatingsByPlayer(readers).of(name)));
            while (!reading.isFinished()) {
                const Reading before = reading;
                const double rating = 1 + random.below(5);
                times.push_back(medianMs(3, [&] { (reading = before).advance(rating); }));
            }
        }
        const QString title = what + (objective == Objective::Mean ? ", mean" : ", ending");
        reportFigure(title + ": mean step", std::reduce(times.begin(), times.end()) / double(times.size()),
                     "ms", atMost);
        reportFigure(title + ": slowest step", std::ranges::max(times), "ms", atMost);
    }
}

} // namespace

/// A step is folding in a rating and choosing the next plot point.
PLOTLOOM_BENCHMARK(stories)
{
    if (referenceFolder().isEmpty()) {
        reportSkipped("four-books", "PLOTLOOM_REFERENCE_DIR is not set");
    } else {
        const Project project = storyLibrary(referenceFolder() + "/studies/four-books");
        timeSteps("four-books", project.books, project.ratings(), 1);
    }
    for (const bool withKeys : {false, true}) {
        const Book book = gamebook(withKeys);
        timeSteps(withKeys ? "500 sections, loops and conditions" : "500 sections with loops", {book},
                  simulateRatings({book}, 200, 3, 1), 20);
    }
}

} // namespace plotloom::test
