#include "tests/plugins/stories/story_models.h"

#include "model/drama/story_data.h"
#include "tests/support/fixtures.h"

#include <numeric>

namespace plotloom::test {

Result<StoryPredictor> tryTraining(const QString& backend, const RatingSet& ratings, const Settings& settings,
                                   const QList<Book>& books, Seed seed)
{
    Progress progress;
    return trainStoryModel(must(registry().find(PluginKind::Stories, backend)), ratings, books, settings,
                           seed, progress);
}

StoryPredictor trained(const QString& backend, const RatingSet& ratings, const Settings& settings,
                       const QList<Book>& books, Seed seed)
{
    return must(tryTraining(backend, ratings, settings, books, seed));
}

Prefix item(int number)
{
    return {{.plainItem = QString::number(number)}};
}

void rate(RatingSet& ratings, int player, const Prefix& prefix, double value)
{
    ratings.rows +=
        Rating{ratings.players.add(QString::number(player), true), ratings.items.add(prefix), value};
}

Planted::Planted(double noise)
{
    Random random(7);
    for (auto& row : factors) {
        std::ranges::generate(row, [&] { return random.uniform(); });
    }
    factors.back() = {};
    for (int player = 0; player < players; ++player) {
        for (int i = 0; i < items; ++i) {
            if (random.chance(0.5)) {
                rate(ratings, player, item(i), truth(player, i) + (noise > 0 ? random.normal(0, noise) : 0));
            }
        }
    }
}

double Planted::truth(int player, int i) const
{
    return std::inner_product(factors[player].begin(), factors[player].end(),
                              factors[players + 1 + i].begin(), 0.0);
}

} // namespace plotloom::test
