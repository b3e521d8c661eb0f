#include "model/study/simulated_readers.h"

#include "model/story/style_labels.h"

namespace plotloom {

double SimulatedReader::trueRating(const Book& book, const QList<PassageId>& prefix) const
{
    double dot = 0;
    double tasteSquares = 0;
    double labelSquares = 0;
    for (const QString& style : playStyles()) {
        double label = book.find(prefix.first())->styles.value(style);
        for (const PassageId passage : prefix) {
            label = keep * label + (1 - keep) * book.find(passage)->styles.value(style);
        }
        dot += label * taste.value(style);
        tasteSquares += std::pow(taste.value(style), 2);
        labelSquares += label * label;
    }
    return dot > 0 ? 1 + 4 * dot / std::sqrt(tasteSquares * labelSquares) : 1;
}

double SimulatedReader::rate(const Book& book, const QList<PassageId>& prefix, Random& random) const
{
    return std::clamp(std::round(random.normal(trueRating(book, prefix), 1)), 1.0, 5.0);
}

QList<PassageId> randomWalk(const Book& book, Random& random)
{
    QList<PassageId> path;
    const Passage* passage = book.find(random.pick(book.starts));
    while (passage && path.size() < book.passages.size()) {
        path += passage->id;
        passage = passage->isEnding() ? nullptr : book.find(random.pick(passage->choices).to);
    }
    return path;
}

RatingSet simulateRatings(const QList<Book>& books, int readers, int storiesEach, Seed seed)
{
    RatingSet ratings;
    const int styleCount = int(playStyles().size());
    for (int index = 0; index < readers; ++index) {
        Random random(seed, quint32(index));
        const QString& style = playStyles()[index % styleCount];
        const SimulatedReader reader{{{style, 1}}};
        const QString name = QString(style).replace('_', '-') + '-' + QString::number(index / styleCount + 1);
        const int player = ratings.players.add(name, true);
        for (int story = 0; story < storiesEach; ++story) {
            const Book& book = random.pick(books);
            const QList<PassageId> path = randomWalk(book, random);
            int item = noIndex;
            for (qsizetype step = 0; step < path.size(); ++step) {
                item = ratings.items.add(item, {book.id, path[step]});
                ratings.rows += Rating{player, item, reader.rate(book, path.first(step + 1), random)};
            }
        }
    }
    return ratings;
}

} // namespace plotloom
