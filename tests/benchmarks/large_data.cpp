#include "tests/benchmarks/large_data.h"

#include "model/core/random.h"

#include <numeric>

namespace plotloom::test {
namespace {

using PlantedFactors = std::array<double, 16>;

std::vector<PlantedFactors> plantFactors(int count, Random& random)
{
    std::vector<PlantedFactors> all(size_t(count), PlantedFactors{});
    for (PlantedFactors& factors : all) {
        std::ranges::generate(factors, [&] { return random.normal(0, 0.5); });
    }
    return all;
}

} // namespace

SplitRatings largeRatings(int rows)
{
    Random random(1);
    const std::vector<PlantedFactors> players = plantFactors(rows / 50, random);
    const std::vector<PlantedFactors> items = plantFactors(rows / 500, random);
    RatingSet named;
    for (size_t player = 0; player < players.size(); ++player) {
        named.players.add(QString::number(player), false);
    }
    for (size_t item = 0; item < items.size(); ++item) {
        named.items.add(noIndex, {.plainItem = QString::number(item)});
    }
    std::vector<bool> isRated(players.size() * items.size());
    const auto draw = [&](int count) {
        RatingSet ratings = named;
        ratings.rows.reserve(count);
        while (ratings.rows.size() < count) {
            const int player = random.below(std::ssize(players));
            const int item = random.below(std::ssize(items));
            if (auto cell = isRated[player * items.size() + item]; !cell) {
                cell = true;
                const double rating = std::inner_product(players[player].begin(), players[player].end(),
                                                         items[item].begin(), random.normal(3, 0.5));
                ratings.rows += Rating{player, item, std::round(rating * 1e4) / 1e4};
            }
        }
        return ratings;
    };
    return {draw(rows), draw(rows / 20)};
}

PlayLog largePlays(int rows)
{
    constexpr int turns = 200;
    constexpr double firstTime = 1.7e9;
    Random random(1);
    PlayLog log;
    for (int task = 0; task < rows / 1000; ++task) {
        log.tasks.add(QString("task-%1").arg(task));
    }
    std::vector<double> abilities;
    for (int player = 0; player < rows / turns; ++player) {
        log.players.add(QString("player-%1").arg(player), false);
        abilities.push_back(random.uniform(0, 0.4));
    }
    log.rows.reserve(rows);
    for (int turn = 0; turn < turns; ++turn) {
        for (int player = 0; player < std::ssize(abilities); ++player) {
            const int task = random.below(log.tasks.size());
            log.rows += Play{.player = player,
                             .task = task,
                             .time = firstTime + 30 * turn,
                             .performance = random.chance(abilities[player] + 0.1 * (task % 7)) ? 1.0 : 0.0};
        }
    }
    return log;
}

} // namespace plotloom::test
