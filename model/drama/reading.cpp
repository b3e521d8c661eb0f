#include "model/drama/reading.h"

namespace plotloom {

ReaderHistory ReaderHistory::fromRatings(const QList<PrefixRating>& ratings)
{
    ReaderHistory history{.ratings = ratings};
    for (const PrefixRating& rating : ratings) {
        history.seen.add(rating.prefix);
    }
    return history;
}

Reading::Reading(std::shared_ptr<const DramaManager> manager, const ReaderHistory& reader, Steering steering,
                 Seed seed)
    : m_manager(std::move(manager)), m_steering(steering), m_seed(seed),
      m_ratings(m_manager->predictor().keysOf(reader.ratings)),
      m_reader{m_manager->predictor().model().foldIn(m_ratings), reader.seen}
{
    if (m_steering == Steering::Choose && !isPersonalised()) {
        m_steering = Steering::Random;
    }
    startNextStory();
}

void Reading::startNextStory()
{
    if (!m_steps.isEmpty()) {
        m_reader.seen.add(soFar().toPrefix());
    }
    m_steps.clear();
    m_isFinished = false;
    if (m_steering == Steering::Random || !isPersonalised()) {
        Random random(m_seed, m_storiesBegun++);
        tell(m_manager->randomStory(random), {});
    } else {
        const QList<Branch> openings = branches();
        tell(openings.first().best, openings);
    }
}

void Reading::rate(double rating)
{
    if (std::exchange(m_steps.last().rating, rating)) {
        m_newRatings.removeLast();
        m_ratings.pop_back();
    }
    m_newRatings += PrefixRating{soFar().toPrefix(), rating};
    m_ratings.push_back({m_manager->predictor().keyOf(m_newRatings.constLast().prefix), rating});
    m_reader.taste = m_manager->predictor().model().foldIn(m_ratings);
}

QList<Branch> Reading::branches() const
{
    QList<Branch> ranked = m_manager->branches(m_reader, m_plan, m_steps.size());
    if (m_steering == Steering::Guide && !m_steps.isEmpty()) {
        // Only a way back is held against a branch. That is enough for the first ones to lead to an ending.
        const QList<PassageId> told = soFar().path;
        for (Branch& branch : ranked) {
            branch.goesRound =
                branch.best.visits > ranked.constFirst().best.visits && told.contains(branch.next);
        }
        std::ranges::stable_sort(ranked, {}, [](const Branch& branch) {
            return std::tuple(branch.best.isRead, branch.goesRound, -branch.best.predicted);
        });
    }
    return ranked;
}

void Reading::advance(std::optional<double> rating)
{
    if (m_isFinished) {
        return;
    }
    if (rating) {
        rate(*rating);
    }
    if (passage().isEnding()) {
        m_isFinished = true;
    } else if (m_steering == Steering::Random) {
        tell(m_plan, {});
    } else {
        const QList<Branch> ranked = branches();
        tell(ranked.first().best, ranked);
    }
}

bool Reading::take(PassageId next)
{
    const QList<Branch> ranked = branches();
    const auto taken = std::ranges::find(ranked, next, &Branch::next);
    if (taken != ranked.end()) {
        tell(taken->best, ranked);
    }
    return taken != ranked.end();
}

void Reading::tell(const Story& plan, const QList<Branch>& branches)
{
    m_plan = plan;
    m_steps += Step{.passage = m_plan.path.at(m_steps.size()), .branches = branches};
    m_steps.last().predicted = m_manager->predictor().predict(m_reader.taste, soFar().toPrefix());
}

} // namespace plotloom
