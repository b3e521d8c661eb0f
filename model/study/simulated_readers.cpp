#include "model/study/simulated_readers.h"

#include "model/drama/play_graph.h"
#include "model/story/style_labels.h"

namespace plotloom {
namespace {

double withNoise(double rating, Random& random)
{
    return std::clamp(std::round(random.normal(rating, 1)), 1.0, 5.0);
}

} // namespace

QList<double> SimulatedReader::trueRatings(const Book& book, const QList<PassageId>& path) const
{
    double tasteSquares = 0;
    for (const double weight : taste) {
        tasteSquares += weight * weight;
    }
    QList<double> ratings;
    StyleLabel label;
    for (const PassageId id : path) {
        const double own = ratings.isEmpty() ? 1 : 1 - keep;
        for (double& weight : label) {
            weight *= keep;
        }
        if (const Passage* passage = book.find(id)) {
            for (const auto& [style, weight] : passage->styles.asKeyValueRange()) {
                label[style] += own * weight;
            }
        }
        double dot = 0;
        double labelSquares = 0;
        for (const auto& [style, weight] : std::as_const(label).asKeyValueRange()) {
            dot += weight * taste.value(style);
            labelSquares += weight * weight;
        }
        ratings += dot > 0 ? 1 + 4 * dot / std::sqrt(tasteSquares * labelSquares) : 1;
    }
    return ratings;
}

double SimulatedReader::trueRating(const Book& book, const QList<PassageId>& prefix) const
{
    return trueRatings(book, prefix).constLast();
}

double SimulatedReader::rate(const Book& book, const QList<PassageId>& prefix, Random& random) const
{
    return withNoise(trueRating(book, prefix), random);
}

QList<PrefixRating> SimulatedReader::rateEachPrefix(const Book& book, const QList<PassageId>& path,
                                                    Random& random) const
{
    const Prefix whole = Story{book.id, path}.toPrefix();
    QList<PrefixRating> ratings;
    for (const double rating : trueRatings(book, path)) {
        ratings += PrefixRating{whole.first(ratings.size() + 1), withNoise(rating, random)};
    }
    return ratings;
}

RatingSet simulateRatings(const QList<Book>& books, int readers, int storiesEach, Seed seed, double keep)
{
    std::vector<PlayGraph> graphs;
    for (const Book& book : books) {
        if (PlayGraph graph(book, {}); !graph.options({}).empty()) {
            graphs.push_back(std::move(graph));
        }
    }
    RatingSet ratings;
    const int styleCount = int(playStyles().size());
    for (int index = 0; index < readers && !graphs.empty(); ++index) {
        Random random(seed, quint32(index));
        const QString& style = playStyles()[index % styleCount];
        const SimulatedReader reader{{{style, 1}}, keep};
        const QString name = QString(style).replace('_', '-') + '-' + QString::number(index / styleCount + 1);
        const int player = ratings.players.add(name, true);
        for (int told = 0; told < storiesEach; ++told) {
            const PlayGraph& graph = random.pick(graphs);
            const Story story = graph.storyOf(graph.finishedAtRandom({}, random));
            int item = noIndex;
            for (const PrefixRating& rating : reader.rateEachPrefix(graph.book(), story.path, random)) {
                item = ratings.items.add(item, rating.prefix.last());
                ratings.rows += Rating{player, item, rating.value};
            }
        }
    }
    return ratings;
}

} // namespace plotloom
