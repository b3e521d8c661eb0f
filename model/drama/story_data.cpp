#include "model/drama/story_data.h"

#include "model/drama/ratings_table.h"
#include "model/extension/registry.h"
#include "model/story/style_labels.h"

namespace plotloom {
namespace {

Result<RatingSet> readTypeRatings(const QString& path, const QList<Book>& books, Progress& progress)
{
    if (path.isEmpty()) {
        return {};
    }
    return openTableFile(path)
        .and_then([&](const StreamedFile& file) {
            return RatingsTable::open(file, books, RatingsTable::Content::Types, progress);
        })
        .and_then([&](RatingsTable table) { return table.readRatings(progress); });
}

/// The first few ratings of a book seldom cover the scale on which they were asked for.
Scale scaleOfRatings(const RatingSet& ratings)
{
    const auto isUsual = [](const Rating& row) {
        return row.value == std::round(usualRatingScale.clamp(row.value));
    };
    const bool hasStories =
        std::ranges::any_of(ratings.items.points(), [](const PlotPoint& point) { return bool(point.book); });
    return hasStories && std::ranges::all_of(ratings.rows, isUsual) ? usualRatingScale
                                                                    : scaleOf(ratings.rows, &Rating::value);
}

} // namespace

QList<double> ratingsOn(Scale scale)
{
    const double span = scale.high - scale.low;
    const bool isShort = span <= 6 && span == std::trunc(span) && scale.low == std::trunc(scale.low);
    const int steps = isShort ? int(span) : 4;
    QList<double> ratings{scale.low};
    for (int step = 1; step <= steps; ++step) {
        ratings += scale.fromUnit(double(step) / steps);
    }
    return ratings;
}

StoryData storyDataOf(RatingSet ratings, const QList<Book>& books, const RatingSet& typeRatings)
{
    StoryData data{.ratings = std::move(ratings), .styles = stylesIn(books)};
    PrefixTree& tree = data.ratings.items;
    const QList<int> itemOf = tree.addAll(typeRatings.items);
    data.knownTypes = typeRatings.players.names.names();
    for (const Rating& row : typeRatings.rows) {
        data.typeRatings += Rating{row.player, itemOf[row.item], row.value};
    }

    QHash<PlotPoint, const Passage*> passages;
    for (const Book& book : books) {
        for (const Passage& passage : book.passages) {
            const PlotPoint point{book.id, passage.id};
            passages.insert(point, &passage);
            // A label says something of a passage even if nobody has rated it.
            if (!passage.styles.isEmpty() && tree.pointIndex(point) == noIndex) {
                tree.add(noIndex, point);
            }
        }
    }
    for (const PlotPoint& point : tree.points()) {
        const Passage* passage = passages.value(point);
        data.isEnding += passage ? passage->isEnding() : !point.book;
        QList<double>& label = data.labels.emplace_back();
        for (const QString& style : std::as_const(data.styles)) {
            label += passage ? passage->styles.value(style) : 0;
        }
    }
    return data;
}

Result<StoryPredictor> trainStoryModel(const PluginInfo& backend, const RatingSet& ratings,
                                       const QList<Book>& books, const Settings& settings, Seed seed,
                                       Progress& progress)
{
    const auto resolved = resolveSettings(backend.settings, settings);
    if (resolved && ratings.rows.isEmpty()) {
        return failure("no-data", {}, Tr::tr("The project has no ratings to learn from."),
                       Tr::tr("Import ratings first."));
    }
    const auto types = resolved.and_then([&](const Settings& all) {
        return readTypeRatings(all[typesFileSetting].toString(), books, progress);
    });
    if (!types) {
        return failure(types);
    }
    const StoryData data = storyDataOf(ratings, books, *types);
    return loadPlugin<StoryBackend>(backend)
        .and_then([&](const StoryBackend* plugin) { return plugin->train(data, *resolved, seed, progress); })
        .map([&](std::unique_ptr<StoryModel> model) {
            return StoryPredictor(std::move(model), data.ratings.items, scaleOfRatings(ratings));
        });
}

Diagnostics strayRatingWarning(const RatingSet& ratings, const RatingSet& earlier, const QString& place)
{
    const qsizetype count = ratings.rows.size() + earlier.rows.size();
    const qsizetype few = std::max<qsizetype>(1, count / 100);
    if (count < 5) {
        return {};
    }
    std::vector<double> values;
    std::ranges::transform(ratings.rows, std::back_inserter(values), &Rating::value);
    std::ranges::transform(earlier.rows, std::back_inserter(values), &Rating::value);
    const auto ranked = [&](qsizetype rank) {
        std::ranges::nth_element(values, values.begin() + rank);
        return values[rank];
    };
    const Scale bulk{ranked(few), ranked(count - 1 - few)};
    // A handful of ratings may well cover only part of their scale.
    const double slack = bulk.span() * (count < 100 || bulk.low == bulk.high ? 4 : 1);
    const auto isStray = [&](double value) { return std::abs(value - bulk.clamp(value)) > slack; };
    std::erase_if(values, isStray);
    const Scale usual = scaleOf(values, std::identity());
    QStringList strays;
    for (const Rating& row : ratings.rows) {
        if (isStray(row.value) && strays.size() < 10) {
            strays += Tr::tr("%1 by %2", "a value, and whose it is")
                          .arg(csvNumber(row.value), excerpt(ratings.players.names[row.player]));
        }
    }
    if (strays.isEmpty()) {
        return {};
    }
    return {
        warning("stray-rating", place,
                Tr::tr("Ratings lie between %1 and %2, except for: %3.")
                    .arg(csvNumber(usual.low), csvNumber(usual.high), listSome(strays)),
                Tr::tr("They widen the scale of every model. If they are slips, remove this table from the "
                       "project, correct it and import it again."))};
}

} // namespace plotloom
