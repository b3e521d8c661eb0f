#include "tests/model/drama/planted_model.h"

#include "tests/support/test.h"

namespace plotloom::test {
namespace {

class PlantedModel : public StoryModel {
public:
    explicit PlantedModel(std::vector<double> values) : m_values(std::move(values)) {}

    PlayerState foldIn(std::span<const RatedPrefix> ratings) const override
    {
        return {!ratings.empty() && ratings.back().rating < 0 ? -1.0 : 1.0};
    }

    std::vector<Prediction> predict(const PlayerState& reader,
                                    std::span<const PrefixKey> prefixes) const override
    {
        std::vector<Prediction> predictions;
        for (const PrefixKey& prefix : prefixes) {
            double value = 0;
            for (const PrefixStep& step : prefix) {
                value = value / 2 + m_values.at(size_t(step.point));
            }
            predictions.push_back({reader[0] * value});
        }
        return predictions;
    }

    QByteArray save() const override { return {}; }

private:
    std::vector<double> m_values;
};

} // namespace

Result<DramaManager> plantedManager(const Book& book, const std::vector<double>& values, Objective objective,
                                    const StoryLimits& limits)
{
    PrefixTree points;
    for (const Passage& passage : book.passages) {
        points.add(noIndex, {book.id, passage.id});
    }
    return DramaManager::create({book}, {std::make_shared<PlantedModel>(values), points, {-100, 100}},
                                objective, limits);
}

std::shared_ptr<const DramaManager> managerOf(const Book& book, const std::vector<double>& values,
                                              Objective objective, const StoryLimits& limits)
{
    return std::make_shared<DramaManager>(must(plantedManager(book, values, objective, limits)));
}

double plantedScore(const Book& book, const std::vector<double>& values, const QList<PassageId>& path,
                    Objective objective)
{
    double rating = 0;
    double sum = 0;
    for (const PassageId passage : path) {
        rating = rating / 2 + values[book.indexOf(passage)];
        sum += rating;
    }
    return objective == Objective::Mean ? sum / double(path.size()) : rating;
}

std::vector<double> randomValues(const Book& book, Random& random)
{
    std::vector<double> values(size_t(book.passages.size()));
    std::ranges::generate(values, [&] { return random.uniform(); });
    return values;
}

QString namesOn(const Book& book, const QList<PassageId>& path)
{
    QStringList names;
    for (const PassageId passage : path) {
        names += book.nameOf(passage);
    }
    return names.join(' ');
}

} // namespace plotloom::test
