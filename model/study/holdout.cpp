#include "model/study/holdout.h"

#include "model/core/backend_failure.h"
#include "model/drama/story_data.h"
#include "model/extension/registry.h"
#include "model/mission/skill_predictor.h"

namespace plotloom {
namespace {

bool isKnownRole(RowRole role)
{
    return role == RowRole::Training || role == RowRole::FoldIn;
}

template <typename Rows, typename Function>
auto columnOf(const Rows& rows, Function function)
{
    std::vector<std::remove_cvref_t<std::invoke_result_t<Function, decltype(rows.first())>>> column;
    column.reserve(size_t(rows.size()));
    for (const auto& row : rows) {
        column.push_back(std::invoke(function, row));
    }
    return column;
}

class RatingHoldout : public Holdout {
public:
    RatingHoldout(RatingSet ratings, QList<Book> books)
        : Holdout(keysOf(ratings), columnOf(ratings.rows, &Rating::value)), m_ratings(std::move(ratings)),
          m_books(std::move(books))
    {
    }

    Result<FitGuesses> guess(const Fit& fit, Progress& progress) const override
    {
        const auto predictor =
            trainStoryModel(fit.backend, trainingPart(fit.roles), m_books, fit.settings, fit.seed, progress);
        if (!predictor) {
            return failure(predictor);
        }
        std::vector<PrefixKey> keys;
        for (int item = 0; item < m_ratings.items.items().size(); ++item) {
            keys.push_back(predictor->keyOf(m_ratings.items.prefixOf(item)));
        }
        FitGuesses guesses;
        for (const std::vector<int>& rows : splitter().rowsByPlayer()) {
            if (progress.isCancelled()) {
                return cancelled();
            }
            guessReader(*predictor, keys, rows, fit.roles, guesses);
        }
        return guesses;
    }

private:
    /// Ratings carry no time, so their order stands for it.
    static std::vector<RowKey> keysOf(const RatingSet& ratings)
    {
        double time = 0;
        return columnOf(ratings.rows,
                        [&](const Rating& row) { return RowKey{row.player, row.item, time++}; });
    }

    RatingSet trainingPart(const RowRoles& roles) const
    {
        RatingSet part;
        std::vector<int> playerOf(size_t(m_ratings.players.names.size()), noIndex);
        std::vector<int> itemOf(size_t(m_ratings.items.items().size()), noIndex);
        for (qsizetype index = 0; index < m_ratings.rows.size(); ++index) {
            stopIfCancelled(index);
            const Rating& row = m_ratings.rows[index];
            if (roles[index] != RowRole::Training) {
                continue;
            }
            if (playerOf[row.player] == noIndex) {
                playerOf[row.player] = part.players.names.add(m_ratings.players.names[row.player]);
            }
            if (itemOf[row.item] == noIndex) {
                itemOf[row.item] = part.items.add(m_ratings.items.prefixOf(row.item));
            }
            part.rows += Rating{playerOf[row.player], itemOf[row.item], row.value};
        }
        return part;
    }

    void guessReader(const StoryPredictor& predictor, const std::vector<PrefixKey>& keys,
                     const std::vector<int>& rows, const RowRoles& roles, FitGuesses& guesses) const
    {
        std::vector<RatedPrefix> known;
        std::vector<PrefixKey> asked;
        for (const int row : rows) {
            const PrefixKey& key = keys[m_ratings.rows[row].item];
            asked.push_back(key);
            if (isKnownRole(roles[row])) {
                known.push_back({key, values()[row]});
            }
        }
        const StoryModel& model = predictor.model();
        const std::vector<Prediction> predictions = model.predict(model.foldIn(known), asked);
        for (size_t place = 0; place < rows.size(); ++place) {
            const RowRole role = roles[rows[place]];
            if (role == RowRole::HeldOut || role == RowRole::Training) {
                (role == RowRole::HeldOut ? guesses.heldOut : guesses.training)
                    .push_back({predictor.scale().clamp(predictions.at(place).value), values()[rows[place]]});
            }
        }
    }

    RatingSet m_ratings;
    QList<Book> m_books;
};

/// A player's turns, with the role of each.
struct CastTrace {
    Trace turns;
    RowRoles roles;

    /// Forecasts the turns of one role from `first` on, a stretch at a time, each from the known turns
    /// before it.
    void forecast(const SkillModel& model, RowRole asked, size_t first, size_t stretches,
                  std::vector<Guess>& guesses) const
    {
        const auto last = size_t(std::find(roles.rbegin(), roles.rend(), asked).base() - roles.begin());
        const size_t length = last > first ? (last - first + stretches - 1) / stretches : 1;
        for (size_t from = first; from < last; from += length) {
            const size_t count = std::min(length, last - from);
            if (std::ranges::count(std::span(roles).subspan(from, count), asked) == 0) {
                continue;
            }
            const auto stretch = std::span(turns).subspan(from, count);
            const std::vector<Attempt> plan(stretch.begin(), stretch.end());
            const std::vector<Prediction> forecasts =
                model.forecast(model.foldIn(knownBefore(turns[from].time)), plan);
            for (size_t i = 0; i < count; ++i) {
                if (roles[from + i] == asked) {
                    guesses.push_back({forecasts.at(i).value, stretch[i].performance});
                }
            }
        }
    }

    Trace knownBefore(double time) const
    {
        Trace known;
        for (size_t i = 0; i < turns.size() && turns[i].time < time; ++i) {
            if (isKnownRole(roles[i])) {
                known.push_back(turns[i]);
            }
        }
        return known;
    }

    /// Training turns are forecast in the way that the split has held-out ones forecast.
    void guess(const SkillModel& model, const SplitDesign& design, FitGuesses& guesses) const
    {
        constexpr size_t stretchesAmongTraining = 8;
        if (design.kind == SplitKind::Rating) {
            forecast(model, RowRole::HeldOut, 0, stretchesAmongTraining, guesses.heldOut);
            forecast(model, RowRole::Training, 0, stretchesAmongTraining, guesses.training);
            return;
        }
        const auto firstHeldOut = size_t(std::ranges::find(roles, RowRole::HeldOut) - roles.begin());
        forecast(model, RowRole::HeldOut, firstHeldOut, 1, guesses.heldOut);
        const double known = design.kind == SplitKind::Player ? design.foldIn : 1 - design.heldOut;
        const auto trained = double(std::ranges::count(roles, RowRole::Training));
        forecast(model, RowRole::Training, size_t(known * trained), 1, guesses.training);
    }
};

class PlayHoldout : public Holdout {
public:
    explicit PlayHoldout(PlayLog log)
        : Holdout(columnOf(log.rows, [](const Play& row) { return RowKey{row.player, noIndex, row.time}; }),
                  columnOf(log.rows, &Play::performance)),
          m_log(std::move(log))
    {
    }

    Result<FitGuesses> guess(const Fit& fit, Progress& progress) const override
    {
        SkillPredictor terms{.measure = m_log.labels[m_log.rows.first().measure]};
        const SkillData data = trainingData(trainingPart(fit.roles), terms);
        const auto model = loadPlugin<SkillBackend>(fit.backend).and_then([&](const SkillBackend* backend) {
            return backend->train(data, fit.settings, fit.seed, progress);
        });
        if (!model) {
            return failure(model);
        }
        const QList<int> taskOf = terms.tasks.addAll(m_log.tasks);
        FitGuesses guesses;
        for (const std::vector<int>& rows : splitter().rowsByPlayer()) {
            if (progress.isCancelled()) {
                return cancelled();
            }
            CastTrace trace;
            for (const int row : rows) {
                const Play& play = m_log.rows[row];
                trace.turns.push_back({{taskOf[play.task], play.level, play.time}, play.performance});
                trace.roles.push_back(fit.roles[row]);
            }
            trace.guess(**model, fit.design, guesses);
        }
        return guesses;
    }

private:
    PlayLog trainingPart(const RowRoles& roles) const
    {
        PlayLog part = m_log;
        part.rows = {};
        for (qsizetype row = 0; row < m_log.rows.size(); ++row) {
            stopIfCancelled(row);
            if (roles[row] == RowRole::Training) {
                part.rows += m_log.rows[row];
            }
        }
        return part;
    }

    PlayLog m_log;
};

} // namespace

Holdout::Holdout(std::vector<RowKey> keys, std::vector<double> values)
    : m_splitter(std::move(keys)), m_values(std::move(values))
{
    const Scale scale = m_values.empty() ? Scale() : scaleOf(m_values, std::identity());
    const auto isAtAnEnd = [&](double value) { return value == scale.low || value == scale.high; };
    if (scale.low < scale.high && std::ranges::all_of(m_values, isAtAnEnd)) {
        m_yes = scale.high;
    }
}

std::shared_ptr<const Holdout> Holdout::ofRatings(RatingSet ratings, QList<Book> books)
{
    return std::make_shared<RatingHoldout>(std::move(ratings), std::move(books));
}

std::shared_ptr<const Holdout> Holdout::ofPlays(PlayLog log)
{
    return std::make_shared<PlayHoldout>(std::move(log));
}

} // namespace plotloom
